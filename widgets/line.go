package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const (
	lineTextSize = 26
	lineRadius   = 14
	tallPad      = 12
	// The insets leave room for the edge marker and the diamond.
	lineLeft, lineRight = 28, 40

	markerLength, markerWidth = 48, 5
	diamondSize               = 18
	// A pressed line shrinks by this much on every side.
	pressedInset = 3
)

// LineState is what a line can show, all at once.
type LineState struct{ Focused, Hovered, Pressed bool }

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
	plate   *Plate
	marker  *canvas.Rectangle
	diamond *canvas.RegularPolygon
	content lineContent
	// entry is set on a line that is typed in.
	entry *entry
	// direction is the way that choosing moves a line's value.
	direction int
	// tall lines give their content the whole width, and have the marker and the diamond at their foot.
	tall bool
}

// lineContent is what a line has between its marker and its diamond.
type lineContent interface {
	Chip
	fyne.Accessible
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
	l := &Line{
		ID:      id,
		Choose:  choose,
		style:   style,
		content: content,
		plate:   NewPlate(style.Line, lineRadius),
		marker:  NewPill(style.Gold),
		diamond: newDiamond(style.Gold),
	}
	l.Assemble(l, l.plate, l.marker, l.diamond, content)
	return l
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

// minWidth is the least at which the line looks as it should.
func (l *Line) minWidth() float32 { return max(l.content.Width()+lineLeft+lineRight, Target) }

// HeightFor implements [Block].
func (l *Line) HeightFor(width float32) float32 {
	if l.tall {
		return l.content.HeightFor(width-2*tallPad) + 4*gap
	}
	return max(l.content.HeightFor(width-lineLeft-lineRight)+3*gap, Target)
}

// Arrange implements [Arranger].
func (l *Line) Arrange(size fyne.Size) {
	l.plate.Edged(l.style.Edge, 1)
	l.plate.Fill = l.style.Line
	var inset float32
	switch {
	case l.state.Pressed:
		l.plate.Fill = l.style.Pressed
		inset = pressedInset
	case l.state.Hovered:
		l.plate.Fill = l.style.Hovered
	case l.state.Focused:
		l.plate.Fill = l.style.Focused
	}
	if l.state.Focused {
		l.plate.Edged(l.style.Gold, highlightWidth)
	}
	l.marker.Hidden = !l.state.Focused
	l.diamond.Hidden = !l.state.Focused

	Put(l.plate, inset, inset, size.Width-2*inset, size.Height-2*inset)
	if l.tall {
		Put(l.marker, tallPad, size.Height-(tallPad+markerWidth), markerLength, markerWidth)
		Put(l.diamond, size.Width-(tallPad+diamondSize), size.Height-27, diamondSize, diamondSize)
		PutBlock(l.content, tallPad, gap, size.Width-2*tallPad)
		return
	}
	middle := size.Height / 2
	width := size.Width - lineLeft - lineRight
	Put(l.marker, 11, middle-markerLength/2, markerWidth, markerLength)
	Put(l.diamond, size.Width-32, middle-diamondSize/2, diamondSize, diamondSize)
	PutBlock(l.content, lineLeft, middle-l.content.HeightFor(width)/2, width)
}

// AccessibilityLabel implements [fyne.Accessible].
func (l *Line) AccessibilityLabel() string { return l.content.AccessibilityLabel() }

// AccessibilityRole implements [fyne.Accessible].
func (*Line) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
