package paint

// side is one edge of a trapezoid, as it crosses the first row.
type side struct {
	ramp
	slope  fixed
	lapped bool
}

// A smooth side that leans less than this in a row is painted as upright through the row's
// middle. The area is the same, and no pixel's coverage is out by more than an eightieth.
const slightLean = onePixel / 10

// setFrom sets a side in place, since returning one stalls the processor as it is copied.
func (s *side) setFrom(e *edge, row int) {
	width := abs(e.slope)
	s.low = e.at(fixed(row)<<fracBits) + min(e.slope, 0)
	s.width = width
	s.slope = e.slope
	s.lapped = e.lapped
	switch {
	case e.lapped:
	case width <= slightLean:
		s.low += width / 2
		s.width = 0
	default:
		s.inverse = inverseOf(width)
	}
}

// upright sides have one place in each row. A lapped side's is a pixel's border.
func (s *side) upright() bool { return s.lapped || s.width == 0 }

// trapezoid is whole rows between two sides.
type trapezoid struct {
	left, right side
	// pixels starts at the first row, and inks has the colour of each.
	pixels []uint32
	inks   []ink
	stride int
	opaque bool
}

// paint parts the rows where the sides may share a pixel from those where they cannot.
func (t *trapezoid) paint() {
	inks := t.inks
	gap := t.right.low - t.left.low - t.left.width - onePixel
	widening := t.right.slope - t.left.slope
	// The gap is linear, so it changes sign once at most.
	rows := len(inks)
	lastGap := gap + widening*fixed(rows-1)
	if gap < 0 && lastGap >= 0 {
		rows = int((widening - 1 - gap) / widening)
	} else if gap >= 0 && lastGap < 0 {
		rows = int(gap/-widening + 1)
	}
	t.inks = inks[:rows]
	t.paintRows(gap >= 0)
	if rows < len(inks) {
		t.left.low += t.left.slope * fixed(rows)
		t.right.low += t.right.slope * fixed(rows)
		t.pixels = t.pixels[rows*t.stride:]
		t.inks = inks[rows:]
		t.paintRows(gap < 0)
	}
}

// paintRows gives wide rows to one loop for each side and one for the inside. Loops that do one
// thing keep to the registers, and their branches are foreseen.
func (t *trapezoid) paintRows(wide bool) {
	switch {
	case wide && t.opaque:
		t.paintInside()
		t.paintOpaqueSide(&t.left, unmirrored)
		t.paintOpaqueSide(&t.right, mirrored)
	case wide:
		t.paintInside()
		t.paintTranslucentSide(&t.left, 0)
		t.paintTranslucentSide(&t.right, fullCoverage)
	case t.left.upright() && t.right.upright():
		t.paintNarrowUpright()
	default:
		t.paintNarrowSlanted()
	}
}

// step moves a place on a side to the next row's part of the pixels.
func (t *trapezoid) step(s *side) fixed { return s.slope + fixed(t.stride)<<fracBits }

func (t *trapezoid) paintInside() {
	from, to := t.left.low+t.left.width+onePixel, t.right.low
	if t.left.lapped {
		from = t.left.low
	}
	if t.right.lapped {
		to += t.right.width + onePixel
	}
	if t.opaque {
		fillSpans(t.pixels, t.inks, from, to, t.step(&t.left), t.step(&t.right))
		return
	}
	for _, colour := range t.inks {
		tint(t.pixels[from>>fracBits:to>>fracBits], colour)
		from, to = from+t.step(&t.left), to+t.step(&t.right)
	}
}

// Masks that leave an index alone, or complement it.
const unmirrored, mirrored fixed = 0, -1

// paintOpaqueSide paints the pixels that a side crosses. A right side is painted as a left
// one in a mirror: its places are complemented, and so each pixel's index is too.
func (t *trapezoid) paintOpaqueSide(s *side, mirror fixed) {
	if s.lapped {
		return
	}
	r := s.ramp
	step := t.step(s)
	if mirror != unmirrored {
		r.low = ^(r.low + r.width)
		step = -step
	}
	switch {
	case r.width == 0:
		uprightEdge(t.pixels, t.inks, r.low, step, mirror)
	case r.width <= onePixel:
		steepEdge(t.pixels, t.inks, r, step, mirror)
	default:
		shallowEdge(t.pixels, t.inks, r, step, mirror)
	}
}

// paintTranslucentSide does the same for any ink. before is the coverage to the left of the side.
func (t *trapezoid) paintTranslucentSide(s *side, before fixed) {
	if s.lapped {
		return
	}
	r := s.ramp
	step := t.step(s)
	for _, colour := range t.inks {
		var area fixed
		for x := r.low >> fracBits; x <= (r.low+r.width)>>fracBits; x++ {
			next := r.area((x + 1) << fracBits)
			coverage := clampedCoverage(abs(next - area - before<<8))
			t.pixels[x] = colour.over(t.pixels[x], coverage)
			area = next
		}
		r.low += step
	}
}

// paintNarrowUpright paints narrow rows between upright sides.
func (t *trapezoid) paintNarrowUpright() {
	left, right := t.left.low, t.right.low+t.right.width
	var leftMask, rightMask fixed
	if t.left.lapped {
		leftMask = fracMask
	}
	if t.right.lapped {
		rightMask = fracMask
	}
	pixels := t.pixels
	leftStep, rightStep := t.step(&t.left), t.step(&t.right)
	for _, colour := range t.inks {
		for from, to := left&^leftMask, right|rightMask; from < to; from = from | fracMask + 1 {
			pixel := &pixels[from>>fracBits]
			coverage := roundedCoverage(min(from|fracMask, to) - from)
			if t.opaque {
				*pixel = colour.cover(*pixel, coverage)
			} else {
				*pixel = colour.over(*pixel, coverage)
			}
		}
		left, right = left+leftStep, right+rightStep
	}
}

// paintNarrowSlanted paints narrow rows between any sides.
func (t *trapezoid) paintNarrowSlanted() {
	left, right := t.left.ramp, t.right.ramp
	leftStep, rightStep := t.step(&t.left), t.step(&t.right)
	for _, colour := range t.inks {
		l, r := left, right
		from, to := left.low&^fracMask, (right.low+right.width)|fracMask+1
		if t.left.lapped {
			l = ramp{low: from}
		}
		if t.right.lapped {
			r = ramp{low: to}
		}
		area := l.area(from) - r.area(from)
		for x := from; x < to; x += onePixel {
			pixel := &t.pixels[x>>fracBits]
			next := l.area(x+onePixel) - r.area(x+onePixel)
			*pixel = colour.over(*pixel, clampedCoverage(next-area))
			area = next
		}
		left.low, right.low = left.low+leftStep, right.low+rightStep
	}
}
