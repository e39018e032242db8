package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// A press that travels farther than this is a scroll, and takes no line.
const slop = 14

// Card is a panel of lines with the focus ring on one of them. It is a plain container and
// not a widget, because screen readers do not look inside widgets.
type Card struct {
	// OnRing is called when the ring moves.
	OnRing func(*Line)

	root         *fyne.Container
	style        *Style
	panel, thumb *canvas.Rectangle
	head         []Block
	lines        []*Line
	legend       Block

	plan   cardPlan
	scroll float32

	ring, hovered, pressed *Line
	drag                   *cardDrag
}

type cardDrag struct {
	start     fyne.Position
	lastY     float32
	scrolling bool
}

// NewCard returns a card with the ring on its first line.
func NewCard(style *Style, keyboard Keyboard, head []Block, lines []*Line, hints []Hint) *Card {
	c := &Card{
		style: style, head: head, lines: lines, ring: lines[0], legend: NewLegend(style, hints),
		panel: style.NewPanel(24), thumb: newPill(style.Quiet),
	}
	c.root = &fyne.Container{Layout: cardLayout{c}, Objects: []fyne.CanvasObject{c.panel, c.thumb}}
	for _, block := range head {
		c.root.Objects = append(c.root.Objects, block)
	}
	for _, line := range lines {
		line.Keyboard = keyboard
		c.root.Objects = append(c.root.Objects, line)
	}
	c.root.Objects = append(c.root.Objects, c.legend)
	c.mark()
	return c
}

// Object returns what to put on the canvas, at the size of the window.
func (c *Card) Object() *fyne.Container { return c.root }

// Lines returns the lines in order.
func (c *Card) Lines() []*Line { return c.lines }

// Ring returns the focused line.
func (c *Card) Ring() *Line { return c.ring }

// RingTo moves the ring to the line with an ID, if there is one.
func (c *Card) RingTo(id string) {
	if i := slices.IndexFunc(c.lines, func(l *Line) bool { return l.ID == id }); i >= 0 {
		c.moveRing(c.lines[i])
	}
}

// Step moves the ring through the lines in order, and wraps at both ends.
func (c *Card) Step(by int) {
	count := len(c.lines)
	c.moveRing(c.lines[(slices.Index(c.lines, c.ring)+by+count)%count])
}

// StepRow moves the ring to the nearest line a row up or down. In the first and last rows it
// goes on in order, and so wraps.
func (c *Card) StepRow(by int) {
	row := slices.IndexFunc(c.plan.rows, func(r cardRow) bool { return slices.Contains(r.lines, c.ring) }) + by
	if row < 0 || row >= len(c.plan.rows) {
		c.Step(by)
		return
	}
	here, there := c.plan.rows[row-by].lines, c.plan.rows[row].lines
	c.moveRing(there[slices.Index(here, c.ring)*len(there)/len(here)])
}

func (c *Card) moveRing(line *Line) {
	moved := line != c.ring
	c.ring = line
	c.mark()
	c.revealRing()
	if moved && c.OnRing != nil {
		c.OnRing(line)
	}
}

func (c *Card) mark() {
	for _, line := range c.lines {
		line.setMarks(Marks{Focused: line == c.ring, Hovered: line == c.hovered, Pressed: line == c.pressed})
	}
}

func (c *Card) lineAt(at fyne.Position) *Line {
	if i := slices.IndexFunc(c.lines, func(l *Line) bool { return Holds(l, at) }); i >= 0 {
		return c.lines[i]
	}
	return nil
}

// PointerDown implements [Pointing].
func (c *Card) PointerDown(p Pointer) {
	c.pressed, c.drag = c.lineAt(p.At), &cardDrag{start: p.At, lastY: p.At.Y}
	c.mark()
}

// PointerMoved implements [Pointing].
func (c *Card) PointerMoved(p Pointer) {
	if drag := c.drag; drag != nil {
		travel := p.At.Y - drag.start.Y
		if drag.scrolling = drag.scrolling || (c.Overflows() && max(travel, -travel) > slop); drag.scrolling {
			c.pressed = nil
			c.Scrolled(drag.lastY - p.At.Y)
			drag.lastY = p.At.Y
		}
	}
	c.hovered = c.lineAt(p.At)
	c.mark()
}

// PointerUp implements [Pointing]. It takes the line that was pressed, if it is still on it.
func (c *Card) PointerUp(p Pointer) {
	taken := c.pressed
	c.pressed, c.drag = nil, nil
	c.mark()
	if taken != nil && taken == c.lineAt(p.At) {
		c.moveRing(taken)
		taken.Choose()
	}
}

// PointerLeft implements [Pointing].
func (c *Card) PointerLeft() {
	c.hovered, c.pressed, c.drag = nil, nil, nil
	c.mark()
}

// Scrolled implements [Pointing].
func (c *Card) Scrolled(points float32) { c.scrollTo(c.scroll + points) }
