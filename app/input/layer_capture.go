package input

import (
	"time"

	"fyne.io/fyne/v2"
)

// Every button of a pad can be bound, so a pad alone cancels by waiting this long.
const captureTime = 8 * time.Second

// CancelKey cancels a remapping.
var CancelKey = Key(fyne.KeyEscape)

// captureLayer takes the next key or pad button for a binding that waits for one.
type captureLayer struct{ waited time.Duration }

func (l *captureLayer) take(e Event, now *State, out *intents) bool {
	if !now.Capturing || e.Kind != Down || e.Button.Device != Keyboard && e.Button.Device != Gamepad {
		return false
	}
	if e.Button == CancelKey {
		out.Push(CardAction{Back})
	} else {
		out.Push(Captured{e.Button})
	}
	l.waited = 0
	return true
}

func (l *captureLayer) tick(elapsed time.Duration, now *State, out *intents) {
	if !now.Capturing {
		l.waited = 0
		return
	}
	l.waited += elapsed
	if l.waited >= captureTime {
		out.Push(CardAction{Back})
	}
}
