package widgets

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets/scene"
)

const (
	// cardWidth is a card's width where there is room to choose.
	cardWidth = 480
	// Text that is not on a line is indented, to sit clear of the lines' round corners.
	textIndent = 8
	// A screen with a side shorter than this gets tighter spacing.
	roomySide = 560
)

// Cramped reports whether a screen is a phone's, where headings should be smaller.
func Cramped(screen fyne.Size) bool { return min(screen.Width, screen.Height) < roomySide }

// cardPlan is where everything goes before scrolling. Tops are from the top of the panel.
type cardPlan struct {
	screen      fyne.Size
	origin      fyne.Position
	size        fyne.Size
	margin, pad float32
	rows        []cardRow
}

type cardRow struct {
	lines       []*Line
	top, height float32
}

func (p *cardPlan) overflow() float32 {
	if beyond := max(p.origin.Y, p.margin) + p.size.Height + p.margin - p.screen.Height; beyond > 0.5 {
		return beyond
	}
	return 0
}

func (p *cardPlan) inner() float32 { return p.size.Width - 2*p.pad }

func (p *cardPlan) lineWidth(row cardRow) float32 {
	return (p.inner()+gap)/float32(len(row.lines)) - gap
}

type cardLayout struct{ card *Card }

func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l cardLayout) Layout(_ []fyne.CanvasObject, screen fyne.Size) {
	if c := l.card; screen != c.plan.screen {
		c.pin = nil
		c.replan(screen)
	}
}

// cardPin is what a card keeps of the one that it replaced.
type cardPin struct {
	width float32
	rows  int
	top   float32
	line  *Line
}

func (c *Card) replan(screen fyne.Size) {
	c.plan = c.planFor(screen)
	if c.ReadFirst {
		c.scrollTo(0)
		return
	}
	if c.pin == nil || c.pin.line != c.ring {
		c.revealRing()
		return
	}
	plan := &c.plan
	c.scrollTo(0)
	shift := c.pin.top - c.ring.Position().Y
	top := max(plan.origin.Y+shift, plan.margin)
	// Only a value that is being stepped is worth pushing the foot of the card off the screen.
	if c.ring.Adjust == nil {
		top = min(top, max(screen.Height-plan.size.Height-plan.margin, plan.margin))
	}
	shift, plan.origin.Y = shift-(top-plan.origin.Y), top
	c.scrollTo(-shift)
	if top := c.ring.Position().Y; top < 0 || top+c.ring.Size().Height > screen.Height {
		c.revealRing()
	}
}

// planFor finds the narrowest card that needs no scrolling, to hide the least of the world.
func (c *Card) planFor(screen fyne.Size) cardPlan {
	plan := cardPlan{screen: screen, margin: 32, pad: 22}
	if Cramped(screen) {
		plan.margin, plan.pad = 8, 12
		if screen.Width > screen.Height {
			plan.margin, plan.pad = 4, 8
		}
	}
	widest := screen.Width - 2*plan.margin
	natural := cardWidth * (1 + c.style.TextScale) / 2
	for _, width := range []float32{natural, natural * 1.25, natural * 1.6, natural * 2.6} {
		// A card that would leave only a sliver beside it takes that too.
		if plan.size.Width = width; width > screen.Width*0.66 && Cramped(screen) || width > widest {
			plan.size.Width = widest
		}
		if c.Gallery > 0 {
			plan.size.Width = min(widest, screen.Height*1.75)
		}
		if c.pin != nil {
			plan.size.Width = c.pin.width
		}
		if c.fillRows(&plan); plan.overflow() == 0 || c.pin != nil {
			break
		}
	}

	plan.origin = fyne.NewPos((screen.Width-plan.size.Width)/2, max((screen.Height-plan.size.Height)/2, plan.margin))
	switch {
	case screen.Height > screen.Width:
		plan.origin.Y = max(screen.Height-plan.size.Height-plan.margin, plan.margin)
	case plan.size.Width < screen.Width*0.72 && c.Gallery == 0:
		plan.origin.X = max(plan.margin, (screen.Width-screen.Height*16/9)/2)
	}
	return plan
}

// fillRows gives each line a row, then doubles lines up from the last until the card fits
// or the labels would not.
func (c *Card) fillRows(plan *cardPlan) {
	textWidth := plan.inner() - 2*textIndent
	top := plan.pad
	for _, block := range c.head {
		top += block.HeightFor(textWidth) + gap
	}
	foot := c.legend.HeightFor(textWidth) + plan.pad

	if c.Gallery > 0 {
		rows, bottom, _ := c.rowsOf(2, top, plan)
		plan.rows, plan.size.Height = rows, bottom+foot
		return
	}
	for count := len(c.lines); count > 0; count-- {
		rows, bottom, roomy := c.rowsOf(count, top, plan)
		if !roomy && count < len(c.lines) {
			return
		}
		if plan.rows, plan.size.Height = rows, bottom+foot; c.pin == nil && plan.overflow() == 0 || c.pin != nil && count == c.pin.rows {
			return
		}
	}
}

