package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/game"
	"firstlight/widgets"
)

// Queue is the events of every device, in order. It is where Fyne's keys and pointers are sent.
type Queue struct {
	game.Queue[Event]
	// Layout may be nil, and then keys go by the names that Fyne gives.
	Layout Layout
	// Phone is set where keys are only typed, and never go down or up.
	Phone bool
	shift bool
}

var (
	_ widgets.Keyboard       = (*Queue)(nil)
	_ widgets.PointerHandler = (*Queue)(nil)
)

// ListenTo catches the keys that arrive after a click has left no widget focused.
func (q *Queue) ListenTo(canvas fyne.Canvas) {
	canvas.SetOnTypedKey(q.TypedKey)
	if keyed, has := canvas.(desktop.Canvas); has {
		keyed.SetOnKeyDown(q.KeyDown)
		keyed.SetOnKeyUp(q.KeyUp)
	}
}

// KeyDown implements [widgets.Keyboard]. It never repeats.
func (q *Queue) KeyDown(e *fyne.KeyEvent) {
	name := q.nameOf(e)
	q.shift = q.shift || isShift(name)
	if name == fyne.KeyTab && q.shift {
		name = ShiftTab
	}
	if name != fyne.KeyUnknown {
		q.Push(Event{Kind: Down, Button: Key(name)})
	}
}

// KeyUp implements [widgets.Keyboard].
func (q *Queue) KeyUp(e *fyne.KeyEvent) {
	name := q.nameOf(e)
	q.shift = q.shift && !isShift(name)
	if name == fyne.KeyTab {
		q.Push(Event{Kind: Up, Button: Key(ShiftTab)})
	}
	q.Push(Event{Kind: Up, Button: Key(name)})
}

// TypedKey implements [widgets.Keyboard]. Android's Back, and all of a phone's keys, arrive only this way.
func (q *Queue) TypedKey(e *fyne.KeyEvent) {
	switch {
	case e.Name == mobile.KeyBack:
		q.tap(SystemBack)
	case q.Phone:
		q.tap(Key(e.Name))
	}
}

func (q *Queue) tap(button Button) {
	q.Push(Event{Kind: Down, Button: button})
	q.Push(Event{Kind: Up, Button: button})
}

// PointerDown implements [widgets.PointerHandler].
func (q *Queue) PointerDown(p widgets.Pointer) { q.Push(pointerEvent(Down, p)) }

// PointerMoved implements [widgets.PointerHandler].
func (q *Queue) PointerMoved(p widgets.Pointer) { q.Push(pointerEvent(Moved, p)) }

// PointerUp implements [widgets.PointerHandler].
func (q *Queue) PointerUp(p widgets.Pointer) { q.Push(pointerEvent(Up, p)) }

// PointerLost implements [widgets.PointerHandler].
func (q *Queue) PointerLost(p widgets.Pointer) { q.Push(pointerEvent(Lost, p)) }

// Scrolled implements [widgets.PointerHandler].
func (q *Queue) Scrolled(points float32) { q.Push(Event{Kind: Scrolled, Scroll: points}) }

// LoseFocus also lets go of Shift, whose release another window may get.
func (q *Queue) LoseFocus() {
	q.shift = false
	q.Push(Event{Kind: FocusLost})
}

// DropPresses forgets those that wait, when the screen that they were meant for has gone. Releases still count.
func (q *Queue) DropPresses() { q.DeleteFunc(func(e Event) bool { return e.Kind == Down }) }

// nameOf goes by a key's place, because its name changes with the layout and is empty in some.
func (q *Queue) nameOf(e *fyne.KeyEvent) fyne.KeyName {
	if q.Layout != nil {
		if name, known := q.Layout.KeyAt(e.Physical.ScanCode); known {
			return name
		}
	}
	return e.Name
}

func isShift(name fyne.KeyName) bool {
	return name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight
}
