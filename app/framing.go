package app

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	unveilSeconds    = 0.45
	letterboxSeconds = 0.35
)

// framing is where on the screen the world is composed, and how far it is faded and letterboxed.
type framing struct {
	window scene.Window
	screen fyne.Size
	// veil moves towards veilTo at veilRate a second.
	veil, veilTo, veilRate float32
	letterbox              float32
}

func (f *framing) fade(fade stage.Fade) {
	f.veilTo, f.veilRate = float32(fade.To), float32(1/max(fade.Seconds, 0.01))
}

// dip fades the world in, to cover a cut.
func (f *framing) dip() {
	f.veil = 1
	f.fade(stage.Fade{Seconds: unveilSeconds})
}

func toward(value, goal, step float32) float32 { return min(max(goal, value-step), value+step) }

// ease moves the fade and the letterbox on, and the window with them.
func (s *Shell) ease(seconds float32) {
	f := &s.framing
	var letterbox float32
	if s.session != nil && s.session.staged() {
		letterbox = 1
	}
	f.veil = toward(f.veil, f.veilTo, seconds*f.veilRate)
	f.letterbox = toward(f.letterbox, letterbox, seconds/letterboxSeconds)
	// A pause stops both, and must leave neither halfway.
	paused := s.session != nil && s.session.mode() == game.OnPause
	if paused || s.options.ReducedMotion {
		f.letterbox = letterbox
	}
	if paused {
		f.veil = 0
	}
	s.viewport.SetVeil(f.veil * f.veil)
	bands := scene.Smooth(f.letterbox, 0, 1) * screens.Letterbox.Top
	s.pip.SetBands(bands)
	s.subtitle.SetBands(bands)
	s.reframe(seconds)
}

// reframe eases the camera's window towards the part of the screen that the letterbox, the
// HUD or the card leaves free. A change in the screen's size reframes at once.
func (s *Shell) reframe(seconds float32) {
	f, free := &s.framing, scene.WholeFrame
	switch session := s.session; {
	case session != nil && session.staged():
		free = screens.Letterbox
	case session != nil && session.hud != nil && (session.mode() == game.Playing && s.deck.card == nil || session.mode() == game.OnPause):
		free = session.hud.Free()
	case s.deck.card != nil:
		free = s.deck.card.Free()
	}
	if screen := s.layers.Root.Size(); screen != f.screen || s.options.ReducedMotion {
		f.screen, f.window = screen, free
	}
	f.window = f.window.Towards(free, scene.Approach(5, seconds))
}
