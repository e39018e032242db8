package app

import (
	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// legend is everything that decides a card's hints.
type legend struct {
	family                                                                input.Family
	shown, oneRow, grid, adjustable, backs, pauses, restarts, overflowing bool
}

func (c *controls) legendFor(page *screens.Page, card *widgets.Card) legend {
	// While a button is being captured, none does what a legend would say.
	return legend{c.family(), c.capture == nil, card.Rows() == 1, card.Rows() < len(card.Lines()), card.Adjustable(), page.Back != nil, page.BackPauses, page.Restart != nil, card.Overflows()}
}

func (c *controls) hints(l legend) []widgets.Hint {
	words := &c.shell.words.Legend
	var hints []widgets.Hint
	add := func(wanted bool, meaning string, actions ...game.Action) {
		hint := widgets.Hint{Meaning: meaning}
		for _, action := range actions {
			if hint.Button != "" {
				hint.Button += " "
			}
			hint.Button += c.label(c.maps.Card.First(action, c.device()))
		}
		if wanted && l.shown {
			hints = append(hints, hint)
		}
	}
	if c.oneSwitch.on() {
		names := &c.shell.words.Switch
		if hints = []widgets.Hint{{Button: names.Name, Meaning: words.Choose}}; l.pauses {
			return append(hints, widgets.Hint{Button: names.Hold, Meaning: words.Pause})
		} else if l.backs {
			return append(hints, widgets.Hint{Button: names.Hold, Meaning: words.Back})
		}
		return hints
	}
	if l.family == input.ThumbFamily {
		add(true, words.Touch)
		add(l.overflowing, words.Drag)
		return hints
	}
	switch {
	case l.oneRow && !l.grid:
	case l.adjustable || !l.grid:
		add(true, words.Move, input.Up, input.Down)
	case l.oneRow:
		add(true, words.Move, input.Left, input.Right)
	default:
		add(true, words.Move, input.Up, input.Down, input.Left, input.Right)
	}
	add(l.adjustable, words.Change, input.Left, input.Right)
	add(true, words.Choose, input.Confirm)
	add(l.restarts, words.Again, input.Restart)
	add(l.backs && !l.restarts && !l.pauses, words.Back, input.Back)
	add(l.pauses, words.Pause, input.Back)
	add(l.overflowing, words.Scroll, input.ScrollUp, input.ScrollDown)
	return hints
}

// device is the one whose buttons a legend names.
func (c *controls) device() input.Device {
	if c.family() == input.ControllerFamily {
		return input.Gamepad
	}
	return input.Keyboard
}

// prompt names the way to do an action in play or in a beat, where a click or a touch does too.
func (c *controls) prompt(m *input.Map, action game.Action) string {
	switch {
	case c.oneSwitch.on():
		return c.shell.words.Switch.Name
	case c.family() == input.ThumbFamily:
		return c.label(input.Button{Device: input.Screen, Name: "touch"})
	case c.hands.Last == input.Mouse:
		return c.label(input.LeftMouse)
	}
	return c.label(m.First(action, c.device()))
}

func (c *controls) label(button input.Button) string {
	label, known := c.prompts[button]
	if !known {
		label = button.Label(c.shell.words.Buttons, c.shell.config.Layout)
		c.prompts[button] = label
	}
	return label
}
