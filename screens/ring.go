package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
)

// Ring is the focus on a HUD's controls. Tab moves it, and in one-switch play it steps by itself.
// The shell adds the pause pip as its last stop, and draws it.
type Ring struct {
	Stops []RingStop
	// Live reports whether there is a move to make. Until then the ring does not step by itself.
	Live func() bool

	at int
	// moved is set from a step until the ring next rests.
	moved   bool
	wasLive bool
}

// RingStop is a place for the ring, and what choosing it presses.
type RingStop struct {
	Action game.Action
	// Control is what the ring surrounds. It is nil for a stop that is a set of pieces in the world:
	// the rules then move their own ring on with Next, for as long as HasMore.
	Control RingControl
	Next    game.Action
	HasMore func() bool
}

// RingControl is a widget that can have the focus, and be named aloud.
type RingControl interface {
	fyne.CanvasObject
	fyne.Focusable
	fyne.Accessible
}

// Step moves the ring forwards (1) or back (-1), and names where it comes to.
func (r *Ring) Step(by int, out *Commands) {
	if stop := r.Stop(); stop.Control != nil || by < 0 || !r.Live() || !stop.HasMore() {
		r.leaveStop(by)
	}
	r.moved = true
	if stop := r.Stop(); stop.Control != nil {
		out.Push(Tell{stop.Control.AccessibilityLabel()})
	} else {
		out.Push(Press{game.Press{Action: stop.Next}})
	}
}

// leaveStop passes over hidden controls.
func (r *Ring) leaveStop(by int) {
	for range r.Stops {
		r.at = (r.at + by + len(r.Stops)) % len(r.Stops)
		if control := r.Stop().Control; control == nil || control.Visible() {
			return
		}
	}
}

// Stop returns the one that has the ring.
func (r *Ring) Stop() RingStop { return r.Stops[r.at] }

// Control returns the control that the ring has been moved to, or nil.
func (r *Ring) Control() RingControl {
	if !r.moved {
		return nil
	}
	return r.Stop().Control
}

// Rest puts the ring back on its first stop.
func (r *Ring) Rest() {
	r.at = 0
	r.moved = false
}

// Update rests the ring when a move has been made, so that the next starts from the same place.
func (r *Ring) Update() {
	live := r.Live()
	if r.wasLive && !live {
		r.Rest()
	}
	r.wasLive = live
}
