package widgets

import "fyne.io/fyne/v2"

const (
	lineTextSize, snugTextSize = 26, 20
	lineIcon                   = 30
	// A line's box is drawn this much lower than its target is high.
	lineAir = 8
)

// LineState is what a line can show, all at once.
type LineState struct{ Focused, Hovered, Pressed bool }

// Form is how a line suits the room that it has. Its card chooses.
type Form uint8

// The forms, from the roomiest.
const (
	// Roomy and Snug lines have their icon beside their words.
	Roomy Form = iota
	Snug
	// Stacked ones have it over them, and Bare ones also leave out a note that the icon can stand for.
	Stacked
	Bare
	// OnChart is for a landmark, which is a name under a part of the world.
	OnChart
)

func (f Form) tall() bool { return f >= Stacked }

// Line is a choice on a card. The stock button ignores Return and drops the focus when it is used.
type Line struct {
	Assembly
	KeyRelay
	// ID names the line in the trace.
	ID string
	// Choose is what taking the line does.
	Choose func()
	// Adjust, if set, moves the line's value down (-1) or up (1).
	Adjust func(by int)

	style   *Style
	state   LineState
	form    Form
	box     focusBox
	icon    *Emblem
	content lineContent
	// entry is set on a line that is typed in, and landmark on one that stands for a place.
	entry    *entry
	landmark *landmark
	// direction is the way that choosing moves a line's value.
	direction int
}

// lineContent is what a line has between its marker and its diamond.
type lineContent interface {
	Chip
	fyne.Accessible
	setForm(Form)
}

var (
	_ fyne.Focusable  = (*Line)(nil)
	_ fyne.Tabbable   = (*Line)(nil)
	_ fyne.Accessible = (*Line)(nil)
)

// NewLine returns a line with a label and, if it is not empty, a detail under it.
func NewLine(style *Style, id, label, detail string, choose func()) *Line {
	return newLine(style, id, newLineWords(style, label, detail), choose)
}

func newLine(style *Style, id string, content lineContent, choose func()) *Line {
	l := &Line{ID: id, Choose: choose, style: style, content: content, box: newFocusBox(style)}
	l.Assemble(l, append(l.box.parts(), content)...)
	return l
}

// WithIcon gives a new line an icon.
func (l *Line) WithIcon(icon Icon) *Line {
	l.icon = l.style.NewIcon(icon, l.style.Text)
	l.parts = append(l.parts, l.icon)
	return l
}

// SetForm is for a card's layout, which then sizes the line.
func (l *Line) SetForm(form Form) {
	if form == Bare && l.icon == nil {
		form = Stacked
	}
	l.form = form
	l.content.setForm(form)
}

// State returns the states that the line shows.
func (l *Line) State() LineState { return l.state }

func (l *Line) setState(state LineState) {
	if state != l.state {
		l.state = state
		l.Refresh()
	}
}

// takeAt answers a click or a touch. A line with a value goes down on its left and up on its right.
func (l *Line) takeAt(at fyne.Position) {
	switch {
	case l.entry != nil:
		l.entry.lift()
	case l.Adjust == nil:
		l.Choose()
	case at.X-l.Position().X < l.Size().Width/2:
		l.Adjust(-1)
	default:
		l.Adjust(1)
	}
}

// insets are the room on each side of the content.
func (l *Line) insets() (left, top, right float32) {
	left, right = 28, 42
	if l.form == Snug {
		left, right = 24, 36
	}
	switch {
	case l.form.tall() && l.icon != nil:
		return gap, lineIcon + 2, gap
	case l.form.tall():
		return 5, 0, 5
	case l.icon != nil:
		left += lineIcon + 1.5*gap
	}
	return left, 0, right
}

// Width implements [Chip]: it is that of the line with none of its words wrapped.
func (l *Line) Width() float32 {
	left, _, right := l.insets()
	width := l.content.Width()
	if words, is := l.content.(*lineWords); is {
		width = words.unwrapped()
	}
	return max(width+left+right, Target)
}

// LeastWidth is the least at which the line looks as it should.
func (l *Line) LeastWidth() float32 {
	left, _, right := l.insets()
	return max(l.content.Width()+left+right, Target)
}

// HeightFor implements [Block].
func (l *Line) HeightFor(width float32) float32 {
	left, top, right := l.insets()
	air := float32(2*lineAir + gap)
	if l.form.tall() {
		air = 2.5 * gap
	}
	return max(top+l.content.HeightFor(width-left-right)+air, Target)
}

// Arrange implements [Arranger].
func (l *Line) Arrange(size fyne.Size) {
	whole := Box{Width: size.Width, Height: size.Height}
	if l.form == OnChart {
		l.arrangeOnChart()
		return
	}
	left, top, right := l.insets()
	width := size.Width - left - right
	y := (size.Height - l.content.HeightFor(width) - top) / 2
	// Icons in a row stay level, whether their labels take one row or two.
	if l.form == Bare && l.icon != nil {
		const rowAndAHalf = 29
		y = min((size.Height-rowAndAHalf-top)/2, 2*y-gap/2)
	}
	PutBlock(l.content, left, y+top, width)
	box, icon := whole.Inset(2, lineAir), Around(left-1.5*gap-lineIcon/2, size.Height/2, lineIcon, lineIcon)
	if l.form.tall() {
		box, icon = whole.Inset(1, 0), Around(size.Width/2, y+lineIcon/2+2, lineIcon-2, lineIcon-2)
		box.Y, box.Height = box.Y+lineAir, box.Height-lineAir-1
	}
	l.box.show(l.state, box, l.form.tall())
	if l.icon != nil {
		icon.Put(l.icon)
	}
}

// AccessibilityLabel implements [fyne.Accessible].
func (l *Line) AccessibilityLabel() string { return l.content.AccessibilityLabel() }

// AccessibilityRole implements [fyne.Accessible].
func (*Line) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
