package widgets

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// PointerKind is what touches the screen.
type PointerKind uint8

// The kinds.
const (
	LeftMouse PointerKind = iota
	RightMouse
	Finger
)

// Pointer is a mouse button or a finger, at a place in the window.
type Pointer struct {
	Kind PointerKind
	// ID tells fingers apart, and stays the same from a touch to its release.
	ID int
	At fyne.Position
}

// TapSlop is how far a press may travel and still be a tap.
const TapSlop = 14

// Is reports whether two events are of the same finger or button.
func (p Pointer) Is(other Pointer) bool { return p.Kind == other.Kind && p.ID == other.ID }

// Lift is how far above the real touch a phone has reported it.
func (p Pointer) Lift() float32 {
	if p.Kind == Finger && (runtime.GOOS == "android" || runtime.GOOS == "ios") {
		return 8
	}
	return 0
}

// PointerHandler is the one place that the mouse and fingers go.
type PointerHandler interface {
	PointerDown(Pointer)
	PointerMoved(Pointer)
	PointerUp(Pointer)
	// PointerLost ends a hover or a press without acting on it.
	PointerLost(Pointer)
	Scrolled(points float32)
}

// Surface is an invisible sheet over the window that takes every pointer. Fyne sends a release
// to whatever is under it at the time, so only one shared target sees whole gestures.
// It holds Fyne's focus while no card does.
type Surface struct {
	Assembly
	KeyRelay
	pointing PointerHandler
	fingers  []Pointer
	touches  int
	// first is the ID of the last finger that came down with the system's number 0.
	first int
}

var (
	_ desktop.Mouseable = (*Surface)(nil)
	_ desktop.Hoverable = (*Surface)(nil)
	_ desktop.Keyable   = (*Surface)(nil)
	_ fyne.Scrollable   = (*Surface)(nil)
	_ mobile.Touchable  = (*Surface)(nil)
	_ mobile.Movable    = (*Surface)(nil)
)

// NewSurface returns a surface that passes on all that it gets.
func NewSurface(keyboard Keyboard, pointing PointerHandler) *Surface {
	s := &Surface{KeyRelay: KeyRelay{keyboard}, pointing: pointing}
	s.Assemble(s)
	return s
}

// Arrange implements [Arranger].
func (*Surface) Arrange(fyne.Size) {}

// MouseDown implements [desktop.Mouseable].
func (s *Surface) MouseDown(e *desktop.MouseEvent) {
	if pointer, used := mousePointer(e); used {
		s.pointing.PointerDown(pointer)
	}
}

// MouseUp implements [desktop.Mouseable].
func (s *Surface) MouseUp(e *desktop.MouseEvent) {
	if pointer, used := mousePointer(e); used {
		s.pointing.PointerUp(pointer)
	}
}

// MouseIn implements [desktop.Hoverable].
func (s *Surface) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (s *Surface) MouseMoved(e *desktop.MouseEvent) { s.pointing.PointerMoved(Pointer{At: e.Position}) }

// MouseOut implements [desktop.Hoverable].
func (s *Surface) MouseOut() { s.pointing.PointerLost(Pointer{}) }

// Scrolled implements [fyne.Scrollable].
func (s *Surface) Scrolled(e *fyne.ScrollEvent) { s.pointing.Scrolled(-e.Scrolled.DY) }

func mousePointer(e *desktop.MouseEvent) (pointer Pointer, used bool) {
	if e.Button == desktop.MouseButtonSecondary {
		return Pointer{Kind: RightMouse, At: e.Position}, true
	}
	return Pointer{Kind: LeftMouse, At: e.Position}, e.Button == desktop.MouseButtonPrimary
}

// TouchDown implements [mobile.Touchable].
func (s *Surface) TouchDown(e *mobile.TouchEvent) {
	// A number is given out again only when its finger has gone, which a cancelled touch never reports.
	if stale := slices.IndexFunc(s.fingers, func(f Pointer) bool { return f.ID == s.first }); stale >= 0 && e.ID == 0 {
		s.remove(stale, s.pointing.PointerLost)
	}
	s.touches++
	if e.ID == 0 {
		s.first = s.touches
	}
	finger := Pointer{Kind: Finger, ID: s.touches, At: e.Position}
	s.fingers = append(s.fingers, finger)
	s.pointing.PointerDown(finger)
}

// TouchMoved implements [mobile.Movable].
func (s *Surface) TouchMoved(e *mobile.TouchEvent) {
	if i := s.follow(e); i >= 0 {
		s.pointing.PointerMoved(s.fingers[i])
	}
}

// TouchUp implements [mobile.Touchable].
func (s *Surface) TouchUp(e *mobile.TouchEvent) { s.lift(e, s.pointing.PointerUp) }

// TouchCancel implements [mobile.Touchable].
func (s *Surface) TouchCancel(e *mobile.TouchEvent) { s.lift(e, s.pointing.PointerLost) }

// Forget loses every pointer. Phones do not report the touches that the system takes away.
func (s *Surface) Forget() {
	for _, finger := range append(s.fingers, Pointer{}) {
		s.pointing.PointerLost(finger)
	}
	s.fingers = s.fingers[:0]
}

func (s *Surface) lift(e *mobile.TouchEvent, report func(Pointer)) {
	if i := s.follow(e); i >= 0 {
		s.remove(i, report)
	}
}

func (s *Surface) remove(i int, report func(Pointer)) {
	finger := s.fingers[i]
	s.fingers = slices.Delete(s.fingers, i, i+1)
	report(finger)
}

// follow moves the nearest finger to an event, because iOS renumbers fingers whenever one lifts.
// It returns that finger's index, or -1 if none is down.
func (s *Surface) follow(e *mobile.TouchEvent) int {
	nearest, least := -1, float32(0)
	for i, finger := range s.fingers {
		offset := finger.At.Subtract(e.Position)
		if distance := offset.X*offset.X + offset.Y*offset.Y; nearest < 0 || distance <= least {
			nearest, least = i, distance
		}
	}
	if nearest >= 0 {
		s.fingers[nearest].At = e.Position
	}
	return nearest
}
