package betocsin

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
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
	view          *view
	style         *widgets.Style
	courses       *widgets.Counter
	dawn          *widgets.Rail
	swing         *swingGauge
	cheer, prompt *widgets.Caption
	thumb         *widgets.ThumbButton
	alerts        *widgets.Alerts
	shown         reading
	free          scene.Window
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	courses, watch, seconds, streak int
	ringing, still, thumb, held     bool
	button                          string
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
		dawn:    widgets.NewRail(style, watches...),
		swing:   newSwingGauge(style),
		cheer:   widgets.NewCaption(style, style.Italic(28, style.Gold)),
		prompt:  widgets.NewCaption(style, style.Plain(18, style.Text)),
		thumb:   widgets.NewThumbButton(style, v.host.Keyboard()),
		alerts:  widgets.NewAlerts(style, 1),
	}
	h.prompt.Inline = true
	h.Assemble(h, h.courses, h.dawn, h.swing, h.cheer, h.prompt, h.thumb)
	h.Update()
	return h
}

func (h *hud) Alerts() *widgets.Alerts { return h.alerts }

// PressAt makes the whole screen the button. The one that is drawn only says so.
func (*hud) PressAt(fyne.Position) (game.Press, bool) { return game.Press{Action: rules.Drop}, true }

func (h *hud) Free() scene.Window { return h.free }

func (h *hud) Update() {
	v, r := h.view, h.view.round
	now := reading{
		courses: len(r.Tower), watch: r.Watch, seconds: screens.WholeSeconds(r.Left()),
		ringing: v.round.Built(), still: v.host.Options().StillNight, thumb: v.host.Thumb(), button: v.host.Prompt(rules.Drop),
	}
	now.held = now.thumb && v.host.Holding(rules.Drop)
	if now.ringing {
		now.seconds = screens.WholeSeconds(game.StepsIn(r.Tuning.RingWindow) - r.Swing.Age)
		h.swing.setLean(float32(r.Swing.Lean()))
	} else if v.perfect && v.now-v.seatedAt < 1.3 {
		now.streak = r.Streak
	}
	h.trace(v.host.Best())
	h.dawn.SetAlert(v.now-v.watchAt < tocsinSeconds)
	if now != h.shown {
		h.shown = now
		h.write()
		h.Arrange(h.Size())
	}
}

// trace runs the rail against the best round. In a night the marker is when that round laid the
// course that is now on the crane; in Endless it is that round's height.
func (h *hud) trace(best game.Result) {
	r := h.view.round
	value, marker := float32(r.Dawn()), float32(-1)
	if r.Endless {
		length := float32(max(best.Score*5/4, len(r.Tower), r.Tuning.Courses))
		if value = float32(len(r.Tower)) / length; best.Score > 0 {
			marker = float32(best.Score) / length
		}
	} else {
		marker = screens.PaceMarker(best, len(r.Tower), r.Length)
	}
	h.dawn.SetValue(value)
	h.dawn.SetMarker(marker)
}

func (h *hud) write() {
	now, words := h.shown, &h.view.words.HUD
	h.courses.SetValue(now.courses)
	widgets.SetShown(h.courses, !now.ringing)
	widgets.SetShown(h.dawn, !now.ringing)
	widgets.SetShown(h.swing, now.ringing)
	widgets.SetShown(h.thumb, now.thumb)

	var cheer, prompt, alert string
	if now.ringing {
		h.swing.words.SetText(words.Ring.Fill(screens.Blanks{"button": now.button, "seconds": strconv.Itoa(now.seconds)}))
		h.thumb.Set(words.RingButton, now.held)
	} else {
		alert = h.writeDawn()
		h.thumb.Set(words.DropButton, now.held)
	}
	switch {
	case now.streak > 1:
		cheer = words.Streak.Fill(screens.Blanks{"count": strconv.Itoa(now.streak)})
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
		h.dawn.SetCaptions(strings.ToUpper(v.words.Endless.Name), v.words.Endless.Best.Fill(screens.Blanks{"count": strconv.Itoa(max(v.host.Best().Score, h.shown.courses))}))
		return ""
	}
	words := h.view.host.Words()
	if !h.shown.still && h.shown.seconds <= lastSeconds {
		alert = words.Night.Near
	}
	h.dawn.SetCaptions(strings.ToUpper(h.view.watchName()), screens.TimeLeft(words, h.view.round.Left(), h.shown.still))
	return alert
}

// Arrange keeps the middle of the screen, where the stone slides, free at every shape.
func (h *hud) Arrange(size fyne.Size) {
	const margin = widgets.Margin
	var foot float32
	h.free, foot = screens.ArrangeTopBar(size, h.style, h.courses, h.dawn)
	h.alerts.SetPlace(foot, 0, 0)

	// What stands low stays above where subtitles go, and beside the thumb's button.
	floor, button, right := size.Height-screens.SubtitleRoom(size, h.style), h.thumb.Width(), size.Width-margin
	widgets.Put(h.thumb, right-button, floor-button, button, button)
	gauge := min(size.Width-2*margin, gaugeWidth*h.style.TextScale)
	if size.Width < size.Height {
		// Nobody speaks while the bell swings.
		widgets.PutBlock(h.swing, (size.Width-gauge)/2, size.Height-margin-h.swing.HeightFor(gauge), gauge)
		h.cheer.Stand(size.Width/2, foot+cheerDrop*h.style.TextScale, size.Width)
		h.prompt.Stand(size.Width/2, floor, size.Width-2*margin)
		return
	}

	// A wide screen has room on either side of the tower.
	room := max(size.Width/2-size.Height*0.28, size.Width*0.3) - margin
	gauge = min(gauge, room)
	beside := func(width float32) float32 {
		if h.shown.thumb {
			return margin + room - width/2
		}
		return right - room + width/2
	}
	floor = min(size.Height*0.8, floor)
	widgets.PutBlock(h.swing, beside(gauge)-gauge/2, floor-h.swing.HeightFor(gauge), gauge)
	// Large text on a short screen leaves the cheer no room, and the gold rings say the same.
	h.cheer.Stand(beside(min(h.cheer.Width(), room)), floor, room)
	if h.shown.thumb && h.cheer.Position().Y < margin+h.courses.Size().Height {
		h.cheer.Set("", "")
	}
	h.prompt.Stand(beside(min(h.prompt.Width(), room)), floor, room)
}