func (c *Card) rowsOf(count int, top float32, plan *cardPlan) (rows []cardRow, bottom float32, roomy bool) {
	roomy = true
	for rest := c.lines; len(rest) > 0; count-- {
		row := cardRow{lines: rest[:len(rest)/count], top: top}
		if c.Gallery > 0 && len(rows) == 0 {
			row.lines = rest[:c.Gallery]
		}
		width := plan.lineWidth(row)
		for _, line := range row.lines {
			row.height = max(row.height, line.HeightFor(width))
			roomy = roomy && (len(row.lines) == 1 || line.width() <= width)
		}
		rows, rest, top = append(rows, row), rest[len(row.lines):], top+row.height+gap
	}
	return rows, top, roomy
}

// Covers reports whether the panel lies over any of an object of the window.
func (c *Card) Covers(object fyne.CanvasObject) bool {
	at, size := object.Position().Subtract(c.panel.Position()), object.Size()
	return at.X < c.plan.size.Width && at.X+size.Width > 0 && at.Y < c.panel.Size().Height && at.Y+size.Height > 0
}

// ReadOn scrolls a card that is being read from its top by a few rows of text, unless the ring has come into view.
func (c *Card) ReadOn() (scrolled bool) {
	below := c.ReadFirst && c.ring.Position().Y+c.ring.Size().Height > c.plan.screen.Height
	if below {
		c.Scrolled(readingStep)
	}
	return below
}

const readingStep = 60

// Rows is how many rows the lines stand in.
func (c *Card) Rows() int { return len(c.plan.rows) }

// Overflows reports whether the card is taller than the screen, and so scrolls.
func (c *Card) Overflows() bool { return c.plan.overflow() > 0 }

// revealRing scrolls the focused line into view, with the head or the legend if it is next to one.
func (c *Card) revealRing() {
	scroll := c.scroll
	for i, row := range c.plan.rows {
		for _, line := range row.lines {
			if line != c.ring {
				continue
			}
			switch i {
			case 0:
				scroll = 0
			case len(c.plan.rows) - 1:
				scroll = c.plan.overflow()
			}
			top := c.plan.origin.Y + row.top
			// A sliver of the next row shows that there is more.
			peek := min(max(c.plan.screen.Height-row.height, 0)/2, 4*gap)
			scroll = min(max(scroll, top+row.height+peek-c.plan.screen.Height), top-peek)
		}
	}
	c.scrollTo(scroll)
}

// scrollTo places everything. The whole panel moves and the window clips it.
func (c *Card) scrollTo(scroll float32) {
	plan := &c.plan
	c.scroll = min(max(scroll, 0), plan.overflow())
	left, top := plan.origin.X+plan.pad, plan.origin.Y-c.scroll
	// The panel stops just off the screen, since a picture can be only so large.
	panelTop, panelBottom := max(top, -2*c.panel.Radius), min(top+plan.size.Height, plan.screen.Height+2*c.panel.Radius)
	Put(c.panel, plan.origin.X, panelTop, plan.size.Width, panelBottom-panelTop)

	textWidth := plan.inner() - 2*textIndent
	y := top + plan.pad
	for _, block := range c.head {
		y += PutBlock(block, left+textIndent, y, textWidth) + gap
	}
	for _, row := range plan.rows {
		width := plan.lineWidth(row)
		for i, line := range row.lines {
			Put(line, left+float32(i)*(width+gap), top+row.top, width, row.height)
		}
		y = top + row.top + row.height + gap
	}
	PutBlock(c.legend, left+textIndent, y, textWidth)

	SetShown(c.thumb, c.Overflows())
	track := plan.screen.Height - 8*gap
	share := track / (plan.screen.Height + plan.overflow())
	Put(c.thumb, plan.origin.X+plan.size.Width-7, 4*gap+c.scroll*share, 4, plan.screen.Height*share)
}

// Free returns the part of the screen that the card leaves for the world's subject.
func (c *Card) Free() scene.Window {
	plan, free := &c.plan, scene.WholeFrame
	right, top := (plan.origin.X+plan.size.Width)/plan.screen.Width, plan.origin.Y/plan.screen.Height
	switch {
	case plan.screen.Height > plan.screen.Width && top > 0.22:
		free.Bottom = top
	case plan.screen.Height <= plan.screen.Width && right < 0.76:
		free.Left = right
	}
	return free
}
