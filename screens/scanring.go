package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
)

// ScanRing is the ring that steps by itself through a HUD's controls in one-switch play.
type ScanRing struct {
	// Halo is for the HUD to put over its controls.
	Halo  widgets.Halo
	Stops []ScanStop
	// Live reports whether there is anything to choose. Until then the ring rests on the first stop.
	Live func() bool

	at int
}

// ScanStop is a place for the ring, and what choosing it presses.
type ScanStop struct {
	Action game.Action
	// Control is what the halo surrounds. It is nil for a stop that is a set of pieces in the world:
	// the rules then move their own ring on with Next, for as long as HasMore.
	Control ScannedControl
	Next    game.Action
	HasMore func() bool
}

// ScannedControl is a widget that can be named aloud.
type ScannedControl interface {
	fyne.CanvasObject
	fyne.Accessible
}

// Step moves the ring on, and names where it comes to.
func (r *ScanRing) Step(out *Commands) {
	if !r.Live() {
		return
	}
	if stop := r.Stop(); stop.Control != nil || !stop.HasMore() {
		r.at = (r.at + 1) % len(r.Stops)
	}
	if stop := r.Stop(); stop.Control != nil {
		out.Push(Tell{stop.Control.AccessibilityLabel()})
	} else {
		out.Push(Press{game.Press{Action: stop.Next}})
	}
}

// Stop returns the one that has the ring.
func (r *ScanRing) Stop() ScanStop { return r.Stops[r.at] }

// Update is called by the shell in every frame. The halo is hidden under a card.
func (r *ScanRing) Update(oneSwitch, underCard bool) {
	live := oneSwitch && r.Live()
	if !live {
		r.at = 0
	}
	if control := r.Stop().Control; live && !underCard && control != nil {
		r.Halo.Surround(control)
	} else {
		r.Halo.Surround(nil)
	}
}
