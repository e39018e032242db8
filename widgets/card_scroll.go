package widgets

// ScrollToRead scrolls a card that is being read from its top by a few rows of text, unless the ring has come into view.
func (c *Card) ScrollToRead() (scrolled bool) {
	below := c.ReadFirst && BoxOf(c.ring).Bottom() > c.plan.Screen.Height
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
	scroll, screen := c.scroll, c.plan.Screen
	switch c.focusedRow() {
	case 0:
		scroll = 0
	case len(c.plan.rows) - 1:
		scroll = c.plan.overflow()
	}
	ring := c.plan.boxOf(c.ring)
	// A sliver of the next row shows that there is more.
	peek := min(max(screen.Height-ring.Height, 0)/2, 4*gap)
	c.scrollTo(min(max(scroll, ring.Bottom()+peek-screen.Height), ring.Y-peek))
}

// scrollTo places everything. The whole card moves and the window clips it.
func (c *Card) scrollTo(scroll float32) {
	plan := &c.plan
	c.scroll = min(max(scroll, 0), plan.overflow())
	for _, place := range plan.places {
		place.box.Y -= c.scroll
		place.box.Put(place.object)
	}
	// The panel stops just off the screen, since a picture can be only so large.
	top := max(plan.sheet.Y-c.scroll, -2*cardRadius)
	bottom := min(plan.sheet.Bottom()-c.scroll, plan.Screen.Height+2*cardRadius)
	Put(c.panel, plan.sheet.X, top, plan.sheet.Width, bottom-top)
	SetShown(c.panel, c.Boxed && c.IsSheet())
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
	track := plan.Screen.Height - 2*endGap
	share := track / (plan.Screen.Height + plan.overflow())
	Put(c.scrollBar, plan.sheet.Right()-fromRight, endGap+c.scroll*share, width, plan.Screen.Height*share)
}
