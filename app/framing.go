package app

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets/scene"
)

const unveilSeconds = 0.45

// framing is where on the screen the world is composed, and how far it has faded in.
type framing struct {
	window scene.Window
	screen fyne.Size
	veil   float32
}

// dip fades the world in, to cover a cut.
func (f *framing) dip() { f.veil = 1 }

// reframe eases the camera's window towards the part of the screen that the card or the HUD
// leaves free. A change in the screen's size reframes at once.
func (s *Shell) reframe(seconds float32) {
	f, free := &s.framing, scene.WholeFrame
	switch session := s.session; {
	case session != nil && session.hud != nil && (session.mode() == game.Playing || session.mode() == game.OnPause):
		free = session.hud.Free()
	case s.deck.card != nil:
		free = s.deck.card.Free()
	}
	if screen := s.layers.Root.Size(); screen != f.screen || s.options.ReducedMotion {
		f.screen, f.window = screen, free
	}
	f.window = f.window.Towards(free, scene.Approach(5, seconds))

	// A pause stops the fade, and must not leave the world dark.
	if f.veil = max(f.veil-seconds/unveilSeconds, 0); s.session != nil && s.session.mode() == game.OnPause {
		f.veil = 0
	}
	s.viewport.SetVeil(f.veil * f.veil)
}
