package app

import (
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/app/profile"
	"firstlight/screens"
)

// runCommand does what a view or a card has asked for.
func (s *Shell) runCommand(command screens.Command) {
	switch c := command.(type) {
	case screens.Tell:
		s.narrator.Tell(c.Text)
	case screens.Sound:
		s.sound.Play(c.Effect)
	case screens.MenuSound:
		s.sound.Play(c.Effect(s.menuFoley))
	case screens.Redraw:
		s.cards.Redraw()
	case screens.OpenCard:
		s.cards.Open(c.Page)
	case screens.CloseCard:
		s.cards.Close()
	case screens.SetOptions:
		s.SetOptions(c.Options)
	case screens.ResetBindings:
		s.scheme.Reset()
		s.saveBindings()
		s.profile.ForgetPadLayouts()
		s.loadPadLayouts()
	case screens.OpenContent:
		c.Done(rootCause(s.openContent()))
	case screens.OpenGame:
		s.openGame(c.ID, "")
		if s.open != nil {
			s.open.ring = c.Line
		}
	case screens.Quit:
		s.quit()
	default:
		s.runGameCommand(command)
	}
}

func (s *Shell) runGameCommand(command screens.Command) {
	g := s.open
	switch c := command.(type) {
	case screens.Say:
		g.Say(c.Key)
	case screens.Hush:
		g.Hush()
	case screens.Stage:
		g.Stage(c.Beat)
	case screens.Press:
		g.Press(c.Press)
		s.asked = true
	case screens.Ask:
		g.Ask(c.Request)
		s.asked = true
	case screens.Begin:
		s.begin(c)
	case screens.Continue:
		if !g.Continue(c.ID, c.Choice) {
			s.cards.Close()
			s.notify(s.context.Words.Saves.Gone)
		}
	}
}

func (s *Shell) begin(c screens.Begin) {
	var givenUp []profile.Revision
	for _, w := range c.GivenUp {
		givenUp = append(givenUp, profile.Revision{ID: w.ID, Number: w.Revision})
	}
	if inTheWay := s.open.Begin(c.Choice, givenUp); len(inTheWay) > 0 {
		s.cards.Replace(screens.AskBeforeBeginning(c, waitingOf(inTheWay)))
		return
	}
	s.asked = true
}

// quit leaves the app on a phone, where it cannot end itself.
func (s *Shell) quit() {
	if phone, is := s.app.Driver().(mobile.Driver); is {
		phone.GoBack()
	} else if !s.config.Phone {
		s.app.Quit()
	}
}
