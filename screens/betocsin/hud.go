package betocsin

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/widgets"
)

const (
	// The rail stays ringed this long after a watch is called.
	tocsinSeconds = 1.5
	// The alert is up for this much of the night's end.
	lastSeconds = 10
	// The way to drop is shown until this many courses stand.
	promptedCourses = 2

	gaugeWidth = 360
	// On a tall screen the cheer stands in the sky, this far under the rail and so under any alert.
	cheerDrop = 120
)

type hud struct {
	widgets.Assembly
	view    *view
	style   *widgets.Style
	courses *widgets.Counter
	dawn    screens.DawnRail
	swing   *swingGauge
	cheer   *widgets.Caption
	prompt  screens.Prompt
	thumb   *widgets.ThumbButton
	alerts  *widgets.Alerts
	shown   screens.Watch[reading]
	space   screens.Space
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	courses, best, watch, seconds, streak int
	dawn                                  screens.DawnReading
	ringing, thumb, held                  bool
	button                                string
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	var watches []float32
	goal := 0
	if !v.round.Endless {
		goal = v.round.Tuning.Courses
		for _, dawn := range v.round.Tuning.Watches[1:] {
			watches = append(watches, float32(dawn))
		}
	}
	h := &hud{
		view: v, style: style,
		courses: widgets.NewCounter(style, v.words.HUD.Courses, goal),
		dawn:    screens.NewDawnRail(style, v.ctx, &v.round.Night, watches...),
		swing:   newSwingGauge(style),
		cheer:   widgets.NewCaption(style, style.Italic(28, style.Gold)),
		prompt:  screens.NewPrompt(style),
		thumb:   widgets.NewThumbButton(style, v.ctx.Keyboard),
		alerts:  widgets.NewAlerts(style, 1),
	}
	h.Assemble(h, h.courses, h.dawn.Rail, h.swing, h.cheer, h.prompt.Caption, h.thumb)
	h.Update()
	return screens.HUD{Widget: h, Update: h.Update, Alerts: h.alerts, Space: &h.space, PressAt: h.PressAt}
}

// PressAt makes the whole screen the button. The one that is drawn only says so.
func (*hud) PressAt(fyne.Position) (game.Press, bool) { return game.Press{Action: rules.Drop}, true }

func (h *hud) Update() {
	v, r := h.view, h.view.round
	now := reading{
		courses: len(r.Tower), best: v.ctx.Best.Score, watch: r.Watch, dawn: h.dawn.Read(),
		ringing: v.round.Built(), thumb: v.ctx.Thumb, button: v.ctx.Prompts[rules.Drop],
	}
	now.held = now.thumb && v.ctx.Holding(rules.Drop)
	if now.ringing {
		now.seconds = screens.WholeSeconds(game.StepsIn(r.Tuning.RingWindow) - r.Swing.Age)
		h.swing.setLean(float32(r.Swing.LeanWith(v.ctx.Lead)))
	} else if v.perfect && v.Now-v.seatedAt < 1.3 {
		now.streak = r.Streak
	}
	h.runRail()
	h.dawn.SetAlert(v.Now-v.watchAt < tocsinSeconds)
	if h.shown.Changed(now) {
		h.write()
		h.Arrange(h.Size())
	}
}

// runRail runs the rail against the best round. In Endless that is a matter of height.
func (h *hud) runRail() {
	r, best := h.view.round, h.view.ctx.Best.Score
	if !r.Endless {
		h.dawn.Follow()
		h.dawn.MarkBest()
		return
	}
	// The rail is always a tower longer than the climb, since Endless has no top.
	length := float32((max(best, len(r.Tower))/r.Tuning.Courses + 1) * r.Tuning.Courses)
	marker := float32(-1)
	if best > 0 {
		marker = float32(best) / length
	}
	h.dawn.SetValue(float32(len(r.Tower)) / length)
	h.dawn.SetMarker(marker)
}

