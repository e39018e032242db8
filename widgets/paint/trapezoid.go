package paint

// ramp is one edge crossing one whole row: it enters at low, and leaves width further right.
type ramp struct{ low, width, inverse fixed }

func rampOf(e *edge, row int) ramp {
	width := max(e.slope, -e.slope)
	return ramp{e.at(fixed(row)<<fracBits) + min(e.slope, 0), width, inverseOf(width)}
}

// inverseOf returns 1/(2·width), scaled for wedge.
func inverseOf(width fixed) fixed { return 1 << 47 / max(width, 1) }

// wedge is the area under a ramp, up to a distance from its low end.
func wedge(distance, inverse fixed) fixed { return (distance * inverse >> 16) * distance >> 32 }

// area is how much of the row lies right of the ramp and left of x.
func (r ramp) area(x fixed) fixed {
	past := x - r.low
	return wedge(min(max(past, 0), r.width), r.inverse) + max(past-r.width, 0)
}

// trapezoid paints whole rows between two edges.
func (s *scanner) trapezoid(p *polygon, leftEdge, rightEdge *edge, firstRow, endRow int, opaque bool) {
	left, right := rampOf(leftEdge, firstRow), rampOf(rightEdge, firstRow)
	for y := firstRow; y < endRow; y++ {
		row, colour := s.row(y), p.inkAt(y)
		start, inStart := int(left.low>>fracBits), int((left.low+left.width)>>fracBits)+1
		inEnd, end := int(right.low>>fracBits), int((right.low+right.width)>>fracBits)+1
		l, r := left, right
		if leftEdge.lapped {
			l, inStart = ramp{low: fixed(start) << fracBits}, start
		}
		if rightEdge.lapped {
			r, inEnd = ramp{low: fixed(end) << fracBits}, end
		}

		switch {
		case inStart > inEnd:
			between(row, start, end, l, r, colour)
		case opaque:
			shade(row[start:inStart], l, colour, 0)
			fill(row[inStart:inEnd], colour.pixel())
			shade(row[inEnd:end], r, colour, full)
		default:
			between(row, start, inStart, l, r, colour)
			tint(row[inStart:inEnd], colour)
			between(row, inEnd, end, l, r, colour)
		}
		left.low += leftEdge.slope
		right.low += rightEdge.slope
	}
}

// shade paints the pixels that one ramp crosses. before is the coverage to their left.
func shade(pixels []uint32, r ramp, colour ink, before fixed) {
	distance := one - r.low&fraction
	var area fixed
	for i := range pixels {
		next := distance - r.width>>1
		if i < len(pixels)-1 {
			next = wedge(distance, r.inverse)
		}
		coverage := (next-area+0x80)>>8 - before
		pixels[i] = colour.cover(pixels[i], ink(max(coverage, -coverage)))
		area = next
		distance += one
	}
}

// between paints pixels that either ramp or both may cross.
func between(row []uint32, from, to int, left, right ramp, colour ink) {
	x := fixed(from) << fracBits
	area := left.area(x) - right.area(x)
	for i := from; i < to; i++ {
		x += one
		next := left.area(x) - right.area(x)
		row[i] = colour.over(row[i], toCoverage(next-area))
		area = next
	}
}

func tint(pixels []uint32, colour ink) {
	for i, pixel := range pixels {
		pixels[i] = colour.over(pixel, full)
	}
}
