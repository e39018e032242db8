package paint

import "math/bits"

// sweeper paints outlines of any form. Each edge leaves its changes of coverage in the cells that it
// crosses. A row is then summed from the left, visiting only those cells and filling between them.
type sweeper struct {
	// cells has stride for each row, and crossed a bit for each of them, in words for each row.
	cells         []cell
	crossed       []uint64
	stride, words int

	shades  []ink
	shading shading
	// fold and mask turn a sum into a coverage, by the outline's rule for holes.
	fold, mask fixed
}

const wordBits = 64

// outline paints the part of an outline that shows. Its edges may be anywhere between left and right.
func (s *scanner) outline(list *List, o *outline, left, right int, shown area) {
	w := &s.sweeper
	w.prepare(list, o, right-left, int(shown.bottom-shown.top))
	top, bottom := fixed(shown.top)<<fracBits, fixed(shown.bottom)<<fracBits
	edges := list.edges[o.first:o.end]
	for i := range edges {
		if e := &edges[i]; e.top < bottom && e.bottom > top && e.winding != 0 {
			w.collect(e, fixed(left)<<fracBits, top, bottom)
		}
	}
	for row := range int(shown.bottom - shown.top) {
		y := int(shown.top) + row
		place := o.shading.start + int64(left)*o.shading.across + int64(y)*o.shading.down
		w.sweep(row, s.row(y)[left:right], place, int(shown.left)-left, int(shown.right)-left)
	}
}

func (w *sweeper) prepare(list *List, o *outline, width, rows int) {
	w.stride = width + 1
	w.words = width/wordBits + 1
	if len(w.cells) < rows*w.stride {
		w.cells = make([]cell, bandRows*(list.width+1))
	}
	if len(w.crossed) < rows*w.words {
		w.crossed = make([]uint64, bandRows*(list.width/wordBits+1))
	}
	w.shades, w.shading = list.shades[o.shading.first:o.shading.end], o.shading
	w.fold, w.mask = 1<<62, -1
	if o.evenOdd {
		w.fold, w.mask = 2*onePixel, 2*onePixel-1
	}
}

// collect adds the part of an edge between two heights.
func (w *sweeper) collect(e *edge, left, top, bottom fixed) {
	y, end := max(e.top, top), min(e.bottom, bottom)
	row := int((y - top) >> fracBits)
	cells, crossed := w.cells[row*w.stride:], w.crossed[row*w.words:]
	winding := fixed(e.winding)
	for x := e.at(y) - left; ; cells, crossed = cells[w.stride:], crossed[w.words:] {
		nextY := min(y|fracMask+1, end)
		nextX := e.at(nextY) - left
		low, high := min(x, nextX), max(x, nextX)
		first, last := uint(low>>fracBits), uint(high>>fracBits)
		if height := (nextY - y) * winding; first == last {
			crossOneCell(cells[first:first+2], low, high, height)
			crossed[first/wordBits] |= 1 << (first % wordBits)
		} else {
			crossCells(cells[first:last+2], low, high, height)
			setBits(crossed, first, last)
		}
		if nextY == end {
			return
		}
		x, y = nextX, nextY
	}
}

// setBits sets those from first to last, both included.
func setBits(words []uint64, first, last uint) {
	from := ^uint64(0) << (first % wordBits)
	for word := first / wordBits; word < last/wordBits; word++ {
		words[word] |= from
		from = ^uint64(0)
	}
	words[last/wordBits] |= from &^ (^uint64(1) << (last % wordBits))
}

func (w *sweeper) coverage(sum cell) ink {
	area := abs(fixed(sum)) & w.mask
	return roundedCoverage(min(area, w.fold-area, onePixel))
}

// sweep paints a row, and leaves its cells empty. Spans are cut to what shows, between from and to.
func (w *sweeper) sweep(row int, pixels []uint32, place int64, from, to int) {
	cells := w.cells[row*w.stride:][:w.stride]
	crossed := w.crossed[row*w.words:][:w.words]
	colour := shadeAt(w.shades, place)
	across := w.shading.across
	var sum cell
	var done int
	for word, runs := range crossed {
		crossed[word] = 0
		for runs != 0 {
			// Adding its lowest bit carries through a run, to the bit after it.
			carried := runs + runs&-runs
			start := word*wordBits + bits.TrailingZeros64(runs)
			end := word*wordBits + bits.TrailingZeros64(carried)
			runs &= carried

			if spanFrom, spanTo := max(done, from), min(start, to); sum != 0 && spanFrom < spanTo {
				w.span(pixels[spanFrom:spanTo], place+int64(spanFrom)*across, w.coverage(sum))
			}
			run, changes := pixels[start:end], cells[start:end]
			if across == 0 && w.shading.opaque {
				for i := range run {
					sum += changes[i]
					changes[i] = 0
					run[i] = colour.cover(run[i], w.coverage(sum))
				}
			} else {
				for i := range run {
					sum += changes[i]
					changes[i] = 0
					run[i] = shadeAt(w.shades, place+int64(start+i)*across).over(run[i], w.coverage(sum))
				}
			}
			// What an edge leaves uncovered in its last pixel is in the cell after.
			sum += cells[end]
			cells[end] = 0
			done = end
		}
	}
}

// span paints pixels that no edge crosses.
func (w *sweeper) span(pixels []uint32, place int64, coverage ink) {
	shades, across := w.shades, w.shading.across
	solid := w.shading.opaque && coverage == fullCoverage
	switch {
	case coverage == 0:
	case across == 0 && solid:
		fill(pixels, shadeAt(shades, place))
	case across == 0:
		tint(pixels, shadeAt(shades, place).scaled(coverage))
	case solid:
		for i := range pixels {
			pixels[i] = shadeAt(shades, place).pixel()
			place += across
		}
	default:
		for i := range pixels {
			pixels[i] = shadeAt(shades, place).over(pixels[i], coverage)
			place += across
		}
	}
}
