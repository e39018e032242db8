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
	railWidth = 440
	// The rail stays ringed this long after a watch is called, and for the night's last seconds.
	tocsinSeconds = 1.5
	lastSeconds   = 10
	// The way to drop is shown until this many courses stand.
	promptedCourses = 2
)

type hud struct {
	widgets.Assembly
	view          *view
	courses       *widgets.Counter
	dawn, swing   *widgets.Rail
	cheer, prompt *widgets.Caption
	shown         reading
	free          scene.Window
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	courses, watch, seconds, streak int
	ringing                         bool
	button                          string
}

func (v *view) NewHUD() screens.HUD {
	style := v.host.Style()
	var watches []float32
	for _, dawn := range v.round.Tuning.Watches[1:] {
		watches = append(watches, float32(dawn))
	}
	h := &hud{
		view:    v,
		courses: widgets.NewCounter(style, v.words.HUD.Courses, v.round.Tuning.Courses),
		dawn:    widgets.NewRail(style, watches...),
		swing:   widgets.NewSwingRail(style, trueRing),
		cheer:   widgets.NewCaption(style, style.Italic(28, style.Gold)),
		prompt:  widgets.NewCaption(style, style.Plain(18, style.Text)),
	}
	h.Assemble(h, h.courses, h.dawn, h.swing, h.cheer, h.prompt)
	h.Update()
	return h
}

func (*hud) PressAt(fyne.Position) (game.Press, bool) { return game.Press{Action: rules.Drop}, true }

func (h *hud) Free() scene.Window { return h.free }

func (h *hud) Update() {
	v, r := h.view, h.view.round
	now := reading{
		courses: len(r.Tower), watch: r.Watch, seconds: screens.WholeSeconds(r.Left()),
		ringing: v.built(), button: v.host.Prompt(rules.Drop),
	}
	if now.ringing {
		now.seconds = screens.WholeSeconds(game.StepsIn(r.Tuning.RingWindow) - r.Swing.Age)
		h.swing.SetValue(0.5 + float32(r.Swing.Lean())/2)
	} else if v.perfect && v.now-v.seatedAt < 1.3 {
		now.streak = r.Streak
	}
	h.dawn.SetValue(float32(r.Dawn()))
	h.dawn.SetAlert(v.now-v.watchAt < tocsinSeconds || now.seconds <= lastSeconds)
	if now != h.shown {
		h.shown = now
		h.write()
		h.Arrange(h.Size())
	}
}

func (h *hud) write() {
	now, words := h.shown, &h.view.words.HUD
	h.courses.SetValue(now.courses)
	widgets.SetShown(h.dawn, !now.ringing)
	widgets.SetShown(h.swing, now.ringing)

	var cheer, prompt string
	button := screens.Blanks{"button": now.button}
	if now.ringing {
		h.swing.SetCaptions(words.Swing, words.Tolls.Fill(screens.Blanks{"seconds": strconv.Itoa(now.seconds)}))
		prompt = words.Ring.Fill(button)
	} else {
		left := screens.Blanks{"time": screens.Minutes(h.view.round.Left())}
		h.dawn.SetCaptions(strings.ToUpper(h.view.watchName()), h.view.host.Words().Night.ToSunrise.Fill(left))
	}
	switch {
	case now.streak > 1:
		cheer = words.Streak.Fill(screens.Blanks{"count": strconv.Itoa(now.streak)})
	case now.streak == 1:
		cheer = words.Perfect
	case now.courses < promptedCourses:
		prompt = words.Drop.Fill(button)
	}
	h.cheer.Set("", cheer)
	h.prompt.Set("", prompt)
}

// Arrange keeps the middle of the screen, where the stone slides, free at every shape.
func (h *hud) Arrange(size fyne.Size) {
	const margin = widgets.Margin
	counter := h.courses.Width()
	bottom := margin + widgets.PutBlock(h.courses, margin, margin, counter)

	h.free = scene.WholeFrame
	rail := h.dawn
	if h.shown.ringing {
		rail = h.swing
	}
	side := max(counter+2*margin, widgets.Target)
	if width := min(railWidth*h.view.host.Style().TextScale, size.Width-2*side); width >= railWidth*0.8 {
		widgets.PutBlock(rail, (size.Width-width)/2, margin, width)
	} else {
		bottom = max(bottom, widgets.Target) + margin/2
		h.free.Top = min(bottom/size.Height, 0.3) * 1.3
		widgets.PutBlock(rail, margin, bottom, size.Width-2*margin)
	}

	for _, caption := range []*widgets.Caption{h.cheer, h.prompt} {
		if size.Width > size.Height {
			room := size.Width/2 - size.Height*0.3 - margin
			caption.Stand(size.Width/2+size.Height*0.3+min(caption.Width(), room)/2, size.Height*0.72, room)
		} else {
			caption.Stand(size.Width/2, size.Height*0.825, size.Width-2*margin)
		}
	}
}
