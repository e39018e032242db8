package app

import (
	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// inputState describes the screen to the layers.
func (s *Shell) inputState() *input.State {
	page := &s.cards.Page
	now := &s.state
	*now = input.State{
		Options:    s.context.Options,
		Changes:    s.cards.Changes,
		SpeechBusy: s.narrator.Busy(),
		Guarded:    s.cards.Guarded(),
		Capturing:  page.Capture != nil,
		AsksSwitch: page.AsksSwitch,
	}
	if pip := s.display.controls.Pip; pip.Visible() {
		now.Pip = pip
	}
	switch card, g := s.cards.Card, s.open; {
	case card != nil:
		now.Top = input.Card
		now.Stop = input.Stop{Card: page.ID, Line: card.Ring().ID}
		now.OffersSwitch = page.OffersSwitch && !card.Dragging()
	case g == nil:
	case g.InBeat():
		now.Top = input.Beat
	case g.Playing():
		now.Top = input.Play
		now.PressAt = g.hud.PressAt
		now.GoesBack = g.hud.Back != nil
		if g.hud.Ring != nil {
			describeRing(g.hud.Ring, now)
		}
	}
	return now
}

// followIntent gives what the player meant to the part that it is for.
func (s *Shell) followIntent(intent input.Intent) {
	switch i := intent.(type) {
	case input.CardAction:
		s.cards.Press(i.Action)
	case input.CardPointer:
		s.cards.Point(i.Event)
	case input.Captured:
		s.bind(i.Button)
	case input.ItemUse:
		s.useItem(i)
	case input.RawPadPressed:
		s.hearRawPad(i.RawPress)
	case input.ToggleSpeech:
		options := s.context.Options
		options.Speak = !options.Speak
		s.SetOptions(options)
	case input.ToggleFullScreen:
		// A browser has a full screen of its own.
		options := s.context.Options
		options.FullScreen = !options.FullScreen && s.config.Page == nil
		s.SetOptions(options)
	case input.RepeatSpeech:
		s.repeatSpeech()
	case input.AskAboutSwitch:
		s.cards.Card.PointerLost(widgets.Pointer{})
		s.cards.Open(screens.Cards.AskAboutSwitch)
	case input.StepRing:
		s.scan()
	case input.MoveRing:
		s.moveRing(i.By)
	default:
		if s.open != nil {
			s.open.followIntent(intent)
		}
	}
}

func (g *openGame) followIntent(intent input.Intent) {
	switch i := intent.(type) {
	case input.SkipBeat:
		g.Skip()
	case input.PauseGame:
		g.Ask(game.Pause)
	case input.CalledAway:
		g.Interrupt()
	case input.GameAction:
		g.act(i.ActionEdge)
	case input.BoardBack:
		if !g.hud.Back() {
			g.Ask(game.Pause)
		}
	case input.BoardPointer:
		if g.hud.Board != nil {
			i.SendTo(g.hud.Board)
		}
	}
}
