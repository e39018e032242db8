package paint

// outline is a shape of any form, as the list's edges from first up to end, in no order.
type outline struct {
	first, end int32
	shading    shading
	evenOdd    bool
}

// Shape fills a path, which may be concave, cross itself and have holes. One that is off the frame
// or is not finite is left out.
func (l *List) Shape(path *Path, at Transform, brush Brush) {
	at = at.Then(Shift(l.shift))
	l.flat.flatten(path, at, flatness)
	l.addPolylines(at, &brush)
}

// addPolylines fills l.flat, which is in the frame's pixels. at places the brush's gradient.
func (l *List) addPolylines(at Transform, brush *Brush) {
	points := l.flat.points
	if len(points) < 3 {
		return
	}
	box, finite := bounds(points)
	if !finite || !box.Overlaps(l.frame) {
		return
	}
	if len(l.flat.lines) == 1 && len(brush.Gradient.Stops) == 0 && isConvex(points) {
		l.addPolygon(points, box, Fill{Top: brush.Colour, Bottom: brush.Colour, Additive: brush.Additive})
		return
	}

	o := outline{first: int32(len(l.edges)), shading: l.addShading(brush, at), evenOdd: brush.EvenOdd}
	whole := l.frame.holds(box)
	for _, line := range l.flat.lines {
		from := points[line.to-1]
		for _, to := range points[line.from:line.to] {
			if whole {
				l.addEdge(toFixed(from.X), toFixed(from.Y), toFixed(to.X), toFixed(to.Y))
			} else {
				l.addClippedEdge(from, to, box)
			}
			from = to
		}
	}
	o.end = int32(len(l.edges))
	l.addItem(outlineItem, len(l.outlines), l.areaOf(box), o.shading.opaque)
	l.outlines = append(l.outlines, o)
}

// isConvex reports whether an outline always turns the same way, and goes round only once.
func isConvex(points []Point) bool {
	last := len(points) - 1
	for last > 0 && points[last] == points[0] {
		last--
	}
	var clockwise, anticlockwise bool
	var reversals int
	from := points[0]
	way := from.Sub(points[last])
	descent := way.Y
	for i := 1; i <= last+1; i++ {
		to := points[0]
		if i <= last {
			to = points[i]
		}
		if to == from {
			continue
		}
		next := to.Sub(from)
		turn := way.cross(next)
		clockwise = clockwise || turn > 0
		anticlockwise = anticlockwise || turn < 0
		if doublesBack := turn == 0 && way.dot(next) < 0; doublesBack || clockwise && anticlockwise {
			return false
		}
		if next.Y*descent < 0 {
			reversals++
		}
		if next.Y != 0 {
			descent = next.Y
		}
		from, way = to, next
	}
	return reversals <= 2
}

// addEdge stores a piece of an outline that lies within the frame.
func (l *List) addEdge(x, y, toX, toY fixed) {
	limit := fixed(l.width)<<fracBits - 1
	x, toX = min(x, limit), min(toX, limit)
	winding := int8(1)
	if y > toY {
		x, y, toX, toY, winding = toX, toY, x, y, -1
	}
	// A level edge covers nothing, but tells where the inside stops.
	if y == toY {
		toY, winding = y+1, 0
	}
	l.edges = append(l.edges, edge{x: x, top: y, bottom: toY, slope: (toX - x) << fracBits / (toY - y), winding: winding})
}

// addClippedEdge drops what is above or below the frame, and presses what is beside it onto its side.
// It works in float64 because an end may lie millions of pixels away.
func (l *List) addClippedEdge(from, to Point, box Box) {
	// Rounding must not take a cut outside the outline's own box.
	left, right := float64(max(box.Low.X, 0)), float64(min(box.High.X, l.frame.High.X))
	height := float64(l.height)
	x, y, endX, endY := float64(from.X), float64(from.Y), float64(to.X), float64(to.Y)
	if max(y, endY) <= 0 || min(y, endY) >= height {
		return
	}
	lean := (endX - x) / (endY - y)
	if cut := min(max(y, 0), height); cut != y {
		x, y = x+(cut-y)*lean, cut
	}
	if cut := min(max(endY, 0), height); cut != endY {
		endX, endY = endX+(cut-endY)*lean, cut
	}
	within := func(v, least, most float64) fixed { return fixed(min(max(v, least), most) * float64(onePixel)) }
	lastX, lastY := within(x, left, right), within(y, 0, height)
	lineTo := func(x, y float64) {
		nextX, nextY := within(x, left, right), within(y, 0, height)
		l.addEdge(lastX, lastY, nextX, nextY)
		lastX, lastY = nextX, nextY
	}
	sides := [2]float64{left, right}
	if x > endX {
		sides = [2]float64{right, left}
	}
	for _, side := range sides {
		if (x < side) != (endX < side) {
			lineTo(side, y+(endY-y)*((side-x)/(endX-x)))
		}
	}
	lineTo(endX, endY)
}
