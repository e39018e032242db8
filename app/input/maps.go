package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/screens"
)

// The shell's own actions.
const (
	Up         game.Action = "ui.up"
	Down       game.Action = "ui.down"
	Next       game.Action = "ui.next"
	Previous   game.Action = "ui.previous"
	ScrollUp   game.Action = "ui.scrollUp"
	ScrollDown game.Action = "ui.scrollDown"
	Confirm    game.Action = "ui.confirm"
	Back       game.Action = "ui.back"
	Restart    game.Action = "ui.restart"
	Pause      game.Action = "ui.pause"
	Skip       game.Action = "ui.skip"
)

// Binding is an action and the buttons that press it.
type Binding struct {
	Action  game.Action
	Buttons []Button
	Repeats bool
}

// Map is the bindings of one situation: a card, a beat, or play.
type Map struct{ Bindings []Binding }

func (m *Map) bindingOf(button Button) *Binding {
	if m == nil {
		return nil
	}
	for i := range m.Bindings {
		if slices.Contains(m.Bindings[i].Buttons, button) {
			return &m.Bindings[i]
		}
	}
	return nil
}

// First returns the first button of a device that presses an action.
func (m *Map) First(action game.Action, device Device) (Button, bool) {
	for _, binding := range m.Bindings {
		if i := slices.IndexFunc(binding.Buttons, func(b Button) bool { return b.Device == device }); i >= 0 && binding.Action == action {
			return binding.Buttons[i], true
		}
	}
	return Button{}, false
}

// CardMap returns the bindings of cards.
func CardMap() *Map {
	return &Map{[]Binding{
		{Up, keys(fyne.KeyUp), true},
		{Down, keys(fyne.KeyDown), true},
		{Previous, keys(fyne.KeyLeft, ShiftTab), true},
		{Next, keys(fyne.KeyRight, fyne.KeyTab), true},
		{ScrollUp, keys(fyne.KeyPageUp), true},
		{ScrollDown, keys(fyne.KeyPageDown), true},
		{Confirm, keys(fyne.KeyReturn, fyne.KeySpace), false},
		{Back, append(keys(fyne.KeyEscape, fyne.KeyBackspace), RightMouse), false},
		{Restart, keys(fyne.KeyR), false},
		{Pause, keys(fyne.KeyP), false},
	}}
}

// BeatMap returns the bindings while a beat has the camera.
func BeatMap() *Map {
	return &Map{[]Binding{
		{Action: Skip, Buttons: append(keys(fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyBackspace), LeftMouse, RightMouse)},
	}}
}

// PlayMap returns the bindings of a game's controls, and of pause.
func PlayMap(controls []screens.Control) *Map {
	m := &Map{}
	for _, control := range controls {
		m.Bindings = append(m.Bindings, Binding{Action: control.Action, Buttons: keys(control.Keys...)})
	}
	m.Bindings = append(m.Bindings, Binding{Action: Pause, Buttons: keys(fyne.KeyEscape, fyne.KeyP)})
	return m
}
