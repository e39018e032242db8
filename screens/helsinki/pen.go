package helsinki

import (
	"math"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// pen draws in units of the map, with y running south.
type pen struct {
	list   *paint.List
	origin paint.Point
	scale  float32
}

// at returns a pen whose origin is a spot, and whose unit is that many of this one's.
func (p pen) at(s spot, size float32) pen { return pen{p.list, p.point(s), p.scale * size} }

func (p pen) point(s spot) paint.Point {
	return paint.Point{X: p.origin.X + s.x*p.scale, Y: p.origin.Y + s.y*p.scale}
}

func (p pen) sees(s spot, radius float32) bool {
	width, height := p.list.Size()
	at, reach := p.point(s), radius*p.scale
	return at.X > -reach && at.Y > -reach && at.X < float32(width)+reach && at.Y < float32(height)+reach
}

const mostCorners = 24

func (p pen) lapped(colour paint.Colour, lapped paint.Edges, corners ...spot) {
	var points [mostCorners]paint.Point
	for i, corner := range corners {
		points[i] = p.point(corner)
	}
	p.list.Polygon(points[:len(corners)], paint.Fill{Top: colour, Bottom: colour, Lapped: lapped})
}

func (p pen) polygon(colour paint.Colour, corners ...spot) { p.lapped(colour, 0, corners...) }

func (p pen) line(colour paint.Colour, width float32, from, to spot) {
	p.list.Line(p.point(from), p.point(to), width*p.scale, width*p.scale, paint.Flat(colour))
}

// regular draws a regular polygon with a corner at the top, turned by a share of one side.
func (p pen) regular(colour paint.Colour, centre spot, radius float32, sides int, turn float32) {
	var corners [mostCorners]spot
	for i := range sides {
		spoke := scene.Bearing(2 * math.Pi * (float32(i) + turn) / float32(sides))
		corners[i] = spot{centre.x + radius*spoke[0], centre.y - radius*spoke[2]}
	}
	p.polygon(colour, corners[:sides]...)
}

func (p pen) disc(colour paint.Colour, centre spot, radius float32) {
	p.regular(colour, centre, radius, 8+min(max(int(radius*p.scale/2), 0), mostCorners-8), 0)
}

// plate draws a rectangle with its corners cut off.
func (p pen) plate(colour paint.Colour, c spot, halfWidth, halfHeight, cut float32) {
	l, r, t, b := c.x-halfWidth, c.x+halfWidth, c.y-halfHeight, c.y+halfHeight
	p.polygon(colour, spot{l + cut, t}, spot{r - cut, t}, spot{r, t + cut}, spot{r, b - cut}, spot{r - cut, b}, spot{l + cut, b}, spot{l, b - cut}, spot{l, t + cut})
}

// What follows is for things seen from the side, which stand on the origin. Heights go up.

func (p pen) block(colour paint.Colour, left, right, foot, top float32) {
	p.polygon(colour, spot{left, -foot}, spot{right, -foot}, spot{right, -top}, spot{left, -top})
}

func (p pen) gable(colour paint.Colour, left, right, foot, top float32) {
	p.polygon(colour, spot{left, -foot}, spot{right, -foot}, spot{(left + right) / 2, -top})
}

func (p pen) dome(colour paint.Colour, x, radius, foot, height float32) {
	var corners [11]spot
	for i := range corners {
		spoke := scene.Bearing(math.Pi * float32(i) / float32(len(corners)-1))
		corners[i] = spot{x + radius*spoke[2], -foot - height*spoke[0]}
	}
	p.polygon(colour, corners[:]...)
}

// row draws evenly spaced uprights, such as columns or windows.
func (p pen) row(colour paint.Colour, count int, left, right, width, foot, top float32) {
	for i := range count {
		x := scene.Lerp(left, right, float32(i)/float32(count-1))
		p.block(colour, x-width/2, x+width/2, foot, top)
	}
}
