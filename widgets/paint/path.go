package paint

import "math"

// Path is any number of outlines, made of straight and curved pieces. The zero path is empty.
type Path struct {
	steps  []step
	points []Point
}

// step is a piece of a path. Each takes its own number of the path's points.
type step uint8

const (
	moveStep step = iota
	lineStep
	curveStep
	closeStep
)

// Reset empties the path, and keeps its memory.
func (p *Path) Reset() {
	p.steps = p.steps[:0]
	p.points = p.points[:0]
}

// MoveTo starts an outline.
func (p *Path) MoveTo(to Point) {
	p.steps = append(p.steps, moveStep)
	p.points = append(p.points, to)
}

// LineTo adds a straight piece. In an empty path it starts an outline instead.
func (p *Path) LineTo(to Point) {
	if len(p.steps) == 0 {
		p.MoveTo(to)
		return
	}
	p.steps = append(p.steps, lineStep)
	p.points = append(p.points, to)
}

// CurveTo adds a cubic Bézier curve.
func (p *Path) CurveTo(first, second, to Point) {
	if len(p.steps) == 0 {
		p.MoveTo(first)
	}
	p.steps = append(p.steps, curveStep)
	p.points = append(p.points, first, second, to)
}

// BendTo adds a quadratic Bézier curve.
func (p *Path) BendTo(control, to Point) {
	if len(p.steps) == 0 {
		p.MoveTo(control)
	}
	from := p.points[len(p.points)-1]
	p.CurveTo(from.towards(control, 2.0/3), to.towards(control, 2.0/3), to)
}

// Close joins an outline's end to its start. A fill does that anyway, but a stroke does not.
func (p *Path) Close() {
	last := len(p.steps) - 1
	if last < 0 || p.steps[last] == closeStep {
		return
	}
	// The pen goes back to the start, where any piece that follows begins.
	at := len(p.points) - 1
	for ; p.steps[last] != moveStep && p.steps[last] != closeStep; last-- {
		at -= p.steps[last].points()
	}
	p.steps = append(p.steps, closeStep)
	p.points = append(p.points, p.points[at])
}

func (s step) points() int {
	if s == curveStep {
		return 3
	}
	return 1
}

// Points is how many points the path has, those that bend its curves included.
func (p *Path) Points() int { return len(p.points) }

// Box returns the least box that holds the path.
func (p *Path) Box() Box {
	if len(p.points) == 0 {
		return Box{}
	}
	// At this many pixels across, the straight pieces are as good as the curves.
	const measuredAt = 1000
	rough, _ := bounds(p.points)
	var flat polylines
	flat.flatten(p, Identity, flatness*rough.Size().Length()/measuredAt)
	box, _ := bounds(flat.points)
	return box
}

const (
	// flatness is how far a curve's straight pieces may stray from it, in pixels.
	flatness = 0.08
	// mostPieces of a curve are enough for one that crosses the largest frame.
	mostPieces = 256
)

// polylines are outlines with only straight pieces.
type polylines struct {
	points []Point
	lines  []polyline
}

// polyline is the points from one index up to another.
type polyline struct {
	from, to int
	closed   bool
}

func (f *polylines) reset() {
	f.points = f.points[:0]
	f.lines = f.lines[:0]
}

func (f *polylines) add(p Point) { f.points = append(f.points, p) }

// finish makes a line of the points that have been added since the last.
func (f *polylines) finish(closed bool) {
	var from int
	if len(f.lines) > 0 {
		from = f.lines[len(f.lines)-1].to
	}
	if from < len(f.points) {
		f.lines = append(f.lines, polyline{from: from, to: len(f.points), closed: closed})
	}
}

// flatten cuts each curve into as few pieces as its size allows.
func (f *polylines) flatten(path *Path, at Transform, tolerance float32) {
	f.reset()
	points := path.points
	for i, step := range path.steps {
		point := at.Apply(points[0])
		switch step {
		case moveStep:
			f.finish(false)
			f.add(point)
		case lineStep:
			f.add(point)
		case curveStep:
			f.addCurve(point, at.Apply(points[1]), at.Apply(points[2]), tolerance)
		case closeStep:
			f.finish(true)
			if goesOn := i+1 < len(path.steps) && path.steps[i+1] != moveStep; goesOn {
				f.add(point)
			}
		}
		points = points[step.points():]
	}
	f.finish(false)
}

// addCurve counts its pieces by Wang's formula.
func (f *polylines) addCurve(first, second, to Point, tolerance float32) {
	from := f.points[len(f.points)-1]
	startBend := second.Sub(first).Sub(first.Sub(from))
	endBend := to.Sub(second).Sub(second.Sub(first))
	bend := math.Sqrt(float64(max(startBend.dot(startBend), endBend.dot(endBend))))
	pieces := countOf(math.Sqrt(0.75*bend/float64(tolerance)), mostPieces)

	linear, square, cube := first.Sub(from).Times(3), startBend.Times(3), endBend.Sub(startBend)
	for piece := 1; piece < pieces; piece++ {
		t := float32(piece) / float32(pieces)
		f.add(cube.Times(t).Add(square).Times(t).Add(linear).Times(t).Add(from))
	}
	f.add(to)
}

// countOf rounds up to a whole number from 1 to most, and takes NaN for 1.
func countOf(v float64, most int) int {
	if v > 1 {
		return int(math.Ceil(min(v, float64(most))))
	}
	return 1
}
