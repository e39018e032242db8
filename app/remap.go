package app

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/screens"
)

// Every button of a pad can be bound, so a pad alone cancels by waiting this long.
const captureTime = 8 * time.Second

var captureCancel = input.Key(fyne.KeyEscape)

type capture struct {
	id   string
	done func(report string)
	left time.Duration
}

// Bindings implements [screens.Remapper].
func (h host) Bindings() []screens.BindingGroup {
	var groups []screens.BindingGroup
	for _, g := range h.shelf.games {
		groups = append(groups, screens.BindingGroup{ID: g.ID, Name: g.Game.About().Name})
	}
	groups = append(groups, screens.BindingGroup{ID: "menus", Name: h.words.Remap.Menus})
	for _, b := range h.controls.scheme.Bindings() {
		owns := func(g screens.BindingGroup) bool { return g.ID == b.Game || g.ID == "menus" && b.Game == "" }
		if i := slices.IndexFunc(groups, owns); i >= 0 {
			groups[i].Bindings = append(groups[i].Bindings, screens.BindingLine{ID: b.ID(), Name: h.controls.nameOf(&b), Buttons: h.controls.list(b.Buttons)})
		}
	}
	return groups
}

// Capture implements [screens.Remapper].
func (h host) Capture(id string, done func(report string)) string {
	h.controls.capture = &capture{id, done, captureTime}
	return h.words.Remap.Waiting.Fill(screens.Blanks{"button": h.controls.label(captureCancel)})
}

// CancelCapture implements [screens.Remapper].
func (h host) CancelCapture() { h.controls.endCapture("") }

// ResetBindings implements [screens.Remapper].
func (h host) ResetBindings() {
	h.controls.scheme.Reset()
	h.controls.rebind()
	h.saveBindings()
}

func (c *controls) awaitCapture(elapsed time.Duration) {
	if c.capture == nil {
		return
	}
	if c.capture.left -= elapsed; c.capture.left <= 0 {
		c.endCapture("")
	}
}

// captures takes a button for the binding that is waiting for one.
func (c *controls) captures(button input.Button) bool {
	if c.capture == nil || button.Device != input.Keyboard && button.Device != input.Gamepad {
		return false
	}
	var report string
	if button != captureCancel {
		report = c.explain(c.scheme.Bind(c.capture.id, button), button)
		c.rebind()
		c.shell.saveBindings()
	}
	c.endCapture(report)
	return true
}

func (c *controls) endCapture(report string) {
	done := c.capture.done
	c.capture = nil
	done(report)
}

func (c *controls) explain(outcome input.Outcome, button input.Button) string {
	words, blanks := &c.shell.words.Remap, screens.Blanks{"button": c.list([]input.Button{button})}
	if rival := outcome.Rival; rival != nil {
		blanks["other"], blanks["rest"] = c.nameOf(rival), c.list(rival.On(button.Device))
	}
	switch {
	case outcome.Reserved:
		return words.Reserved.Fill(blanks)
	case outcome.Refused:
		return words.Needed.Fill(blanks)
	case outcome.Swapped:
		return words.Swapped.Fill(blanks)
	case outcome.Rival != nil:
		return words.Took.Fill(blanks)
	}
	return ""
}

func (c *controls) nameOf(b *input.Binding) string {
	for _, g := range c.shell.shelf.games {
		for _, control := range g.Game.About().Controls {
			if g.ID == b.Game && control.Action == b.Action {
				return control.Name
			}
		}
	}
	return c.shell.words.Remap.Actions[string(b.Action)]
}

// list names buttons, keys first.
func (c *controls) list(buttons []input.Button) string {
	var keys, pads []string
	for _, button := range buttons {
		if button.Device == input.Gamepad {
			pads = append(pads, c.shell.words.Remap.Pad.Fill(screens.Blanks{"button": c.label(button)}))
		} else {
			keys = append(keys, c.label(button))
		}
	}
	return strings.Join(append(keys, pads...), ", ")
}
