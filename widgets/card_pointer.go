package widgets

import "fyne.io/fyne/v2"

// cardDrag is the one pointer that a card follows: the newest.
type cardDrag struct {
	start     Pointer
	lastY     float32
	scrolling bool
}

func (c *Card) isFollowing(p Pointer) bool {
	return c.drag != nil && p.Is(c.drag.start)
}

func (c *Card) lineAt(at fyne.Position) *Line {
	if m := c.ring.landmark; m != nil && m.sign.Visible() && Contains(m.sign, at) {
		return c.ring
	}
	return c.find(func(l *Line) bool { return Contains(l, at) })
}

// Pressed reports whether a pointer is down on a line.
func (c *Card) Pressed() bool { return c.pressed != nil }

// Dragging reports whether a pointer is scrolling the card.
func (c *Card) Dragging() bool { return c.drag != nil && c.drag.scrolling }

// PointerDown implements [PointerHandler].
func (c *Card) PointerDown(p Pointer) {
	c.pressed = c.lineAt(p.At)
	c.drag = &cardDrag{start: p, lastY: p.At.Y}
	if c.pressed != nil && c.pressed.entry != nil {
		c.pressed.entry.press(p.At)
	}
	c.updateMarks()
}

// PointerMoved implements [PointerHandler].
func (c *Card) PointerMoved(p Pointer) {
	if c.isFollowing(p) {
		drag := c.drag
		travel := p.At.Y - drag.start.At.Y
		if c.Overflows() && abs(travel) > TapSlop {
			drag.scrolling = true
		}
		if drag.scrolling {
			c.pressed = nil
			c.Scrolled(drag.lastY - p.At.Y)
			drag.lastY = p.At.Y
		}
		if c.pressed != nil && c.pressed.entry != nil {
			c.pressed.entry.selectTo(drag.start.At, p.At)
		}
	}
	if p.Kind != Finger {
		c.hovered = c.lineAt(p.At)
	}
	c.updateMarks()
}

// PointerUp implements [PointerHandler]. It takes the line that was pressed, if it is still on it.
func (c *Card) PointerUp(p Pointer) {
	if !c.isFollowing(p) {
		return
	}
	taken := c.pressed
	c.pressed, c.drag = nil, nil
	c.updateMarks()
	if taken != nil && taken == c.lineAt(p.At) {
		c.moveRing(taken)
		c.notifyTaken()
		taken.takeAt(p.At)
	}
}

// PointerLost implements [PointerHandler].
func (c *Card) PointerLost(p Pointer) {
	c.hovered = nil
	if c.isFollowing(p) {
		c.pressed, c.drag = nil, nil
	}
	c.updateMarks()
}

// Scrolled implements [PointerHandler].
func (c *Card) Scrolled(points float32) { c.scrollTo(c.scroll + points) }
