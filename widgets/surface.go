package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Tip is what touches the screen.
type Tip uint8

// The tips.
const (
	LeftMouse Tip = iota
	RightMouse
)

// Pointer is a mouse button at a place in the window.
type Pointer struct {
	Tip Tip
	At  fyne.Position
}

// Pointing is the one place that the mouse goes.
type Pointing interface {
	PointerDown(Pointer)
	PointerMoved(Pointer)
	PointerUp(Pointer)
	// PointerLeft ends any hover and any press, without acting on it.
	PointerLeft()
	Scrolled(points float32)
}

// Surface is an invisible sheet over the window that takes every pointer. Fyne sends a release
// to whatever is under it at the time, so only one shared target sees whole gestures.
// It holds Fyne's focus while no card does.
type Surface struct {
	Assembly
	keyRelay
	pointing Pointing
}

var (
	_ desktop.Mouseable = (*Surface)(nil)
	_ desktop.Hoverable = (*Surface)(nil)
	_ desktop.Keyable   = (*Surface)(nil)
	_ fyne.Scrollable   = (*Surface)(nil)
)

// NewSurface returns a surface that passes on all that it gets.
func NewSurface(keyboard Keyboard, pointing Pointing) *Surface {
	s := &Surface{keyRelay: keyRelay{keyboard}, pointing: pointing}
	s.Assemble(s)
	return s
}

// Arrange implements [Arranger].
func (*Surface) Arrange(fyne.Size) {}

// MouseDown implements [desktop.Mouseable].
func (s *Surface) MouseDown(e *desktop.MouseEvent) { s.pointing.PointerDown(mousePointer(e)) }

// MouseUp implements [desktop.Mouseable].
func (s *Surface) MouseUp(e *desktop.MouseEvent) { s.pointing.PointerUp(mousePointer(e)) }

// MouseIn implements [desktop.Hoverable].
func (s *Surface) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (s *Surface) MouseMoved(e *desktop.MouseEvent) { s.pointing.PointerMoved(mousePointer(e)) }

// MouseOut implements [desktop.Hoverable].
func (s *Surface) MouseOut() { s.pointing.PointerLeft() }

// Scrolled implements [fyne.Scrollable].
func (s *Surface) Scrolled(e *fyne.ScrollEvent) { s.pointing.Scrolled(-e.Scrolled.DY) }

func mousePointer(e *desktop.MouseEvent) Pointer {
	if e.Button == desktop.MouseButtonSecondary {
		return Pointer{Tip: RightMouse, At: e.Position}
	}
	return Pointer{Tip: LeftMouse, At: e.Position}
}