func (h *hud) write() {
	now, words := h.shown.Now, &h.view.words.HUD
	h.courses.SetValue(now.courses)
	widgets.SetShown(h.courses, !now.ringing)
	widgets.SetShown(h.dawn.Rail, !now.ringing)
	widgets.SetShown(h.swing, now.ringing)
	widgets.SetShown(h.thumb, now.thumb)

	var cheer, prompt, alert string
	if now.ringing {
		h.swing.words.SetText(words.Ring.Count("seconds", now.seconds).Fill(screens.Blanks{"button": now.button}))
		h.thumb.Set(words.RingButton, now.held)
	} else {
		alert = h.writeDawn()
		h.thumb.Set(words.DropButton, now.held)
	}
	switch {
	case now.streak > 1:
		cheer = words.Streak.Count("count", now.streak).String()
	case now.streak == 1:
		cheer = words.Perfect
	case now.courses < promptedCourses && !now.thumb:
		prompt = words.Drop
	}
	h.cheer.Set("", cheer)
	h.prompt.Set(now.button, prompt)
	h.alerts.Set(0, alert)
}

func (h *hud) writeDawn() (alert string) {
	if v := h.view; v.round.Endless {
		h.dawn.SetCaptions(strings.ToUpper(v.words.Endless.Name), v.words.Endless.Best.Count("count", max(h.shown.Now.best, h.shown.Now.courses)).String())
		return ""
	}
	dawn := h.shown.Now.dawn
	if !dawn.Still && dawn.Seconds <= lastSeconds {
		alert = h.view.ctx.Words.Night.Near
	}
	h.dawn.Write(strings.ToUpper(h.view.watchName()), dawn)
	return alert
}

// Arrange keeps the middle of the screen, where the stone slides, free at every shape.
func (h *hud) Arrange(size fyne.Size) {
	const margin = widgets.Margin
	var foot float32
	h.space.Free, foot = screens.ArrangeTopBar(size, h.style, h.courses, h.dawn)
	h.alerts.SetPlace(foot, 0, 0)

	// What stands low stays above where subtitles go, and beside the thumb's button.
	floor, button, right := size.Height-screens.SubtitleRoom(size, h.style), h.thumb.Width(), size.Width-margin
	widgets.Put(h.thumb, right-button, floor-button, button, button)
	gauge := min(size.Width-2*margin, gaugeWidth*h.style.TextScale)
	if size.Width < size.Height {
		// Nobody speaks while the bell swings.
		widgets.PutBlock(h.swing, (size.Width-gauge)/2, size.Height-margin-h.swing.HeightFor(gauge), gauge)
		h.cheer.PlaceAbove(size.Width/2, foot+cheerDrop*h.style.TextScale, size.Width)
		h.space.Strip = h.prompt.StandIn(screens.Strip{}, size)
		return
	}

	// A wide screen has room on either side of the tower.
	room := max(size.Width/2-size.Height*0.28, size.Width*0.3) - margin
	gauge = min(gauge, room)
	beside := func(width float32) float32 {
		if h.shown.Now.thumb {
			return margin + room - width/2
		}
		return right - room + width/2
	}
	floor = min(size.Height*0.8, floor)
	widgets.PutBlock(h.swing, beside(gauge)-gauge/2, floor-h.swing.HeightFor(gauge), gauge)
	// Large text on a short screen leaves the cheer no room, and the gold rings say the same.
	h.cheer.PlaceAbove(beside(min(h.cheer.Width(), room)), floor, room)
	if h.shown.Now.thumb && h.cheer.Position().Y < margin+h.courses.Size().Height {
		h.cheer.Set("", "")
	}
	// The Warden's words keep the middle, and on a short screen the whole foot.
	corner := screens.Strip{Right: size.Width - room - 2*margin}
	short := screens.RoomOn(size).Short
	if short {
		corner = screens.Strip{Right: size.Width / 2, Floor: screens.SubtitleRoom(size, h.style) - margin}
	}
	corner = h.prompt.StandIn(corner, size)
	if h.space.Strip = (screens.Strip{}); h.prompt.Visible() && !short {
		h.space.Strip = corner
	}
}
