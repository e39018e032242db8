package app

import (
	"firstlight/app/input"
	"firstlight/app/profile"
)

// applyBindings follows a change of game, of bindings or of words.
func (s *Shell) applyBindings() {
	var id string
	if s.open != nil {
		id = s.open.id
	}
	maps := s.scheme.Maps(id)
	if s.config.Phone {
		maps = maps.OnPhone()
	}
	s.input.SetMaps(maps)
	s.names = input.NewNames(s.context.Words, s.config.Layout, maps)
	s.cards.Redraw()
}

// bind gives a button to the binding that the card is waiting on.
func (s *Shell) bind(button input.Button) {
	capture := s.cards.Page.Capture
	outcome := s.scheme.Bind(capture.ID, button)
	s.saveBindings()
	capture.Done(s.names.Explain(outcome, button, s.shelved()))
	s.cards.Close()
}

func (s *Shell) saveBindings() {
	saved := profile.Bindings{}
	for id, buttons := range s.scheme.Changes() {
		for _, b := range buttons {
			saved[id] = append(saved[id], profile.Button{Device: string(b.Device), Name: b.Name})
		}
	}
	s.profile.SetBindings(saved)
	s.applyBindings()
}

func (s *Shell) loadBindings() {
	changes := map[string][]input.Button{}
	for id, buttons := range s.profile.Bindings() {
		changes[id] = nil
		for _, b := range buttons {
			changes[id] = append(changes[id], input.Button{Device: input.Device(b.Device), Name: b.Name})
		}
	}
	if !s.scheme.Restore(changes) {
		s.notify(s.context.Words.Saves.Bindings)
	}
}
