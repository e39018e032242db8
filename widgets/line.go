package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const (
	lineText   = 26
	lineRadius = 14
	// The insets leave room for the edge marker and the diamond.
	lineLeft, lineRight = 28, 40
)

// Marks are the states that a line can show at once.
type Marks struct{ Focused, Hovered, Pressed bool }

// Line is a choice on a card. The stock button ignores Return and drops the focus when it is used.
type Line struct {
	Assembly
	keyRelay
	// ID names the line in the trace.
	ID string
	// Choose is what taking the line does.
	Choose func()

	style         *Style
	marks         Marks
	plate, marker *canvas.Rectangle
	diamond       *canvas.RegularPolygon
	label, detail *Label
}

var (
	_ fyne.Focusable  = (*Line)(nil)
	_ fyne.Tabbable   = (*Line)(nil)
	_ fyne.Accessible = (*Line)(nil)
)

// NewLine returns a line with a label and, if it is not empty, a detail under it.
func NewLine(style *Style, id, label, detail string, choose func()) *Line {
	l := &Line{
		ID: id, Choose: choose, style: style,
		plate:   &canvas.Rectangle{CornerRadius: lineRadius},
		marker:  newPill(style.Gold),
		diamond: newDiamond(style.Gold),
		label:   NewLabel(style.Plain(lineText, style.Text), label),
		detail:  NewLabel(style.Plain(17, style.Quiet), detail),
	}
	l.Assemble(l, l.plate, l.marker, l.diamond, l.label, l.detail)
	return l
}

// Marks returns the states that the line shows.
func (l *Line) Marks() Marks { return l.marks }

func (l *Line) setMarks(marks Marks) {
	if marks != l.marks {
		l.marks = marks
		l.Refresh()
	}
}

// width is what the label needs to stay on one row.
func (l *Line) width() float32 { return max(l.label.Width()+lineLeft+lineRight, Target) }

// HeightFor implements [Block].
func (l *Line) HeightFor(width float32) float32 {
	return max(l.textHeight(width)+3*gap, Target)
}

func (l *Line) textHeight(width float32) float32 {
	width -= lineLeft + lineRight
	return l.label.HeightFor(width) + l.detail.HeightFor(width)
}

// Arrange implements [Arranger].
func (l *Line) Arrange(size fyne.Size) {
	l.plate.FillColor, l.plate.StrokeColor, l.plate.StrokeWidth = l.style.Line, l.style.Edge, 1
	var sink float32
	switch {
	case l.marks.Pressed:
		l.plate.FillColor, sink = l.style.Pressed, 3
	case l.marks.Hovered:
		l.plate.FillColor = l.style.Hovered
	case l.marks.Focused:
		l.plate.FillColor = l.style.Focused
	}
	if l.marks.Focused {
		l.plate.StrokeColor, l.plate.StrokeWidth = l.style.Gold, 3
	}
	l.marker.Hidden, l.diamond.Hidden = !l.marks.Focused, !l.marks.Focused

	middle := size.Height / 2
	Put(l.plate, sink, sink, size.Width-2*sink, size.Height-2*sink)
	Put(l.marker, 11, middle-24, 5, 48)
	Put(l.diamond, size.Width-34, middle-9, 18, 18)
	top, width := middle-l.textHeight(size.Width)/2, size.Width-lineLeft-lineRight
	top += PutBlock(l.label, lineLeft, top, width)
	PutBlock(l.detail, lineLeft, top, width)
}

// AccessibilityLabel implements [fyne.Accessible].
func (l *Line) AccessibilityLabel() string {
	if l.detail.Text() == "" {
		return l.label.Text()
	}
	return l.label.Text() + ": " + l.detail.Text()
}

// AccessibilityRole implements [fyne.Accessible].
func (*Line) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
