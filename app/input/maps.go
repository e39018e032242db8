package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
)

// Map is the bindings of one situation: a card, a beat, or play. Where two have the same
// button, the first wins.
type Map struct{ bindings []mapping }

type mapping struct {
	action  game.Action
	buttons []Button
	repeats bool
}

func (m *Map) add(action game.Action, repeats bool, buttons ...Button) {
	m.bindings = append(m.bindings, mapping{action, buttons, repeats})
}

func (m *Map) mappingOf(button Button) *mapping {
	if m == nil {
		return nil
	}
	for i := range m.bindings {
		if slices.Contains(m.bindings[i].buttons, button) {
			return &m.bindings[i]
		}
	}
	return nil
}

// actionOf is empty for a button that does nothing.
func (m *Map) actionOf(button Button) game.Action {
	if mapping := m.mappingOf(button); mapping != nil {
		return mapping.action
	}
	return ""
}

// First returns the first button of a device that presses an action.
func (m *Map) First(action game.Action, device Device) Button {
	for _, mapping := range m.bindings {
		i := slices.IndexFunc(mapping.buttons, func(b Button) bool { return b.Device == device })
		if i >= 0 && mapping.action == action {
			return mapping.buttons[i]
		}
	}
	return Button{}
}

// Maps are the maps for one game, one for each layer that has bindings.
type Maps struct{ Play, Card, Beat *Map }

// A phone's driver drops these keys.
var notOnPhones = keys(fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageUp, fyne.KeyPageDown)

// OnPhone returns the maps without the keys that never arrive there, so that no prompt names one.
func (m Maps) OnPhone() Maps {
	trim := func(whole *Map) *Map {
		trimmed := &Map{}
		for _, b := range whole.bindings {
			arriving := slices.DeleteFunc(slices.Clone(b.buttons), func(key Button) bool { return slices.Contains(notOnPhones, key) })
			trimmed.add(b.action, b.repeats, arriving...)
		}
		return trimmed
	}
	return Maps{Play: trim(m.Play), Card: trim(m.Card), Beat: trim(m.Beat)}
}

// Maps builds the maps for a game, or for the shelf if the ID is empty.
func (s *Scheme) Maps(gameID string) Maps {
	maps := Maps{&Map{}, &Map{}, &Map{}}
	for _, b := range s.bindings {
		switch {
		case b.Action == Pause:
			maps.Play.add(Pause, false, append(slices.Clone(b.Buttons), SystemBack)...)
			maps.Card.add(Pause, false, b.Buttons...)
			maps.Beat.add(Skip, false, b.On(Gamepad)...)
		case b.Game == "":
			maps.Card.add(b.Action, b.repeats, b.Buttons...)
		case b.Game == gameID:
			maps.Play.add(b.Action, b.repeats, b.Buttons...)
		}
		if b.Action == Confirm || b.Action == Back || b.Game == gameID && gameID != "" && !b.repeats {
			maps.Beat.add(Skip, false, b.Buttons...)
		}
	}
	for _, fixed := range fixedOnCards {
		maps.Card.add(fixed.action, fixed.repeats, fixed.buttons...)
	}
	maps.Beat.add(Skip, false, RightMouse, SystemBack)
	return maps
}
