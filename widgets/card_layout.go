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

	cardRadius = 24
	// A gallery has its tiles in one row and its other lines in a second.
	galleryRows = 2
	// galleryAspect is a gallery's greatest width over the screen's height.
	galleryAspect = 1.75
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
	beyond := max(p.origin.Y, p.margin) + p.size.Height + p.margin - p.screen.Height
	if beyond > 0.5 {
		return beyond
	}
	return 0
}

func (p *cardPlan) innerWidth() float32 { return p.size.Width - 2*p.pad }

func (p *cardPlan) lineWidth(row cardRow) float32 {
	return (p.innerWidth()+gap)/float32(len(row.lines)) - gap
}

type cardLayout struct{ card *Card }

func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l cardLayout) Layout(_ []fyne.CanvasObject, screen fyne.Size) {
	c := l.card
	if screen != c.plan.screen {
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
	shift -= top - plan.origin.Y
	plan.origin.Y = top
	c.scrollTo(-shift)
	ringTop := c.ring.Position().Y
	if ringTop < 0 || ringTop+c.ring.Size().Height > screen.Height {
		c.revealRing()
	}
}

// planFor finds the narrowest card that needs no scrolling, to hide the least of the world.
func (c *Card) planFor(screen fyne.Size) cardPlan {
	plan := cardPlan{screen: screen, margin: 32, pad: 22}
	if Cramped(screen) {
		plan.margin = 8
		plan.pad = 12
		if screen.Width > screen.Height {
			plan.margin = 4
			plan.pad = 8
		}
	}
	widest := screen.Width - 2*plan.margin
	natural := cardWidth * (1 + c.style.TextScale) / 2
	for _, width := range []float32{natural, natural * 1.25, natural * 1.6, natural * 2.6} {
		plan.size.Width = width
		// A card that would leave only a sliver beside it takes that too.
		leavesSliver := width > screen.Width*0.66 && Cramped(screen)
		if leavesSliver || width > widest {
			plan.size.Width = widest
		}
		if c.Gallery > 0 {
			plan.size.Width = min(widest, screen.Height*galleryAspect)
		}
		if c.pin != nil {
			plan.size.Width = c.pin.width
		}
		c.fillRows(&plan)
		if plan.overflow() == 0 || c.pin != nil {
			break
		}
	}

	plan.origin.X = (screen.Width - plan.size.Width) / 2
	plan.origin.Y = max((screen.Height-plan.size.Height)/2, plan.margin)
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
	textWidth := plan.innerWidth() - 2*textIndent
	top := plan.pad
	for _, block := range c.head {
		top += block.HeightFor(textWidth) + gap
	}
	foot := c.legend.HeightFor(textWidth) + plan.pad

	if c.Gallery > 0 {
		rows, bottom, _ := c.rowsOf(galleryRows, top, plan)
		plan.rows = rows
		plan.size.Height = bottom + foot
		return
	}
	for count := len(c.lines); count > 0; count-- {
		rows, bottom, labelsFit := c.rowsOf(count, top, plan)
		if !labelsFit && count < len(c.lines) {
			return
		}
		plan.rows = rows
		plan.size.Height = bottom + foot
		done := plan.overflow() == 0
		if c.pin != nil {
			done = count == c.pin.rows
		}
		if done {
			return
		}
	}
}

func (c *Card) rowsOf(count int, top float32, plan *cardPlan) (rows []cardRow, bottom float32, labelsFit bool) {
	labelsFit = true
	for rest := c.lines; len(rest) > 0; count-- {
		row := cardRow{lines: rest[:len(rest)/count], top: top}
		if c.Gallery > 0 && len(rows) == 0 {
			row.lines = rest[:c.Gallery]
		}
		width := plan.lineWidth(row)
		for _, line := range row.lines {
			row.height = max(row.height, line.HeightFor(width))
			labelsFit = labelsFit && (len(row.lines) == 1 || line.minWidth() <= width)
		}
		rows = append(rows, row)
		rest = rest[len(row.lines):]
		top = top + row.height + gap
	}
	return rows, top, labelsFit
}

// Covers reports whether the panel lies over any of an object of the window.
func (c *Card) Covers(object fyne.CanvasObject) bool {
	at, size := object.Position().Subtract(c.panel.Position()), object.Size()
	overlapsAcross := at.X < c.plan.size.Width && at.X+size.Width > 0
	overlapsDown := at.Y < c.panel.Size().Height && at.Y+size.Height > 0
	return overlapsAcross && overlapsDown
}

// Rows is how many rows the lines stand in.
func (c *Card) Rows() int { return len(c.plan.rows) }

// Free returns the part of the screen that the card leaves for the world's subject.
func (c *Card) Free() scene.Window {
	plan := &c.plan
	free := scene.WholeFrame
	right := (plan.origin.X + plan.size.Width) / plan.screen.Width
	top := plan.origin.Y / plan.screen.Height
	switch {
	case plan.screen.Height > plan.screen.Width && top > 0.22:
		free.Bottom = top
	case plan.screen.Height <= plan.screen.Width && right < 0.76:
		free.Left = right
	}
	return free
}
