package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// Buttons hears buttons go down and up.
type Buttons interface {
	Down(Button)
	Up(Button)
}

// Keys turns Fyne's key events into buttons. It acts on KeyDown, which never repeats.
type Keys struct {
	To Buttons
	// Layout may be nil, and then keys go by the names that Fyne gives.
	Layout Layout
	// Typed gets letters, with '\b' for Backspace and '\n' for Enter.
	Typed func(rune)
	shift bool
}

// KeyDown implements [firstlight/widgets.Keyboard].
func (k *Keys) KeyDown(e *fyne.KeyEvent) {
	name := k.nameOf(e)
	k.shift = k.shift || isShift(name)
	if name == fyne.KeyTab && k.shift {
		name = ShiftTab
	}
	if name != fyne.KeyUnknown {
		k.To.Down(Key(name))
	}
}

// KeyUp implements [firstlight/widgets.Keyboard].
func (k *Keys) KeyUp(e *fyne.KeyEvent) {
	name := k.nameOf(e)
	k.shift = k.shift && !isShift(name)
	if name == fyne.KeyTab {
		k.To.Up(Key(ShiftTab))
	}
	k.To.Up(Key(name))
}

// TypedKey implements [firstlight/widgets.Keyboard]. Android's Back arrives only this way.
func (k *Keys) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case mobile.KeyBack:
		k.To.Down(SystemBack)
		k.To.Up(SystemBack)
	case fyne.KeyBackspace:
		k.Typed('\b')
	case fyne.KeyReturn:
		k.Typed('\n')
	default:
	}
}

// TypedRune implements [firstlight/widgets.Keyboard].
func (k *Keys) TypedRune(letter rune) { k.Typed(letter) }

// Forget lets go of Shift, whose release another window may get.
func (k *Keys) Forget() { k.shift = false }

// nameOf goes by a key's place, because its name changes with the layout and is empty in some.
func (k *Keys) nameOf(e *fyne.KeyEvent) fyne.KeyName {
	if k.Layout != nil {
		if name, known := k.Layout.KeyAt(e.Physical.ScanCode); known {
			return name
		}
	}
	return e.Name
}

func isShift(name fyne.KeyName) bool {
	return name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight
}
