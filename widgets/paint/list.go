// Package paint turns convex polygons and glows into pixels, back to front, with smooth
// edges. A frame is collected in a [List] and painted by a [Painter]; neither allocates
// once it has seen a frame of the same size.
package paint

import (
	"iter"
	"math"
)

// MaxSide is the largest width or height of a frame, in pixels.
const MaxSide = 1 << 14

// A band is the unit of work. Its rows stay in the processor's cache while its shapes are painted.
const bandRows = 64

// Point is a position in pixels, from the top left.
type Point struct{ X, Y float32 }

// Edges is a set of a polygon's edges. Bit n is the edge from point n to the next.
type Edges uint64

// Lap returns a set of edges for [Fill.Lapped]. Edge n runs from point n to the next.
func Lap(edges ...int) Edges {
	var set Edges
	for _, edge := range edges {
		set |= 1 << edge
	}
	return set
}

func (e Edges) has(edge int) bool { return e>>edge&1 != 0 }

// Fill says how to paint a polygon.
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

// List is the shapes of one frame, in painting order.
type List struct {
	width, height int
	polygons      []polygon
	edges         []edge
	glows         []glow
	// bands lists the shapes that touch each band: a polygon's index, or a glow's complemented.
	bands   [][]int32
	clipper clipper
}

// Reset empties the list for a frame of the given size. A side below 0 counts as 0.
func (l *List) Reset(width, height int) {
	l.width, l.height = min(max(width, 0), MaxSide), min(max(height, 0), MaxSide)
	l.polygons = l.polygons[:0]
	l.edges = l.edges[:0]
	l.glows = l.glows[:0]
	for len(l.bands)*bandRows < l.height {
		l.bands = append(l.bands, nil)
	}
	for i := range l.bands {
		l.bands[i] = l.bands[i][:0]
	}
}

// Size returns the frame's size in pixels.
func (l *List) Size() (width, height int) { return l.width, l.height }

// Polygon adds a convex polygon of up to 60 points, in either winding.
// One that is off the frame, has no area or is not finite is left out.
func (l *List) Polygon(points []Point, fill Fill) {
	if len(points) < 3 || l.width == 0 || l.height == 0 {
		return
	}
	low, high, finite := bounds(points)
	width, height := float32(l.width), float32(l.height)
	if !finite || high.X <= 0 || high.Y <= 0 || low.X >= width || low.Y >= height {
		return
	}
	if low.X < 0 || low.Y < 0 || high.X > width || high.Y > height {
		points, fill.Lapped = l.clipper.clip(points, fill.Lapped, width, height)
		if len(points) < 3 {
			return
		}
		top, span := low.Y, high.Y-low.Y
		low, high, _ = bounds(points)
		clippedTop := fill.Top.Mix(fill.Bottom, (low.Y-top)/span)
		clippedBottom := fill.Top.Mix(fill.Bottom, (high.Y-top)/span)
		fill.Top, fill.Bottom = clippedTop, clippedBottom
	}
	if p, ok := l.addOutline(points, fill.Lapped); ok {
		p.setInks(fill)
		l.addToBands(int32(len(l.polygons)), int(p.top>>fracBits), int((p.bottom-1)>>fracBits))
		l.polygons = append(l.polygons, p)
	}
}

// Rect adds an upright rectangle.
func (l *List) Rect(low, high Point, fill Fill) {
	l.Polygon([]Point{low, {high.X, low.Y}, high, {low.X, high.Y}}, fill)
}

// Stroke adds a straight line with square ends, tapering from one width to the other.
func (l *List) Stroke(from, to Point, fromWidth, toWidth float32, fill Fill) {
	dx, dy := to.X-from.X, to.Y-from.Y
	half := 0.5 / float32(math.Sqrt(float64(dx*dx+dy*dy)))
	x, y := -dy*half, dx*half
	l.Polygon([]Point{
		{from.X + x*fromWidth, from.Y + y*fromWidth},
		{to.X + x*toWidth, to.Y + y*toWidth},
		{to.X - x*toWidth, to.Y - y*toWidth},
		{from.X - x*fromWidth, from.Y - y*fromWidth},
	}, fill)
}

// Polygons yields each polygon as it was clipped, with its top colour made opaque,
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

func (l *List) addToBands(shape int32, firstRow, lastRow int) {
	for band := firstRow / bandRows; band <= min(lastRow, l.height-1)/bandRows; band++ {
		l.bands[band] = append(l.bands[band], shape)
	}
}

func bounds(points []Point) (low, high Point, finite bool) {
	low, high = points[0], points[0]
	var zeroIfFinite float32
	for _, p := range points {
		// The built-in min and max pay for NaN handling that is done once below.
		if p.X < low.X {
			low.X = p.X
		}
		if p.X > high.X {
			high.X = p.X
		}
		if p.Y < low.Y {
			low.Y = p.Y
		}
		if p.Y > high.Y {
			high.Y = p.Y
		}
		zeroIfFinite += p.X*0 + p.Y*0
	}
	return low, high, zeroIfFinite == 0
}
