package app

import (
	"firstlight/app/input"
	"firstlight/app/profile"
	"firstlight/game"
	"firstlight/screens"
)

// hearRawPad gets each press of a pad that has no layout. Only a button starts asking for one,
// because tilt sensors and the like pass for pads, and their axes move by themselves.
func (s *Shell) hearRawPad(press input.RawPress) {
	switch {
	case s.cards.Page.ID == screens.PadSetupCard:
		s.answerPadSetup(press)
	case press.Way != 0:
	case s.cards.Card != nil:
		s.padSetup = input.NewPadSetup(press)
		s.cards.Open(s.padSetupPage)
	case s.open.playing():
		s.open.Ask(game.Pause)
	}
}

func (s *Shell) padSetupPage(c screens.Cards) screens.Page {
	setup := s.padSetup
	return c.AskForPadButton(setup.Name, input.ButtonsToSetUp[setup.Answered], setup.Answered+1, len(input.ButtonsToSetUp))
}

func (s *Shell) answerPadSetup(press input.RawPress) {
	setup := s.padSetup
	setup.Answer(press)
	if !setup.Done() {
		s.cards.Redraw()
		return
	}
	saved := profile.PadLayout{}
	for button, raw := range setup.Layout {
		saved[string(button)] = profile.PadInput(raw)
	}
	s.profile.SetPadLayout(setup.Model, saved)
	s.loadPadLayouts()
	s.cards.Close()
}

func (s *Shell) loadPadLayouts() {
	layouts := map[string]input.PadLayout{}
	for model, saved := range s.profile.PadLayouts() {
		layouts[model] = input.PadLayout{}
		for button, raw := range saved {
			layouts[model][screens.PadButton(button)] = input.RawInput(raw)
		}
	}
	s.pads.SetLayouts(layouts)
}
