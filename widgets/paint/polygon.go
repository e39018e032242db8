package paint

import "math"

// fixed is a position in pixels with 16 bits of fraction.
type fixed = int64

const (
	fracBits       = 16
	onePixel fixed = 1 << fracBits
	fracMask       = onePixel - 1
)

// edge runs downwards from (x, top) to bottom.
type edge struct {
	x, top, bottom, slope fixed
	lapped                bool
	// winding is 1 for an outline's edge that was drawn downwards, -1 for upwards, and 0 for level.
	winding int8
}

func (e *edge) at(y fixed) fixed { return e.x + e.slope*(y-e.top)>>fracBits }

// polygon is two chains of edges from its top to its bottom. The left chain starts at
// edges[left], and the right one at edges[right] and stops before edges[end].
type polygon struct {
	left, right, end  int32
	top, bottom       fixed
	topInk, bottomInk ink
	// The gradient is at inkStart in the frame's top row, and moves by inkSlope in each.
	inkStart, inkSlope fixed
}

// addChains stores the chains of a polygon that lies within the frame.
func (l *List) addChains(points []Point, lapped Edges) (p polygon, hasArea bool) {
	highest, lowest := 0, 0
	var area float32
	origin, previous := points[0], points[0]
	for i, point := range points {
		if point.Y < points[highest].Y {
			highest = i
		}
		if point.Y > points[lowest].Y {
			lowest = i
		}
		area += (previous.X-origin.X)*(point.Y-origin.Y) - (previous.Y-origin.Y)*(point.X-origin.X)
		previous = point
	}
	if area == 0 || highest == lowest {
		return p, false
	}

	p.top = max(toFixed(points[highest].Y), 0)
	p.left = int32(len(l.edges))
	l.addChain(points, lapped, highest, lowest, p.top, area < 0)
	p.right = int32(len(l.edges))
	l.addChain(points, lapped, highest, lowest, p.top, area > 0)
	p.end = int32(len(l.edges))

	leftEnd, rightEnd := &l.edges[p.right-1], &l.edges[p.end-1]
	p.bottom = max(leftEnd.bottom, rightEnd.bottom)
	leftEnd.endAt(p.bottom)
	rightEnd.endAt(p.bottom)
	return p, true
}

func (l *List) addChain(points []Point, lapped Edges, first, last int, y fixed, forwards bool) {
	limit := fixed(l.width)<<fracBits - 1
	x := min(max(toFixed(points[first].X), 0), limit)
	for i := first; i != last; {
		edgeIndex := i
		if forwards {
			i++
			if i == len(points) {
				i = 0
			}
		} else {
			i--
			if i < 0 {
				i = len(points) - 1
			}
			edgeIndex = i
		}
		nextX := min(max(toFixed(points[i].X), 0), limit)
		// A level edge is given the least possible height, so that it needs no case of its own.
		nextY := max(toFixed(points[i].Y), y+1)
		l.edges = append(l.edges, edge{})
		e := &l.edges[len(l.edges)-1]
		e.x = x
		e.top, e.bottom = y, nextY
		e.slope = (nextX - x) << fracBits / (nextY - y)
		e.lapped = lapped.has(edgeIndex)
		x, y = nextX, nextY
	}
}

func (e *edge) endAt(bottom fixed) {
	if e.bottom != bottom {
		e.slope = e.slope * (e.bottom - e.top) / (bottom - e.top)
		e.bottom = bottom
	}
}

// setInks spreads the gradient over the whole polygon, so that clipping does not change its colours.
func (p *polygon) setInks(fill *Fill, whole Box) {
	p.topInk = fill.Top.ink()
	p.bottomInk = p.topInk
	if fill.Bottom != fill.Top {
		p.bottomInk = fill.Bottom.ink()
		first, last := math.Floor(float64(whole.Low.Y)), math.Ceil(float64(whole.High.Y))-1
		slope := fullCoverage << fracBits / max(last-first, 1)
		p.inkSlope = max(fixed(slope), 1)
		top := p.top >> fracBits
		p.inkStart = fixed((float64(top)-first)*slope) - top*p.inkSlope + onePixel/2
	}
	if fill.Additive {
		p.topInk, p.bottomInk = p.topInk.light(), p.bottomInk.light()
	}
}

func (p *polygon) opaque() bool { return (p.topInk & p.bottomInk).opaque() }

func (p *polygon) inkAt(row int) ink {
	if p.inkSlope == 0 {
		return p.topInk
	}
	// Naming a step here would stop writeInks from being inlined.
	return p.topInk.mix(p.bottomInk, ink(min((p.inkStart+fixed(row)*p.inkSlope)>>fracBits, fullCoverage)))
}

func (p *polygon) writeInks(row int, inks []ink) {
	if p.inkSlope == 0 {
		flat := p.topInk
		for i := range inks {
			inks[i] = flat
		}
		return
	}
	for i := range inks {
		inks[i] = p.inkAt(row + i)
	}
}

func (p *polygon) points(edges []edge) []Point {
	var points []Point
	add := func(x, y fixed) {
		points = append(points, Point{float32(x) / float32(onePixel), float32(y) / float32(onePixel)})
	}
	for _, e := range edges[p.left:p.right] {
		add(e.x, e.top)
	}
	for i := p.end - 1; i >= p.right; i-- {
		add(edges[i].at(edges[i].bottom), edges[i].bottom)
	}
	return points
}

func toFixed(v float32) fixed { return fixed(v * float32(onePixel)) }
