package paint

import (
	"image"
	"math"
)

// Point is a position in pixels, from the top left.
type Point struct{ X, Y float32 }

// PointOf returns the top left corner of a pixel.
func PointOf(pixel image.Point) Point { return Point{float32(pixel.X), float32(pixel.Y)} }

// Add returns the point moved by another.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the way to the point from another.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns the point scaled.
func (p Point) Times(k float32) Point { return Point{p.X * k, p.Y * k} }

// Length is the point's distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.dot(p)))) }

func (p Point) dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// cross is positive if q lies clockwise of p.
func (p Point) cross(q Point) float32 { return p.X*q.Y - p.Y*q.X }

// leftward is the point turned a quarter anticlockwise.
func (p Point) leftward() Point { return Point{p.Y, -p.X} }

func (p Point) towards(q Point, share float32) Point { return p.Add(q.Sub(p).Times(share)) }

// Box is an upright rectangle.
type Box struct{ Low, High Point }

// BoxOf returns the box of some whole pixels.
func BoxOf(pixels image.Rectangle) Box { return Box{PointOf(pixels.Min), PointOf(pixels.Max)} }

// Size returns the box's width and height.
func (b Box) Size() Point { return b.High.Sub(b.Low) }

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin float32) Box {
	return Box{Low: b.Low.Sub(Point{margin, margin}), High: b.High.Add(Point{margin, margin})}
}

// Overlaps reports whether two boxes share some area. One that is not a number shares none.
func (b Box) Overlaps(c Box) bool {
	return b.High.X > c.Low.X && b.High.Y > c.Low.Y && b.Low.X < c.High.X && b.Low.Y < c.High.Y
}

// Union returns the box that holds both.
func (b Box) Union(c Box) Box {
	box, _ := bounds([]Point{b.Low, b.High, c.Low, c.High})
	return box
}

func (b Box) holds(c Box) bool {
	return c.Low.X >= b.Low.X && c.Low.Y >= b.Low.Y && c.High.X <= b.High.X && c.High.Y <= b.High.Y
}

// Pixels returns every pixel that the box touches.
func (b Box) Pixels() image.Rectangle {
	floor := func(v float32) int { return int(math.Floor(float64(v))) }
	return image.Rect(floor(b.Low.X), floor(b.Low.Y), floor(b.High.X)+1, floor(b.High.Y)+1)
}

func bounds(points []Point) (box Box, finite bool) {
	low, high := points[0], points[0]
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
	return Box{low, high}, zeroIfFinite == 0
}
