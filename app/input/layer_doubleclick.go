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

// doubleClickLayer takes the second half of a double click or tap whose first half changed the
// card. That half was aimed at what has gone.
type doubleClickLayer struct {
	at   fyne.Position
	left time.Duration
	// changes is the screen's count of them when the first half began.
	changes int
}

func (l *doubleClickLayer) take(e Event, now *State, _ *intents) bool {
	if e.Pointer == nil || !e.points() {
		return false
	}
	changed := now.Changes != l.changes
	switch {
	case e.Kind == Down && changed && l.left > 0 && l.isNear(e.Pointer.At):
		return true
	case e.Kind == Down, e.Kind == Up && !changed:
		*l = doubleClickLayer{at: e.Pointer.At, left: doubleTime, changes: now.Changes}
	}
	return false
}

func (l *doubleClickLayer) isNear(at fyne.Position) bool {
	offset := at.Subtract(l.at)
	return max(offset.X, -offset.X, offset.Y, -offset.Y) <= doubleReach
}

// tick counts a slow frame for little, since the second half has waited through it.
func (l *doubleClickLayer) tick(elapsed time.Duration) {
	l.left = max(l.left-min(elapsed, doubleTime/10), 0)
}
