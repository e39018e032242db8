package paint

// A polygon's cells also count, above the change in coverage, how many smooth edges pass.
const (
	smoothEdge cell = 1 << 20
	areaMask        = smoothEdge - 1
)

// polygon walks down both chains. Between corners the polygon is a trapezoid, whose whole
// rows are painted directly; the rest is collected in the cells.
func (s *scanner) polygon(p *polygon, edges []edge, shown area) {
	t := &s.trapezoid
	t.stride = s.width
	t.opaque = p.opaque()
	l, r := p.left, p.right
	y := max(p.top, fixed(shown.top)<<fracBits)
	bottom := min(p.bottom, fixed(shown.bottom)<<fracBits)
	for y < bottom {
		for edges[l].bottom <= y {
			l++
		}
		for edges[r].bottom <= y {
			r++
		}
		left, right := &edges[l], &edges[r]
		corner := min(left.bottom, right.bottom, bottom)
		row := int(y >> fracBits)

		if y&fracMask == 0 && corner-y >= onePixel {
			y = corner &^ fracMask
			t.left.setFrom(left, row)
			t.right.setFrom(right, row)
			t.pixels = s.pixels[(row-s.top)*s.width:]
			t.inks = s.inks[:int(y>>fracBits)-row]
			p.writeInks(row, t.inks)
			t.paint()
			continue
		}
		end := min(y|fracMask+1, bottom)
		s.collectChain(edges[l:], y, end, 1)
		s.collectChain(edges[r:], y, end, -1)
		s.flush(s.row(row), p.inkAt(row), t.opaque)
		y = end
	}
}

func (s *scanner) collectChain(chain []edge, top, bottom, sign fixed) {
	for i := 0; top < bottom; i++ {
		end := min(chain[i].bottom, bottom)
		s.collect(&chain[i], top, end, sign)
		top = end
	}
}

// collect adds the part of an edge between two heights within one row.
func (s *scanner) collect(e *edge, top, bottom, sign fixed) {
	a, b := e.at(top), e.at(bottom)
	low, high := min(a, b), max(a, b)
	first, last := int(low>>fracBits), int(high>>fracBits)
	s.from, s.to = min(s.from, first), max(s.to, last+1)
	cells := s.cells[first : last+2]
	if !e.lapped {
		cells[0] += smoothEdge
		cells[len(cells)-1] -= smoothEdge
	}

	height := (bottom - top) * sign
	if first == last {
		crossOneCell(cells, low, high, height)
	} else {
		crossCells(cells, low, high, height)
	}
}

// flush paints the collected row. A pixel that no smooth edge crosses is inside or lapped.
func (s *scanner) flush(row []uint32, colour ink, opaque bool) {
	cells := s.cells[s.from:s.to]
	pixels := row[s.from:][:len(cells)]
	// The sum starts a little up, so that rounding never borrows from the count of edges.
	sum := cell(onePixel + halfLevel)
	if opaque {
		for i, change := range cells {
			cells[i] = 0
			sum += change
			coverage := uint32(sum&areaMask)>>8 - fullCoverage
			if sum >= smoothEdge && coverage < fullCoverage {
				pixels[i] = colour.cover(pixels[i], ink(coverage))
			} else if sum < smoothEdge || int32(coverage) > 0 {
				pixels[i] = colour.pixel()
			}
		}
	} else {
		for i, change := range cells {
			cells[i] = 0
			coverage := ink(fullCoverage)
			sum += change
			if sum >= smoothEdge {
				coverage = clampedCoverage(fixed(sum&areaMask) - onePixel - halfLevel)
			}
			pixels[i] = colour.over(pixels[i], coverage)
		}
	}
	s.cells[s.to] = 0
	s.from, s.to = s.width, 0
}

func clampedCoverage(area fixed) ink { return ink(min(max(area+halfLevel, 0)>>8, fullCoverage)) }
