package paint

import (
	"math"
	"slices"
)

// Pen is the shape of a stroke. The zero pen has round ends and corners.
type Pen struct {
	// Width is in the path's own units.
	Width float32
	Cap   Cap
	Join  Join
	// MitreLimit is the longest that a mitre may be, in widths, before it is bevelled.
	MitreLimit float32
}

// Cap is how an open line ends.
type Cap uint8

// A butt cap stops at the line's end, and the others reach half a width past it.
const (
	RoundCap Cap = iota
	ButtCap
	SquareCap
)

// Join is how a line turns a corner.
type Join uint8

// The joins.
const (
	RoundJoin Join = iota
	BevelJoin
	MitreJoin
)

// Reach is the farthest that a stroke can be from its path.
func (p Pen) Reach() float32 {
	if p.Join == MitreJoin {
		return p.Width / 2 * max(p.MitreLimit, math.Sqrt2)
	}
	return p.Width / 2 * math.Sqrt2
}

// Stroke adds a line along a path. Where it crosses itself it is painted once.
func (l *List) Stroke(path *Path, at Transform, pen Pen, brush Brush) {
	if !(pen.Width > 0) {
		return
	}
	at = at.Then(Shift(l.shift))
	tolerance := flatness / at.Stretch()
	l.spine.flatten(path, Identity, tolerance)
	l.flat.reset()
	// A piece of an arc that turns this far strays by the tolerance.
	arcStep := math.Sqrt(float64(16 * tolerance / pen.Width))
	s := stroker{pen: pen, at: at, arcStep: arcStep, out: &l.flat}
	for _, line := range l.spine.lines {
		s.outline(l.spine.points[line.from:line.to], line.closed)
	}
	brush.EvenOdd = false
	l.addPolylines(at, &brush)
}

// stroker turns lines into the outlines of their strokes.
type stroker struct {
	pen     Pen
	at      Transform
	arcStep float64
	out     *polylines
}

// outline goes along the left of a line, and then along the left of the same line reversed.
func (s *stroker) outline(points []Point, closed bool) {
	if len(points) == 1 && !closed {
		return
	}
	points = slices.Compact(points)
	if last := len(points) - 1; closed && last > 0 && points[last] == points[0] {
		points = points[:last]
	}
	if len(points) == 1 {
		s.cap(points[0], Point{X: 1})
		s.cap(points[0], Point{X: -1})
		s.out.finish(true)
		return
	}
	for range 2 {
		s.side(points, closed)
		slices.Reverse(points)
	}
	s.out.finish(true)
}

func (s *stroker) side(points []Point, closed bool) {
	before := points[0]
	heading := direction(before, points[1])
	corners := len(points) - 2
	if closed {
		corners = len(points)
	}
	for i := 1; i <= corners; i++ {
		corner, after := points[i%len(points)], points[(i+1)%len(points)]
		next := direction(corner, after)
		s.join(corner, heading, next, min(corner.Sub(before).Length(), after.Sub(corner).Length()))
		before, heading = corner, next
	}
	if closed {
		s.out.finish(true)
		return
	}
	s.cap(points[len(points)-1], heading)
}

func direction(from, to Point) Point {
	way := to.Sub(from)
	return way.Times(1 / way.Length())
}

// add puts a point at an offset from a centre, in half widths.
func (s *stroker) add(centre, offset Point) {
	s.out.add(s.at.Apply(centre.Add(offset.Times(s.pen.Width / 2))))
}

// join takes the left side round a corner. room is the length of the shorter piece that meets there.
func (s *stroker) join(corner, in, out Point, room float32) {
	from, to := in.leftward(), out.leftward()
	sin, cos := in.cross(out), in.dot(out)
	// The two sides meet at the mitre, which is overrun half widths along from the corner.
	mitre := from.Add(to).Times(1 / (1 + cos))
	overrun := magnitude(sin) / (1 + cos)
	inside := sin < 0
	switch {
	case cos > 0 && float64(magnitude(sin)) < min(s.arcStep, 0.5) && !inside,
		inside && cos > -0.99 && overrun*s.pen.Width < room,
		!inside && s.pen.Join == MitreJoin && s.pen.MitreLimit*s.pen.MitreLimit*(1+cos) >= 2:
		s.add(corner, mitre)
	case inside:
		// Going through the corner keeps the winding right, however short the pieces.
		s.add(corner, from)
		s.add(corner, Point{})
		s.add(corner, to)
	case s.pen.Join == RoundJoin:
		s.arc(corner, from, math.Atan2(float64(magnitude(sin)), float64(cos)))
	default:
		s.add(corner, from)
		s.add(corner, to)
	}
}

// cap takes the left side round an end, to the right.
func (s *stroker) cap(end, heading Point) {
	left := heading.leftward()
	switch s.pen.Cap {
	case RoundCap:
		s.arc(end, left, math.Pi)
	case ButtCap:
		s.add(end, left)
		s.add(end, left.Times(-1))
	case SquareCap:
		s.add(end, heading.Add(left))
		s.add(end, heading.Sub(left))
	}
}

func (s *stroker) arc(centre, spoke Point, angle float64) {
	pieces := countOf(angle/min(s.arcStep, 1), mostPieces)
	turn := Turn(float32(angle) / float32(pieces))
	for range pieces + 1 {
		s.add(centre, spoke)
		spoke = turn.along(spoke)
	}
}
