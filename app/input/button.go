package input

import "fyne.io/fyne/v2"

// Device is a kind of thing with buttons.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
)

// Button is one key or button.
type Button struct {
	Device Device
	Name   string
}

// The mouse's buttons.
var (
	LeftMouse  = Button{Mouse, "left"}
	RightMouse = Button{Mouse, "right"}
)

// ShiftTab is Tab while Shift is held.
const ShiftTab fyne.KeyName = "Shift+Tab"

// Key returns a key's button. The two Enter keys are one.
func Key(name fyne.KeyName) Button {
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	return Button{Keyboard, string(name)}
}

func keys(names ...fyne.KeyName) (buttons []Button) {
	for _, name := range names {
		buttons = append(buttons, Key(name))
	}
	return buttons
}

var keycaps = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace",
	fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn",
	fyne.KeyUp: "↑", fyne.KeyDown: "↓", fyne.KeyLeft: "←", fyne.KeyRight: "→",
}

// Label is what is printed on the button.
func (b Button) Label() string {
	if label, renamed := keycaps[fyne.KeyName(b.Name)]; renamed && b.Device == Keyboard {
		return label
	}
	return b.Name
}
