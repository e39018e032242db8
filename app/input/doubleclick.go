package input

import (
	"time"

	"fyne.io/fyne/v2"
)

// A press this soon after a click, and this near to it, is the second half of a double one.
const (
	doubleTime  = 500 * time.Millisecond
	doubleReach = 48
)

// DoubleClicks tells the second half of a double click or tap whose first half changed the screen.
// That half was aimed at what has gone.
type DoubleClicks struct {
	at   fyne.Position
	left time.Duration
	// changed is set once the screen is no longer the one that was clicked.
	changed bool
}

// Clicked notes a pointer going down or coming up.
func (d *DoubleClicks) Clicked(at fyne.Position) { *d = DoubleClicks{at: at, left: doubleTime} }

// ScreenChanged notes that a card has gone up or come down.
func (d *DoubleClicks) ScreenChanged() { d.changed = true }

// Tick lets the last click age. A slow frame counts for little, since the second half has waited through it.
func (d *DoubleClicks) Tick(elapsed time.Duration) { d.left -= min(elapsed, doubleTime/10) }

// IsSecondHalf reports whether a press is to be ignored.
func (d *DoubleClicks) IsSecondHalf(at fyne.Position) bool {
	offset := at.Subtract(d.at)
	return d.changed && d.left > 0 && max(offset.X, -offset.X, offset.Y, -offset.Y) <= doubleReach
}
