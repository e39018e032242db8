package paint

// side is one edge of a trapezoid, as it crosses the first row.
type side struct {
	ramp
	slope  fixed
	lapped bool
}

// A smooth side that leans less than this in a row is painted as upright through the row's
// middle. The area is the same, and no pixel's coverage is out by more than an eightieth.
const slightLean = one / 10

// follow sets a side in place, since returning one stalls the processor as it is copied.
func (s *side) follow(e *edge, row int) {
	width := abs(e.slope)
	s.low, s.width, s.slope, s.lapped = e.at(fixed(row)<<fracBits)+min(e.slope, 0), width, e.slope, e.lapped
	switch {
	case e.lapped:
	case width <= slightLean:
		s.low, s.width = s.low+width/2, 0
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
	gap, widening := t.right.low-t.left.low-t.left.width-one, t.right.slope-t.left.slope
	// The gap is linear, so it changes sign once at most.
	rows := len(inks)
	if last := gap + widening*fixed(rows-1); gap < 0 && last >= 0 {
		rows = int((widening - 1 - gap) / widening)
	} else if gap >= 0 && last < 0 {
		rows = int(gap/-widening + 1)
	}
	t.inks = inks[:rows]
	if t.paintAlike(gap >= 0); rows < len(inks) {
		t.left.low += t.left.slope * fixed(rows)
		t.right.low += t.right.slope * fixed(rows)
		t.pixels, t.inks = t.pixels[rows*t.stride:], inks[rows:]
		t.paintAlike(gap < 0)
	}
}

// paintAlike gives wide rows to one loop for each side and one for the inside. Loops that do one
// thing keep to the registers, and their branches are foreseen.
func (t *trapezoid) paintAlike(wide bool) {
	switch {
	case wide && t.opaque:
		t.inside()
		t.edge(&t.left, 0)
		t.edge(&t.right, -1)
	case wide:
		t.inside()
		t.veilEdge(&t.left, 0)
		t.veilEdge(&t.right, full)
	case t.left.upright() && t.right.upright():
		t.thread()
	default:
		t.sliver()
	}
}

// step moves a place on a side to the next row's part of the pixels.
func (t *trapezoid) step(s *side) fixed { return s.slope + fixed(t.stride)<<fracBits }

func (t *trapezoid) inside() {
	from, to := t.left.low+t.left.width+one, t.right.low
	if t.left.lapped {
		from = t.left.low
	}
	if t.right.lapped {
		to += t.right.width + one
	}
	if t.opaque && to-from >= longSpan*one {
		for _, colour := range t.inks {
			fillLong(t.pixels[from>>fracBits:to>>fracBits], colour)
			from, to = from+t.step(&t.left), to+t.step(&t.right)
		}
		return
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

// edge paints the pixels that a side crosses, in an opaque ink. A right side is painted as a left
// one in a mirror: its places are complemented, and so each pixel's index is too.
func (t *trapezoid) edge(s *side, mirror fixed) {
	if s.lapped {
		return
	}
	r, step := s.ramp, t.step(s)
	if mirror != 0 {
		r.low, step = ^(r.low + r.width), -step
	}
	switch {
	case r.width == 0:
		uprightEdge(t.pixels, t.inks, r.low, step, mirror)
	case r.width <= one:
		steepEdge(t.pixels, t.inks, r, step, mirror)
	default:
		shallowEdge(t.pixels, t.inks, r, step, mirror)
	}
}

// veilEdge is edge for any ink. before is the coverage to the left of the side.
func (t *trapezoid) veilEdge(s *side, before fixed) {
	if s.lapped {
		return
	}
	r, step := s.ramp, t.step(s)
	for _, colour := range t.inks {
		var area fixed
		for x := r.low >> fracBits; x <= (r.low+r.width)>>fracBits; x++ {
			next := r.area((x + 1) << fracBits)
			t.pixels[x], area = colour.over(t.pixels[x], toCoverage(abs(next-area-before<<8))), next
		}
		r.low += step
	}
}

// thread paints narrow rows between upright sides.
func (t *trapezoid) thread() {
	left, right := t.left.low, t.right.low+t.right.width
	var leftMask, rightMask fixed
	if t.left.lapped {
		leftMask = fraction
	}
	if t.right.lapped {
		rightMask = fraction
	}
	pixels, leftStep, rightStep := t.pixels, t.step(&t.left), t.step(&t.right)
	for _, colour := range t.inks {
		for from, to := left&^leftMask, right|rightMask; from < to; from = from | fraction + 1 {
			pixel, coverage := &pixels[from>>fracBits], ink(min(from|fraction, to)-from+0x80)>>8
			if t.opaque {
				*pixel = colour.cover(*pixel, coverage)
			} else {
				*pixel = colour.over(*pixel, coverage)
			}
		}
		left, right = left+leftStep, right+rightStep
	}
}

// sliver paints narrow rows between any sides.
func (t *trapezoid) sliver() {
	left, right, leftStep, rightStep := t.left.ramp, t.right.ramp, t.step(&t.left), t.step(&t.right)
	for _, colour := range t.inks {
		l, r := left, right
		from, to := left.low&^fraction, (right.low+right.width)|fraction+1
		if t.left.lapped {
			l = ramp{low: from}
		}
		if t.right.lapped {
			r = ramp{low: to}
		}
		area := l.area(from) - r.area(from)
		for x := from; x < to; x += one {
			pixel, next := &t.pixels[x>>fracBits], l.area(x+one)-r.area(x+one)
			*pixel, area = colour.over(*pixel, toCoverage(next-area)), next
		}
		left.low, right.low = left.low+leftStep, right.low+rightStep
	}
}
