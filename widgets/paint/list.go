// Package paint turns polygons, paths and glows into pixels, back to front, with smooth edges.
// A frame is collected in a [List] and painted by a [Painter]; neither allocates once it has seen
// a frame as busy. What does not change can be kept and copied, by [List.Keep].
package paint

import "image"

// MaxSide is the largest width or height of a frame, in pixels.
const MaxSide = 1 << 14

// A band is the unit of work. Its rows stay in the processor's cache while its shapes are painted.
const bandRows = 64

// List is the shapes of one frame, in painting order.
type List struct {
	width, height int
	frame         Box
	// shift takes what is drawn to the frame's pixels. It is not zero within a [Layer].
	shift Point

	items    []item
	polygons []polygon
	outlines []outline
	glows    []glow
	copies   []tileCopy
	edges    []edge
	shades   []ink
	// bands lists the items that touch each band.
	bands [][]int32

	// store has what is kept from one frame to the next. A list that is drawing a layer keeps nothing within it.
	store   *store
	inLayer bool

	clipper     clipper
	flat, spine polylines
}

// item is anything to paint: its kind, and its index among those.
type item struct {
	area   area
	index  int32
	kind   itemKind
	opaque bool
}

type itemKind uint8

const (
	polygonItem itemKind = iota
	outlineItem
	glowItem
	copyItem
)

// area is whole pixels of a frame, without its right and bottom.
type area struct{ left, top, right, bottom int16 }

// Reset empties the list for a frame of the given size. A side below 0 counts as 0.
func (l *List) Reset(width, height int) {
	l.width, l.height = min(max(width, 0), MaxSide), min(max(height, 0), MaxSide)
	l.frame = BoxOf(image.Rect(0, 0, l.width, l.height))
	l.shift, l.inLayer = Point{}, false
	l.items = l.items[:0]
	l.polygons = l.polygons[:0]
	l.outlines = l.outlines[:0]
	l.glows = l.glows[:0]
	l.copies = l.copies[:0]
	l.edges = l.edges[:0]
	l.shades = l.shades[:0]
	for len(l.bands)*bandRows < l.height {
		l.bands = append(l.bands, nil)
	}
	for i := range l.bands {
		l.bands[i] = l.bands[i][:0]
	}
	if l.store != nil {
		l.store.nextFrame()
	}
}

// Size returns the frame's size in pixels.
func (l *List) Size() (width, height int) { return l.width, l.height }

// View returns what the list will show. Anything outside it need not be drawn.
func (l *List) View() Box { return Box{Low: l.frame.Low.Sub(l.shift), High: l.frame.High.Sub(l.shift)} }

// areaOf returns the pixels of the frame that a finite box touches.
func (l *List) areaOf(box Box) area {
	within := func(v float32, limit int) int16 {
		if v <= 0 {
			return 0
		}
		if v >= float32(limit) {
			return int16(limit - 1)
		}
		return int16(v)
	}
	return area{
		left: within(box.Low.X, l.width), right: within(box.High.X, l.width) + 1,
		top: within(box.Low.Y, l.height), bottom: within(box.High.Y, l.height) + 1,
	}
}

func (l *List) addItem(kind itemKind, index int, touched area, opaque bool) {
	if l.width == 0 || l.height == 0 {
		return
	}
	for band := touched.top / bandRows; band <= (touched.bottom-1)/bandRows; band++ {
		l.bands[band] = append(l.bands[band], int32(len(l.items)))
	}
	l.items = append(l.items, item{area: touched, index: int32(index), kind: kind, opaque: opaque})
}
