package app

import (
	"cmp"
	"time"

	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// How briskly the camera's window follows the free part of the screen.
const reframeRate = 5

// presentWorld asks for a picture in each frame, seldom while a calm world is left alone, and never while it stands still.
func (s *Shell) presentWorld(elapsed time.Duration, seconds float32) {
	g, viewport := s.open, s.display.viewport
	s.followCard(float32(min(elapsed, game.Stall).Seconds()))
	if seconds == 0 {
		return
	}
	s.context.LeftAlone += float32(elapsed.Seconds())
	if g != nil && g.InBeat() {
		s.stir()
	}
	if s.resting() {
		viewport.RepaintSeldom(elapsed)
	} else {
		viewport.Repaint()
	}
}

func (s *Shell) resting() bool {
	if s.open == nil || s.open.covered() {
		return s.context.LeftAlone > screens.RestSeconds
	}
	return s.context.LeftAlone > screens.SettleSeconds && s.open.view.Calm()
}

// followCard moves what belongs to the card but is painted with the world. That goes on in a pause.
func (s *Shell) followCard(seconds float32) {
	d, g := s.display, s.open
	card, show := s.cards.Card, s.cards.Page.Show
	var shades []widgets.Shade
	if card != nil {
		shades = card.Shades()
	}
	changed := d.shading.Follow(shades, seconds)
	if d.show.Changed(show) || changed {
		d.viewport.Repaint()
	}
	if show != nil && !s.away() {
		show.Advance(seconds, card.Free())
		d.viewport.Repaint()
	}
	covered := g.covered()
	if covered && !s.away() {
		g.cover.Advance(seconds, s.context.Options.ReducedMotion)
	}
	// Covers and worlds do not meet, so the change from one to the other is a cut.
	if d.covered.Changed(covered) && d.painted {
		d.fade.coverCut()
	}
}

// stir notes that something has happened, which the world may answer with quick movement.
func (s *Shell) stir() { s.context.LeftAlone = 0 }

// Draw puts the world's present shapes in a list. Fyne calls it when it repaints.
func (s *Shell) Draw(list *paint.List) {
	if s.faulted {
		return
	}
	defer s.recoverGame()
	s.reframe(0)
	ctx, card := &s.context, s.cards.Card
	switch g := s.open; {
	case s.cards.Page.Show != nil:
		s.cards.Page.Show.Draw(list, card.Free())
	case g == nil:
		s.shelf.coast.KeepClear(card, ctx.Screen)
		s.shelf.coast.Draw(list, ctx.Screen)
	case g.covered():
		g.cover.Picture = g.coverPicture()
		g.cover.KeepClear(card, ctx.Screen)
		g.cover.Draw(list, s.coverWindow())
	default:
		g.draw(list, ctx)
	}
	s.display.shading.Draw(list, ctx.Screen, ctx.Style, ctx.Options.HighContrast)
}

// coverWindow is what the card leaves free. A title's cover stays where it is under any other card, and so stays kept.
func (s *Shell) coverWindow() scene.Window {
	g := s.open
	if g.Phase() != game.Title {
		return s.context.Window
	}
	if s.cards.Page.ID == game.Title.Name {
		g.coverWindow = s.cards.Card.Free()
	}
	return cmp.Or(g.coverWindow, scene.WholeFrame)
}

// reframe eases the camera's window towards the free part of the screen. A change of size reframes at once.
func (s *Shell) reframe(seconds float32) {
	ctx, free := &s.context, s.freeWindow()
	if screen := s.display.Root.Size(); screen != s.display.framedFor || ctx.Options.ReducedMotion {
		s.display.framedFor = screen
		ctx.Window = free
	}
	if ctx.Window != free {
		s.stir()
	}
	ctx.Window = ctx.Window.Towards(free, scene.Approach(reframeRate, seconds))
	s.refreshContext()
}

// freeWindow is what the letterbox, the HUD or the card leaves of the screen.
func (s *Shell) freeWindow() scene.Window {
	switch g, card := s.open, s.cards.Card; {
	// The world waits under a cover as its opening will show it.
	case g.staged(), g.covered() && g.Phase() == game.Title:
		return screens.Letterbox
	case g.paused(), g != nil && g.Phase().Mode == game.Playing && card == nil:
		return g.hud.Space.Free
	case card != nil:
		return s.display.subtitle.Leaves(card.Free())
	}
	return scene.WholeFrame
}
