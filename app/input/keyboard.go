package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Keys turns Fyne's key events into buttons. It acts on KeyDown, which never repeats.
type Keys struct {
	Router *Router
	shift  bool
}

// KeyDown implements [firstlight/widgets.Keyboard].
func (k *Keys) KeyDown(e *fyne.KeyEvent) {
	switch {
	case isShift(e.Name):
		k.shift = true
	case e.Name == fyne.KeyTab && k.shift:
		k.Router.Down(Key(ShiftTab))
	default:
		k.Router.Down(Key(e.Name))
	}
}

// KeyUp implements [firstlight/widgets.Keyboard].
func (k *Keys) KeyUp(e *fyne.KeyEvent) {
	if isShift(e.Name) {
		k.shift = false
	}
	if e.Name == fyne.KeyTab {
		k.Router.Up(Key(ShiftTab))
	}
	k.Router.Up(Key(e.Name))
}

// TypedKey implements [firstlight/widgets.Keyboard].
func (*Keys) TypedKey(*fyne.KeyEvent) {}

func isShift(name fyne.KeyName) bool {
	return name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight
}
