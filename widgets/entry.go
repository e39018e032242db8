package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// These keys go on working the card, and the window.
var notTyped = []fyne.KeyName{
	fyne.KeyReturn, fyne.KeyEnter, fyne.KeyTab, fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, mobile.KeyBack,
	fyne.KeyF2, fyne.KeyF3, fyne.KeyF11,
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyAltLeft, desktop.KeyAltRight,
}

// entry is Fyne's own, so that the caret, selection, paste and the soft keyboard come with it.
type entry struct {
	widget.Entry
	line *Line
}

// entryBox gives the entry the style's colours and size of text.
type entryBox struct {
	Assembly
	textRole
	name   string
	entry  *entry
	themed *container.ThemeOverride
}

// NewEntryLine returns a line to type in. It keeps a text of at most so many letters up to date. Enter chooses it.
func NewEntryLine(style *Style, id, name string, text *string, mostLetters int, choose func()) *Line {
	e := &entry{}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.Text = *text
	e.CursorColumn = len([]rune(*text))
	e.OnChanged = func(typed string) {
		// The Space that opened the card may still be repeating.
		letters := []rune(strings.TrimLeft(typed, " "))
		if kept := string(letters[:min(len(letters), mostLetters)]); kept != typed {
			e.SetText(kept)
		}
		*text = e.Text
	}
	box := &entryBox{name: name, entry: e, themed: container.NewThemeOverride(e, style.Theme())}
	box.Assemble(box, box.themed)
	e.line = newLine(style, id, box, choose)
	e.line.entry = e
	return e.line
}

// Entry returns what should have Fyne's focus for the line to be typed in, or nil if it takes no typing.
func (l *Line) Entry() fyne.Focusable {
	if l.entry == nil {
		return nil
	}
	return l.entry
}

// Field returns the name of a line that is typed in, and what it holds.
func (l *Line) Field() (name, typed string, is bool) {
	box, is := l.content.(*entryBox)
	if !is {
		return "", "", false
	}
	return box.name, l.entry.Text, true
}

// SetTyped replaces what such a line holds.
func (l *Line) SetTyped(text string) {
	if l.entry != nil {
		l.entry.SetText(text)
	}
}

// IsTyped reports whether a key belongs to the entry that has the focus, and not to the card.
func IsTyped(key fyne.KeyName) bool { return !slices.Contains(notTyped, key) }

func (*entry) AcceptsTab() bool { return true }

func (*entry) Keyboard() mobile.KeyboardType { return mobile.SingleLineKeyboard }

func (e *entry) KeyDown(key *fyne.KeyEvent) {
	e.Entry.KeyDown(key)
	if slices.Contains(notTyped, key.Name) {
		e.line.KeyDown(key)
	}
}

// KeyUp passes on every release, since the key that opened the card may still be down.
func (e *entry) KeyUp(key *fyne.KeyEvent) {
	e.Entry.KeyUp(key)
	e.line.KeyUp(key)
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if slices.Contains(notTyped, key.Name) {
		e.line.TypedKey(key)
	} else {
		e.Entry.TypedKey(key)
	}
}

// pointAt says where in the entry a place in the window is. The [Surface] has taken the event that Fyne would have sent.
func (e *entry) pointAt(at fyne.Position) fyne.PointEvent {
	origin := e.line.Position().Add(e.line.content.Position())
	return fyne.PointEvent{Position: at.Subtract(origin), AbsolutePosition: at}
}

// press puts the caret under a pointer.
func (e *entry) press(at fyne.Position) {
	e.MouseDown(&desktop.MouseEvent{PointEvent: e.pointAt(at), Button: desktop.MouseButtonPrimary})
}

// selectTo selects from the press to a pointer.
func (e *entry) selectTo(from, to fyne.Position) {
	e.Dragged(&fyne.DragEvent{PointEvent: e.pointAt(to), Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
}

// lift brings back a phone's keyboard, which any touch sends away.
func (e *entry) lift() {
	e.DragEnd()
	ShowSoftKeyboard(true)
}

// ShowSoftKeyboard raises or lowers a phone's keyboard. Elsewhere it does nothing.
func ShowSoftKeyboard(shown bool) {
	switch phone, is := fyne.CurrentDevice().(mobile.Device); {
	case is && shown:
		phone.ShowVirtualKeyboardType(mobile.SingleLineKeyboard)
	case is:
		phone.HideVirtualKeyboard()
	}
}

func (*entryBox) setForm(Form) {}

// Width leaves room for a name.
func (*entryBox) Width() float32 { return 2 * Target }

func (b *entryBox) HeightFor(float32) float32 { return b.themed.MinSize().Height }

func (b *entryBox) Arrange(size fyne.Size) { b.themed.Resize(size) }

func (b *entryBox) AccessibilityLabel() string { return b.name + ": " + b.entry.Text }
