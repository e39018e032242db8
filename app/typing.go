package app

import (
	"fyne.io/fyne/v2"

	"firstlight/app/input"
)

// types reports whether a key belongs to a card that is being typed in. Only Enter, Tab and Esc
// work the card then, whatever has been remapped.
func (c *controls) types(button input.Button) bool {
	deck := &c.shell.deck
	if button.Device != input.Keyboard || !deck.listening() || deck.page.Typed == nil {
		return false
	}
	if button == input.Key(fyne.KeyEscape) {
		deck.press(input.Back)
	}
	return button != input.Key(fyne.KeyReturn) && button != input.Key(fyne.KeyTab) && button != input.Key(input.ShiftTab) &&
		button != input.Key(fyne.KeyUp) && button != input.Key(fyne.KeyDown)
}

func (c *controls) typed(letter rune) {
	deck := &c.shell.deck
	switch {
	case !deck.listening() || deck.page.Typed == nil:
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
