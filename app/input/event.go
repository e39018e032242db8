// Package input turns what devices do into what the player means. Devices add events to one [Queue],
// and each event goes down a [Stack] of layers until one takes it and gives its [Intent].
package input

import (
	"strconv"

	"firstlight/widgets"
)

// Kind is what a device did.
type Kind uint8

// The kinds.
const (
	// Down and Up are a button's. Lost ends a press or a hover whose release will never come.
	Down Kind = iota
	Up
	Lost
	Moved
	Scrolled
	// RawPressed is a press on a pad whose buttons are not known.
	RawPressed
	PadPlugged
	// PadLost is the unplugging of the pad that was last used.
	PadLost
	// FocusLost and FocusGained are the window's.
	FocusLost
	FocusGained
	// ItemUsed is a screen reader's use of the mirror.
	ItemUsed
)

// Event is one thing that a device did.
type Event struct {
	Kind   Kind
	Button Button
	// Pointer is set for the mouse and fingers.
	Pointer *widgets.Pointer
	// Scroll is in points.
	Scroll float32
	Raw    *RawPress
	Use    *ItemUse
}

// ItemUse is something done to an item of the screen's mirror. It is its own intent.
type ItemUse struct {
	Verb ItemVerb
	Item string
	// Typed is all that a field now holds.
	Typed string
}

// ItemVerb is what was done.
type ItemVerb uint8

// The verbs.
const (
	PressItem ItemVerb = iota
	FocusItem
	TypeInItem
)

func pointerEvent(kind Kind, p widgets.Pointer) Event {
	button := LeftMouse
	switch p.Kind {
	case widgets.RightMouse:
		button = RightMouse
	case widgets.Finger:
		button = Button{Screen, strconv.Itoa(p.ID)}
	case widgets.LeftMouse:
	}
	return Event{Kind: kind, Button: button, Pointer: &p}
}

// points reports whether the event is aimed at a place. The right button is a button like any key.
func (e Event) points() bool { return e.Kind == Scrolled || e.Pointer != nil && e.Button != RightMouse }

// SendTo gives a pointer's event to a card or a board.
func (e Event) SendTo(target widgets.PointerHandler) {
	switch e.Kind {
	case Down:
		target.PointerDown(*e.Pointer)
	case Up:
		target.PointerUp(*e.Pointer)
	case Lost:
		target.PointerLost(*e.Pointer)
	case Moved:
		target.PointerMoved(*e.Pointer)
	case Scrolled:
		target.Scrolled(e.Scroll)
	default:
	}
}
