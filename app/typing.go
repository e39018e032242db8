package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
)

// These keys go on working a card that is being typed in, as Esc does.
var notTyped = []input.Button{
	input.Key(fyne.KeyReturn), input.Key(fyne.KeyTab), input.Key(input.ShiftTab), input.Key(fyne.KeyUp), input.Key(fyne.KeyDown),
}

// types reports whether a key belongs to a card that is being typed in.
func (c *controls) types(button input.Button) bool {
	deck := &c.shell.deck
	if button.Device != input.Keyboard || !deck.listening() || deck.page.Typed == nil {
		return false
	}
	if button == input.Key(fyne.KeyEscape) {
		deck.press(input.Back)
	}
	return !slices.Contains(notTyped, button)
}

func (c *controls) typed(letter rune) {
	deck := &c.shell.deck
	switch {
	case !deck.listening() || deck.page.Typed == nil || c.oneSwitch.on():
	case letter != '\n':
		deck.page.Typed(letter)
	case c.shell.config.Phone:
		// A soft keyboard sends no KeyDown.
		deck.press(input.Confirm)
	}
}

// offerKeyboard raises a phone's soft keyboard for a card that takes typing, and puts it away after.
func (d *deck) offerKeyboard(wasTyping bool) {
	canvas := d.shell.window.Canvas()
	if typing := d.page.Typed != nil; typing != wasTyping {
		if canvas.Unfocus(); typing {
			canvas.Focus(d.card.Ring())
		}
	}
}
