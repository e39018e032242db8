package paint

import "math"

// Transform moves, turns, scales and skews: it takes the point (x, y) to Origin + x·X + y·Y.
type Transform struct{ X, Y, Origin Point }

// Identity leaves every point where it is.
var Identity = Transform{X: Point{X: 1}, Y: Point{Y: 1}}

// Shift returns a transform that only moves.
func Shift(by Point) Transform { return Transform{X: Identity.X, Y: Identity.Y, Origin: by} }

// Scale returns a transform that stretches each axis. A negative factor mirrors.
func Scale(x, y float32) Transform { return Transform{X: Point{X: x}, Y: Point{Y: y}} }

// Turn returns a transform that turns clockwise about the origin, by an angle in radians.
func Turn(angle float32) Transform {
	sin, cos := math.Sincos(float64(angle))
	return Transform{X: Point{float32(cos), float32(sin)}, Y: Point{float32(-sin), float32(cos)}}
}

// Apply returns where a point goes.
func (t Transform) Apply(p Point) Point { return t.along(p).Add(t.Origin) }

func (t Transform) along(p Point) Point { return Point{t.X.X*p.X + t.Y.X*p.Y, t.X.Y*p.X + t.Y.Y*p.Y} }

// Then returns the transform that does this one, and then another.
func (t Transform) Then(next Transform) Transform {
	return Transform{X: next.along(t.X), Y: next.along(t.Y), Origin: next.Apply(t.Origin)}
}

// About returns the same transform with its origin at a pivot.
func (t Transform) About(pivot Point) Transform {
	return Shift(pivot.Times(-1)).Then(t).Then(Shift(pivot))
}

// Stretch is how much longer the more stretched of the two axes becomes.
func (t Transform) Stretch() float32 { return max(t.X.Length(), t.Y.Length()) }

// Box returns the upright box that holds a box once it is transformed.
func (t Transform) Box(b Box) Box {
	centre := t.Apply(b.Low.Add(b.High).Times(0.5))
	half := b.Size().Times(0.5)
	reach := Point{
		X: magnitude(t.X.X*half.X) + magnitude(t.Y.X*half.Y),
		Y: magnitude(t.X.Y*half.X) + magnitude(t.Y.Y*half.Y),
	}
	return Box{Low: centre.Sub(reach), High: centre.Add(reach)}
}

func magnitude(v float32) float32 { return float32(math.Abs(float64(v))) }
