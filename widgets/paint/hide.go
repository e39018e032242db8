package paint

import "math/bits"

// A band is cut into strips, and a strip into at most 64 columns, to note what is hidden.
const (
	stripRows = 16
	strips    = bandRows / stripRows
)

// hider finds what shows of a band's items. It goes from the front, noting the blocks that
// something opaque fills. What lies only under those is never painted.
type hider struct {
	// filled has a bit for each column of each strip.
	filled     [strips]uint64
	columnBits int
	top        int16
	// shown is from front to back.
	shown []shownItem
}

// shownItem is an item, and a part of the band that holds all that shows of it.
type shownItem struct {
	item int32
	area area
}

func (h *hider) findShown(list *List, band int) []shownItem {
	h.filled = [strips]uint64{}
	h.columnBits = max(bits.Len(uint(list.width-1))-6, 3)
	h.top = int16(band * bandRows)
	h.shown = h.shown[:0]
	items := list.bands[band]
	for i := len(items) - 1; i >= 0; i-- {
		it := &list.items[items[i]]
		shown, shows := h.shownPart(it.area)
		if !shows {
			continue
		}
		h.shown = append(h.shown, shownItem{item: items[i], area: shown})
		// A smaller one seldom fills a block.
		if it.opaque && shown.bottom-shown.top >= stripRows && (shown.right-shown.left)>>h.columnBits >= 2 {
			h.fill(list, it, shown)
		}
	}
	return h.shown
}

// columns returns the bits of those that hold the pixels from first to last.
func (h *hider) columns(first, last int) uint64 {
	return ^uint64(0) << (first >> h.columnBits & 63) &^ (^uint64(1) << (last >> h.columnBits & 63))
}

func (h *hider) shownPart(a area) (shown area, shows bool) {
	a.top, a.bottom = max(a.top, h.top), min(a.bottom, h.top+bandRows)
	touched := h.columns(int(a.left), int(a.right)-1)
	first, last := (a.top-h.top)/stripRows, (a.bottom-1-h.top)/stripRows
	for first <= last && touched&^h.filled[first] == 0 {
		first++
	}
	if first > last {
		return a, false
	}
	for touched&^h.filled[last] == 0 {
		last--
	}
	var open uint64
	for _, filled := range h.filled[first : last+1] {
		open |= touched &^ filled
	}
	return area{
		left:   max(a.left, int16(bits.TrailingZeros64(open)<<h.columnBits)),
		right:  min(a.right, int16(bits.Len64(open)<<h.columnBits)),
		top:    max(a.top, h.top+first*stripRows),
		bottom: min(a.bottom, h.top+(last+1)*stripRows),
	}, true
}

// fill notes the blocks that an opaque item covers.
func (h *hider) fill(list *List, it *item, shown area) {
	for strip := range h.filled {
		top := int(h.top) + strip*stripRows
		bottom := min(top+stripRows, list.height)
		if top < int(shown.top) || bottom > int(shown.bottom) || top >= bottom {
			continue
		}
		switch it.kind {
		case polygonItem:
			p := &list.polygons[it.index]
			if p.top <= fixed(top)<<fracBits && p.bottom >= fixed(bottom)<<fracBits {
				h.filled[strip] |= h.between(list.edges[p.left:p.right], list.edges[p.right:p.end], top, bottom, list.width)
			}
		case outlineItem:
			o := &list.outlines[it.index]
			h.filled[strip] |= h.enclosed(list.edges[o.first:o.end], top, bottom)
		default:
			h.filled[strip] |= h.wholeColumns(int(it.area.left), int(it.area.right), list.width)
		}
	}
}

// wholeColumns returns those that have no pixel of the frame outside from and to.
func (h *hider) wholeColumns(from, to, width int) uint64 {
	size := 1 << h.columnBits
	from = (from + size - 1) &^ (size - 1)
	if to < width {
		to &^= size - 1
	}
	if from >= to {
		return 0
	}
	return h.columns(from, to-1)
}

// between returns the columns that lie between a polygon's two chains, all the way down some rows.
func (h *hider) between(left, right []edge, top, bottom, width int) uint64 {
	from, to := fixed(0), fixed(width)<<fracBits
	for i := range left {
		if _, high, crosses := left[i].spanIn(top, bottom); crosses {
			from = max(from, high)
		}
	}
	for i := range right {
		if low, _, crosses := right[i].spanIn(top, bottom); crosses {
			to = min(to, low+1)
		}
	}
	return h.wholeColumns(int((from+fracMask)>>fracBits), int(to>>fracBits), width)
}

// enclosed returns the columns that no edge enters, and that have an odd number of edges on their left.
// They are inside by either rule for holes.
func (h *hider) enclosed(edges []edge, top, bottom int) uint64 {
	var inside, entered uint64
	for i := range edges {
		e := &edges[i]
		low, high, crosses := e.spanIn(top, bottom)
		if !crosses {
			continue
		}
		columns := h.columns(int(low>>fracBits), int(high>>fracBits))
		entered |= columns
		if e.winding != 0 && e.top <= fixed(top)<<fracBits {
			inside ^= -(columns & -columns)
		}
	}
	return inside &^ entered
}

// spanIn returns how far left and right an edge goes within some rows.
func (e *edge) spanIn(topRow, endRow int) (low, high fixed, crosses bool) {
	top, bottom := max(e.top, fixed(topRow)<<fracBits), min(e.bottom, fixed(endRow)<<fracBits)
	if top >= bottom {
		return 0, 0, false
	}
	a, b := e.at(top), e.at(bottom)
	return min(a, b), max(a, b), true
}
