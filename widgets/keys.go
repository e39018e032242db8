package widgets

import "fyne.io/fyne/v2"

// Keyboard is the one place that keys go, whichever widget has Fyne's focus.
type Keyboard interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	// TypedKey repeats on a desktop, and is all that a phone sends.
	TypedKey(*fyne.KeyEvent)
}

// KeyRelay makes a widget focusable. Fyne gives the focused widget every key and nothing
// bubbles, so each widget passes them all on, Tab included.
type KeyRelay struct{ Keyboard }

// FocusGained implements [fyne.Focusable]. The ring is drawn by whatever owns the widget.
func (KeyRelay) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (KeyRelay) FocusLost() {}

// TypedRune implements [fyne.Focusable]. Only an entry has a use for letters.
func (KeyRelay) TypedRune(rune) {}

// AcceptsTab implements [fyne.Tabbable].
func (KeyRelay) AcceptsTab() bool { return true }

// Focus gives a widget Fyne's focus. It steps there, because on a phone Canvas.Focus
// raises the soft keyboard and FocusNext does not.
func Focus(c fyne.Canvas, target fyne.Focusable) {
	var first fyne.Focusable
	for c.Focused() != target {
		c.FocusNext()
		if c.Focused() == first {
			return
		}
		if first == nil {
			first = c.Focused()
		}
	}
}
