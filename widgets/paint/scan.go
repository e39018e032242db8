package paint

// scanner paints the shapes of one band at a time. Each core has its own.
type scanner struct {
	pixels []uint32
	width  int
	// cells collects a row that has a corner in it; from and to bound the part in use.
	cells    []cell
	from, to int
}

// cell holds changes from the pixel on its left: in coverage, and in how many smooth edges pass.
type cell struct{ coverage, edges int32 }

func (s *scanner) row(y int) []uint32 { return s.pixels[y*s.width:][:s.width] }

// polygon walks down both chains. Between corners the polygon is a trapezoid, whose whole
// rows are painted directly; the rest is collected in the cells.
func (s *scanner) polygon(p *polygon, edges []edge, firstRow, endRow int) {
	opaque := (p.topInk & p.bottomInk).opaque()
	l, r := p.left, p.right
	y, bottom := max(p.top, fixed(firstRow)<<fracBits), min(p.bottom, fixed(endRow)<<fracBits)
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

		if y&fraction == 0 && corner-y >= one {
			y = corner &^ fraction
			s.trapezoid(p, left, right, row, int(y>>fracBits), opaque)
			continue
		}
		end := min(corner, y|fraction+1)
		s.collect(left, y, end, 1)
		s.collect(right, y, end, -1)
		if y = end; y&fraction == 0 || y == bottom {
			s.flush(s.row(row), p.inkAt(row), opaque)
		}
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
		cells[0].edges++
		cells[len(cells)-1].edges--
	}

	height := (bottom - top) * sign
	var area, coverage fixed
	if first != last {
		inverse := inverseOf(high - low)
		for i := range last - first {
			next := wedge(fixed(first+i+1)<<fracBits-low, inverse)
			covered := (next - area) * height >> fracBits
			cells[i].coverage += int32(covered - coverage)
			area, coverage = next, covered
		}
	}
	covered := (fixed(last+1)<<fracBits - (low+high)>>1 - area) * height >> fracBits
	cells[last-first].coverage += int32(covered - coverage)
	cells[last-first+1].coverage += int32(height - covered)
}

// flush paints the collected row. A pixel that no smooth edge crosses is inside or lapped.
func (s *scanner) flush(row []uint32, colour ink, opaque bool) {
	cells, pixels := s.cells[s.from:s.to], row[s.from:s.to]
	var sum cell
	for i := range pixels {
		sum.coverage += cells[i].coverage
		sum.edges += cells[i].edges
		cells[i] = cell{}
		coverage := toCoverage(fixed(sum.coverage))
		if sum.edges == 0 {
			coverage = full
		}
		if opaque {
			pixels[i] = colour.cover(pixels[i], coverage)
		} else {
			pixels[i] = colour.over(pixels[i], coverage)
		}
	}
	s.cells[s.to] = cell{}
	s.from, s.to = s.width, 0
}

func toCoverage(area fixed) ink { return ink(min(max(area+0x80, 0)>>8, full)) }
