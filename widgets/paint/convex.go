package paint

import "iter"

// Edges is a set of a polygon's edges. Bit n is the edge from point n to the next.
type Edges uint64

// Lap returns a set of edges for [Fill.Lapped]. Edge n runs from point n to the next, and n is under 60.
func Lap(edges ...int) Edges {
	var set Edges
	for _, edge := range edges {
		set |= 1 << edge
	}
	return set
}

func (e Edges) has(edge int) bool { return e>>edge&1 != 0 }

// Fill says how to paint a convex polygon.
type Fill struct {
	// Top and Bottom are the ends of a vertical gradient.
	Top, Bottom Colour
	// Lapped edges are shared with a polygon that is painted later. They take every pixel
	// they touch, because two smooth edges laid side by side let the background through.
	Lapped Edges
	// Additive light brightens what is behind it instead of hiding it.
	Additive bool
}

// Flat returns a fill of one colour.
func Flat(colour Colour) Fill { return Fill{Top: colour, Bottom: colour} }

// Polygon adds a convex polygon, in either winding. It is the quickest shape to paint.
// One that is off the frame, has no area or is not finite is left out.
func (l *List) Polygon(points []Point, fill Fill) {
	if len(points) < 3 {
		return
	}
	if l.shift != (Point{}) {
		l.flat.reset()
		for _, p := range points {
			l.flat.add(p.Add(l.shift))
		}
		points = l.flat.points
	}
	if box, finite := bounds(points); finite && box.Overlaps(l.frame) {
		l.addPolygon(points, box, fill)
	}
}

func (l *List) addPolygon(points []Point, whole Box, fill Fill) {
	box := whole
	if !l.frame.holds(whole) {
		points, fill.Lapped = l.clipper.clip(points, fill.Lapped, l.frame.High.X, l.frame.High.Y)
		if len(points) < 3 {
			return
		}
		box, _ = bounds(points)
	}
	if p, hasArea := l.addChains(points, fill.Lapped); hasArea {
		p.setInks(&fill, whole)
		l.addItem(polygonItem, len(l.polygons), l.areaOf(box), p.opaque())
		l.polygons = append(l.polygons, p)
	}
}

// Rect adds an upright rectangle.
func (l *List) Rect(low, high Point, fill Fill) {
	l.Polygon([]Point{low, {high.X, low.Y}, high, {low.X, high.Y}}, fill)
}

// Line adds a straight line with square ends, tapering from one width to the other.
func (l *List) Line(from, to Point, fromWidth, toWidth float32, fill Fill) {
	side := direction(from, to).leftward().Times(0.5)
	fromSide, toSide := side.Times(fromWidth), side.Times(toWidth)
	l.Polygon([]Point{from.Sub(fromSide), to.Sub(toSide), to.Add(toSide), from.Add(fromSide)}, fill)
}

// Polygons yields each convex polygon as it was clipped, with its top colour made opaque,
// so that other painters can be measured on the same frame.
func (l *List) Polygons() iter.Seq2[[]Point, Colour] {
	return func(yield func([]Point, Colour) bool) {
		for i := range l.polygons {
			p := &l.polygons[i]
			pixel := p.topInk.pixel()
			colour := colourOf(uint8(pixel), uint8(pixel>>8), uint8(pixel>>16), 0xff)
			if !yield(p.points(l.edges), colour) {
				return
			}
		}
	}
}
