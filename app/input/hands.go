package input

import "time"

// Family is the kind of thing in the player's hands.
type Family uint8

// The families.
const (
	KeyboardFamily Family = iota
	ControllerFamily
	ThumbFamily
)

// device is the one whose buttons are named to the family.
func (f Family) device() Device {
	if f == ControllerFamily {
		return Gamepad
	}
	return Keyboard
}

// Someone who touches a line and then reads the card is still holding a phone this much later.
const touchHolds = time.Minute

// Hands works out which family the player is using.
type Hands struct {
	// Phone is set in a phone's own app. A Touchscreen gives way to a keyboard or a pad for as long as that is used.
	Phone, Touchscreen bool
	// HasPad is set while any is connected.
	HasPad bool
	// Last is the device that was last pressed.
	Last Device
	// PointerIdle is set from a press of a key or a pad until the pointer is next used.
	PointerIdle bool
	touchLeft   time.Duration
	keySincePad bool
}

// Used notes a press.
func (h *Hands) Used(device Device) {
	h.Last = device
	h.PointerIdle = device == Keyboard || device == Gamepad
	switch device {
	case Screen:
		h.touchLeft = touchHolds
	case Keyboard:
		h.keySincePad = true
	case Gamepad:
		h.keySincePad = false
	case Mouse, Reader:
	}
}

// Tick lets the last touch age.
func (h *Hands) Tick(elapsed time.Duration) { h.touchLeft = max(h.touchLeft-elapsed, 0) }

// TypesOnly reports whether the player has a phone's keyboard, whose keys cannot be held.
func (h *Hands) TypesOnly() bool { return h.Phone && h.Last == Keyboard }

// CannotHold reports whether every press is let go at once.
func (h *Hands) CannotHold() bool { return h.TypesOnly() || h.Last == Reader }

// Family returns the family.
func (h *Hands) Family() Family {
	switch {
	case h.TypesOnly():
		return KeyboardFamily
	case h.Phone, h.touchLeft > 0, h.Touchscreen && h.Last != Keyboard && h.Last != Gamepad:
		return ThumbFamily
	case h.HasPad && !h.keySincePad:
		return ControllerFamily
	}
	return KeyboardFamily
}
