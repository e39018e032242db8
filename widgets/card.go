package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Card is words and lines, with the focus ring on one of those. It is a plain container and
// not a widget, because screen readers do not look inside widgets.
type Card struct {
	// Layout, if set, is tried before a sheet.
	Layout Layout
	// Boxed sheets stand on a panel, since they lie over other widgets.
	Boxed bool
	// ReadFirst starts a tall card at its top, even if that leaves the ring below the screen.
	ReadFirst bool
	// OnTaken, if set, is called when a pointer takes a line or an arrow adjusts one.
	OnTaken func()

	root      *fyne.Container
	style     *Style
	panel     *Plate
	scrollBar *canvas.Rectangle
	heading   *Heading
	body      []Block
	lines     []*Line
	legend    *Flow

	plan   Plan
	pin    *cardPin
	scroll float32

	ring, hovered, pressed *Line
	drag                   *cardDrag
}

// NewCard returns a card with the ring on its first line.
func NewCard(style *Style, keyboard Keyboard, heading *Heading, body []Block, lines []*Line) *Card {
	c := &Card{
		style:     style,
		heading:   heading,
		body:      body,
		lines:     lines,
		ring:      lines[0],
		legend:    NewLegend(style, nil),
		panel:     style.NewPanel(cardRadius),
		scrollBar: NewPill(style.Quiet),
	}
	objects := []fyne.CanvasObject{c.panel, c.scrollBar, heading}
	for _, block := range body {
		objects = append(objects, block)
	}
	var signs []fyne.CanvasObject
	for _, line := range lines {
		line.Keyboard = keyboard
		objects = append(objects, line)
		if line.landmark != nil {
			signs = append(signs, line.landmark.sign)
		}
	}
	c.root = &fyne.Container{Layout: cardLayout{c}, Objects: append(append(objects, signs...), c.legend)}
	c.updateMarks()
	return c
}

// Object returns what to put on the canvas, at the size of the window.
func (c *Card) Object() *fyne.Container { return c.root }

// SetLegend replaces the hints at the foot, and leaves a press in progress alone.
func (c *Card) SetLegend(hints []Hint) {
	c.legend = NewLegend(c.style, hints)
	c.root.Objects[len(c.root.Objects)-1] = c.legend
	c.replan(c.plan.Screen)
	canvas.Refresh(c.root)
}

// TakeOverFrom takes over from the card that this one replaces. It keeps that card's width, and
// the ring where it was on screen, so that a line stays under the pointer that is changing it.
func (c *Card) TakeOverFrom(old *Card) {
	if old.hovered != nil {
		c.hovered = c.Line(old.hovered.ID)
	}
	if line := c.Line(old.ring.ID); line != nil {
		c.ring = line
		line.direction = old.ring.direction
	}
	if was := &old.plan; was.Screen == c.plan.Screen && len(old.lines) == len(c.lines) {
		c.pin = &cardPin{width: was.sheet.Width, columns: was.columns, form: was.form, top: old.ring.Position().Y, line: c.ring}
	}
	c.updateMarks()
	c.replan(c.plan.Screen)
}

// Line returns the line with an ID, or nil.
func (c *Card) Line(id string) *Line { return c.find(func(l *Line) bool { return l.ID == id }) }

func (c *Card) find(matches func(*Line) bool) *Line {
	if i := slices.IndexFunc(c.lines, matches); i >= 0 {
		return c.lines[i]
	}
	return nil
}

// Lines returns the lines in order.
func (c *Card) Lines() []*Line { return c.lines }

// Ring returns the focused line.
func (c *Card) Ring() *Line { return c.ring }

// RingTo moves the ring to the line with an ID, if there is one.
func (c *Card) RingTo(id string) {
	if line := c.Line(id); line != nil {
		c.moveRing(line)
	}
}

// Step moves the ring through the lines in order, and wraps at both ends.
func (c *Card) Step(by int) {
	count := len(c.lines)
	c.moveRing(c.lines[(slices.Index(c.lines, c.ring)+by+count)%count])
}

// StepSideways adjusts the focused line if it has a value, and otherwise moves the ring.
func (c *Card) StepSideways(by int) {
	if c.ring.Adjust != nil {
		c.notifyTaken()
		c.ring.Adjust(by)
	} else {
		c.Step(by)
	}
}

// Adjustable reports whether any line has a value that left and right change.
func (c *Card) Adjustable() bool {
	return slices.ContainsFunc(c.lines, func(l *Line) bool { return l.Adjust != nil })
}

// StepRow moves the ring to the nearest line a row up or down, and wraps. On a sheet it goes in order
// instead at the first and last rows, and wherever left and right are taken by values.
func (c *Card) StepRow(by int) {
	rows, row := c.plan.rows, c.focusedRow()+by
	if len(rows) < 2 || c.IsSheet() && (row < 0 || row >= len(rows) || c.Adjustable()) {
		c.Step(by)
		return
	}
	distance := func(line *Line) float32 { return abs(BoxOf(line).Middle().X - BoxOf(c.ring).Middle().X) }
	nearer := func(a, b *Line) int { return cmp.Compare(distance(a), distance(b)) }
	c.moveRing(slices.MinFunc(rows[(row+len(rows))%len(rows)], nearer))
}

// focusedRow is the index of the row that has the ring, or -1 before the card is laid out.
func (c *Card) focusedRow() int {
	return slices.IndexFunc(c.plan.rows, func(row []*Line) bool { return slices.Contains(row, c.ring) })
}

func (c *Card) notifyTaken() {
	if c.OnTaken != nil {
		c.OnTaken()
	}
}

func (c *Card) moveRing(line *Line) {
	c.ring = line
	c.ReadFirst = false
	c.updateMarks()
	c.revealRing()
}

func (c *Card) updateMarks() {
	for _, line := range c.lines {
		line.setState(LineState{Focused: line == c.ring, Hovered: line == c.hovered, Pressed: line == c.pressed})
	}
}
