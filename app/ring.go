package app

import (
	"firstlight/app/cards"
	"firstlight/app/input"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/screens"
)

// ring returns that of the HUD in play, or nil.
func (s *Shell) ring() *screens.Ring {
	if !s.open.playing() || s.cards.Card != nil {
		return nil
	}
	return s.open.hud.Ring
}

// scan moves the ring on in one-switch play.
func (s *Shell) scan() {
	if s.cards.Card != nil {
		s.cards.Scan()
	} else if ring := s.ring(); ring != nil && ring.Live() {
		s.moveRing(1)
	}
}

func (s *Shell) moveRing(by int) {
	ring := s.ring()
	ring.Step(by, &s.commands)
	stop := ring.Stop()
	if stop.Control == nil {
		s.observe(trace.FocusMoved{Line: string(stop.Action)})
	} else {
		s.observe(cards.FocusOn(string(stop.Action), stop.Control))
	}
}

// ringed returns the control of the HUD that shows the ring, or nil.
func (s *Shell) ringed() screens.RingControl {
	switch ring := s.ring(); {
	case ring == nil:
		return nil
	case s.context.Options.OneSwitch && ring.Live():
		return ring.Stop().Control
	default:
		return ring.Control()
	}
}

// describeRing tells the layers where a HUD's ring is.
func describeRing(ring *screens.Ring, now *input.State) {
	now.HasRing = true
	now.Stop.Action = ring.Stop().Action
	now.OnControl = ring.Control() != nil
	now.NextPiece = ring.Stops[0].Next
}

// act sends the rules an action. One that the ring is not on shows that the player has left the ring.
func (g *openGame) act(edge game.ActionEdge) {
	if !g.Act(edge) || edge.Edge != game.Pressed {
		return
	}
	if ring := g.hud.Ring; ring != nil && ring.Stop().Action != edge.Action {
		ring.Rest()
	}
	g.hud.Hear(edge.Press)
}
