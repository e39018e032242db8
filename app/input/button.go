package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/screens"
)

// Device is a kind of thing with buttons.
type Device string

// The devices.
const (
	Keyboard Device = "key"
	Gamepad  Device = "pad"
	Mouse    Device = "mouse"
	Screen   Device = "screen"
	// Reader is a screen reader, which can press but cannot hold.
	Reader Device = "reader"
)

// Button is one key or button. A key is named for its place on a US keyboard.
type Button struct {
	Device Device
	Name   string
}

// Buttons that cannot be remapped.
var (
	LeftMouse  = Button{Mouse, "left"}
	RightMouse = Button{Mouse, "right"}
	SystemBack = Button{Screen, "back"}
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

// Pad returns a gamepad's button.
func Pad(button screens.PadButton) Button { return Button{Gamepad, string(button)} }

func (b Button) bindable() bool {
	if b.Device == Gamepad {
		return slices.Contains(screens.PadButtons[:], screens.PadButton(b.Name))
	}
	return b.Device == Keyboard && b.Name != ""
}

func keys(names ...fyne.KeyName) (buttons []Button) {
	for _, name := range names {
		buttons = append(buttons, Key(name))
	}
	return buttons
}

func pads(names ...screens.PadButton) (buttons []Button) {
	for _, name := range names {
		buttons = append(buttons, Pad(name))
	}
	return buttons
}

// Layout is the player's keyboard layout. It knows only the keys that print something.
type Layout interface {
	// KeyAt names the key with a scancode as a US keyboard does.
	KeyAt(scancode int) (fyne.KeyName, bool)
	// Printed returns what that key has on it here.
	Printed(fyne.KeyName) (string, bool)
}

// Label is what to call the button. The names come from the words, and layout may be nil.
func (b Button) Label(names map[string]string, layout Layout) string {
	if b.Device == Keyboard && layout != nil {
		if printed, known := layout.Printed(fyne.KeyName(b.Name)); known {
			return printed
		}
	}
	if label, named := names[string(b.Device)+"_"+b.Name]; named {
		return label
	}
	return b.Name
}
