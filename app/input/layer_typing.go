package input

import (
	"slices"

	"fyne.io/fyne/v2"
)

// These keys go on working a card that is being typed in, as Esc does.
var notTyped = keys(fyne.KeyReturn, fyne.KeyTab, ShiftTab, fyne.KeyUp, fyne.KeyDown)

// typingLayer keeps letters from acting as buttons on a card that takes typing.
type typingLayer struct{ phone bool }

func (l typingLayer) take(e Event, now *State, out *intents) bool {
	switch {
	case !now.Typing:
		return false
	case e.Kind == Down && e.Button == Key(fyne.KeyEscape):
		out.Push(CardAction{Back})
	case e.Kind != Typed:
		return e.Kind == Down && e.Button.Device == Keyboard && !slices.Contains(notTyped, e.Button)
	case e.Letter != '\n':
		out.Push(CardLetter{e.Letter})
	case l.phone:
		// A soft keyboard sends no KeyDown.
		out.Push(CardAction{Confirm})
	}
	return true
}
