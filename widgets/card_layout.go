package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/widgets/scene"
)

// A screen with a side shorter than this gets tighter spacing.
const roomySide = 560

// Cramped reports whether a screen is a phone's, where headings should be smaller.
func Cramped(screen fyne.Size) bool { return min(screen.Width, screen.Height) < roomySide }

// Layout places a card's parts among the world. Where it reports that they do not fit, the card is a sheet instead.
type Layout func(*Plan) (fits bool)

// Plan is a card's parts, and where they go before any scrolling.
type Plan struct {
	Screen  fyne.Size
	Heading *Heading
	Body    []Block
	Lines   []*Line
	Legend  *Flow
	// Enlarged is set for a player who has asked for larger text, and would rather scroll than lose words.
	Enlarged bool

	// Free is the part of the screen that is left for the world's subject.
	Free Box
	// Shades darken the world where words stand on it.
	Shades []Shade

	places []placement
	// rows are from the top of the screen.
	rows [][]*Line
	// sheet is zero unless the card is one. It may run off the foot of the screen.
	sheet   Box
	margin  float32
	columns int
	form    Form
	// ragged is set if some line is wider than a column.
	ragged bool
}

type placement struct {
	object fyne.CanvasObject
	box    Box
}

// Side is an edge of the screen.
type Side uint8

// The sides.
const (
	Top Side = iota
	Bottom
	Left
	Right
)

// Shade covers the screen from one side to a depth, and fades out beyond that.
type Shade struct {
	From  Side
	Depth float32
	// A faint one is for a world that is dark there already. An unneeded one is only for words that cannot rely on that.
	Faint, Unneeded bool
}

// Put places an object.
func (p *Plan) Put(object fyne.CanvasObject, box Box) {
	p.places = append(p.places, placement{object, box})
}

// Stack places blocks one under another in a column, and returns where they end.
func (p *Plan) Stack(left, top, width float32, blocks ...Block) (bottom float32) {
	for _, block := range blocks {
		if height := block.HeightFor(width); height > 0 {
			p.Put(block, Box{X: left, Y: top, Width: width, Height: height})
			top += height + gap
		}
	}
	return top - gap
}

// StackHeight is how much Stack would take.
func StackHeight(width float32, blocks ...Block) float32 {
	return max(new(Plan).Stack(0, 0, width, blocks...), 0)
}

// AddRow says that some lines stand abreast, under those of the last call, for the arrows' sake.
func (p *Plan) AddRow(lines ...*Line) {
	if len(lines) > 0 {
		p.rows = append(p.rows, lines)
	}
}

// JoinRow adds a line to the last row.
func (p *Plan) JoinRow(line *Line) {
	last := &p.rows[len(p.rows)-1]
	*last = append(slices.Clone(*last), line)
}

// Row places lines abreast in a box. It shares out any spare width, and makes up a lack by wrapping their details.
// It reports whether they fit.
func (p *Plan) Row(box Box, lines ...*Line) (fits bool) {
	spare, slack := box.Width-RowWidth(lines...), float32(0)
	for _, line := range lines {
		slack += line.Width() - line.LeastWidth()
	}
	fits = spare+slack >= -0.01
	for _, line := range lines {
		width := line.Width() + spare/float32(len(lines))
		if spare < 0 && slack > 0 {
			width = line.Width() + spare*(line.Width()-line.LeastWidth())/slack
		}
		fits = fits && line.HeightFor(width) <= box.Height
		p.Put(line, Box{X: box.X, Y: box.Y, Width: width, Height: box.Height})
		box.X += width
	}
	p.AddRow(lines...)
	return fits
}

// FitInRow reports whether Row would fit some lines into a width, at the height of a target.
func FitInRow(width float32, lines ...*Line) bool {
	return new(Plan).Row(Box{Width: width, Height: Target}, lines...)
}

// RowWidth is the least that a row of lines takes.
func RowWidth(lines ...*Line) (width float32) {
	for _, line := range lines {
		width += line.Width()
	}
	return width
}

// SetForms gives lines the first of some forms in which they fit a width, or else the last.
func SetForms(lines []*Line, width float32, forms ...Form) {
	for _, form := range forms {
		for _, line := range lines {
			line.SetForm(form)
		}
		if FitInRow(width, lines...) {
			return
		}
	}
}

func (p *Plan) overflow() float32 {
	if beyond := p.sheet.Bottom() + p.margin - p.Screen.Height; beyond > 0.5 {
		return beyond
	}
	return 0
}

func (p *Plan) boxOf(object fyne.CanvasObject) Box {
	for _, place := range p.places {
		if place.object == object {
			return place.box
		}
	}
	return Box{}
}

type cardLayout struct{ card *Card }

func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l cardLayout) Layout(_ []fyne.CanvasObject, screen fyne.Size) {
	c := l.card
	if screen != c.plan.Screen {
		c.pin = nil
		c.replan(screen)
	}
}

func (c *Card) blankPlan(screen fyne.Size) Plan {
	c.heading.SetDress(c.heading.usual)
	c.legend.Align = fyne.TextAlignLeading
	whole := Box{Width: screen.Width, Height: screen.Height}
	return Plan{
		Screen: screen, Heading: c.heading, Body: c.body, Lines: c.lines, Legend: c.legend,
		Free: whole, Enlarged: c.style.TextScale > 1,
	}
}

func (c *Card) replan(screen fyne.Size) {
	c.plan = c.blankPlan(screen)
	if c.Layout == nil || screen.IsZero() || !c.Layout(&c.plan) {
		c.plan = c.planSheet(screen)
	}
	switch {
	case c.ReadFirst:
		c.scrollTo(0)
	case c.pin != nil && c.pin.line == c.ring && c.IsSheet():
		c.keepRingInPlace()
	default:
		c.revealRing()
	}
	// A part may keep its size and still change its form.
	for _, place := range c.plan.places {
		refreshAll(place.object)
	}
}

func refreshAll(object fyne.CanvasObject) {
	if _, is := object.(Arranger); is {
		object.Refresh()
		for _, part := range partsOf(object) {
			refreshAll(part)
		}
	}
}

// IsSheet reports whether the card is a column of words on a dark ground, and not laid out among the world.
func (c *Card) IsSheet() bool { return c.plan.sheet != Box{} }

// Covers reports whether the card lies over any of an object of the window.
func (c *Card) Covers(object fyne.CanvasObject) bool {
	return !c.IsSheet() || BoxOf(c.panel).Overlaps(BoxOf(object))
}

// Rows is how many rows the lines stand in.
func (c *Card) Rows() int { return len(c.plan.rows) }

// AppendWordBoxes adds where its words are.
func (c *Card) AppendWordBoxes(boxes []Box) []Box {
	for _, place := range c.plan.places {
		if line, is := place.object.(*Line); !is || line.form != OnChart {
			boxes = append(boxes, BoxOf(place.object))
		}
	}
	return boxes
}

// Shades are for whoever paints the world.
func (c *Card) Shades() []Shade { return c.plan.Shades }

// Free returns the part of the screen that the card leaves for the world's subject.
func (c *Card) Free() scene.Window {
	free, screen := c.plan.Free, c.plan.Screen
	if screen.Width <= 0 || screen.Height <= 0 {
		return scene.WholeFrame
	}
	return scene.Window{
		Left: free.X / screen.Width, Right: free.Right() / screen.Width,
		Top: free.Y / screen.Height, Bottom: free.Bottom() / screen.Height,
	}
}
