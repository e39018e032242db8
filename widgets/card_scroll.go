package widgets

// ScrollToRead scrolls a card that is being read from its top by a few rows of text, unless the ring has come into view.
func (c *Card) ScrollToRead() (scrolled bool) {
	below := c.ReadFirst && c.ring.Position().Y+c.ring.Size().Height > c.plan.screen.Height
	if below {
		c.Scrolled(readingStep)
	}
	return below
}

const readingStep = 60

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
	panelTop := max(top, -2*c.panel.Radius)
	panelBottom := min(top+plan.size.Height, plan.screen.Height+2*c.panel.Radius)
	Put(c.panel, plan.origin.X, panelTop, plan.size.Width, panelBottom-panelTop)

	textWidth := plan.innerWidth() - 2*textIndent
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

	c.placeScrollBar()
}

func (c *Card) placeScrollBar() {
	const (
		width     = 4
		fromRight = 7
		endGap    = 4 * gap
	)
	plan := &c.plan
	SetShown(c.scrollBar, c.Overflows())
	track := plan.screen.Height - 2*endGap
	share := track / (plan.screen.Height + plan.overflow())
	left := plan.origin.X + plan.size.Width - fromRight
	Put(c.scrollBar, left, endGap+c.scroll*share, width, plan.screen.Height*share)
}
