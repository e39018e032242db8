package cards

import (
	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
)

// A press of a scrolling button moves a card by this share of the screen.
const scrollShare = 0.6

// Guarded reports whether the card is still ignoring input.
func (s *Stack) Guarded() bool { return s.Page.Guarded && s.shownFor < screens.LateGuard }

// Press works the card with one of the menus' actions.
func (s *Stack) Press(action game.Action) {
	if s.Card == nil || s.Guarded() {
		return
	}
	scroll := s.Card.Object().Size().Height * scrollShare
	switch action {
	case input.MenuUp:
		s.Card.StepRow(-1)
	case input.MenuDown:
		s.Card.StepRow(1)
	case input.MenuLeft:
		s.Card.StepSideways(-1)
	case input.MenuRight:
		s.Card.StepSideways(1)
	case input.Previous:
		s.Card.Step(-1)
	case input.Next:
		s.Card.Step(1)
	case input.ScrollUp:
		s.Card.Scrolled(-scroll)
	case input.ScrollDown:
		s.Card.Scrolled(scroll)
	case input.Confirm:
		s.answer(s.Card.Ring().Choose, screens.Chosen)
	case input.Restart:
		s.answer(s.Page.Restart, screens.Chosen)
	case input.Back:
		s.answer(s.Page.Back, screens.WentBack)
	case input.Pause:
		s.answer(s.Page.Unpause, screens.WentBack)
	}
}

func (s *Stack) answer(do func(), sound screens.MenuSound) {
	if do != nil {
		s.out.Push(sound)
		do()
	}
}

// Point gives the card a pointer's event.
func (s *Stack) Point(e input.Event) {
	if e.Kind != input.Down || !s.Guarded() {
		e.SendTo(s.Card)
	}
}

// Scan moves the ring on for one-switch play, once all of a tall card has been scrolled past.
func (s *Stack) Scan() {
	if !s.Card.ScrollToRead() {
		s.Card.Step(1)
	}
}
