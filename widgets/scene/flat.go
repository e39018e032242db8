package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// The lapped edges of a quad in a strip, of a triangle in a mesh, and of a rectangle over another.
var (
	stripEdges = paint.Lap(1, 3)
	meshEdges  = paint.Lap(0, 1, 2)
	bottomEdge = paint.Lap(2)
)

// Rim returns a point on the circle that touches the sides of a place's base, a share of the way round.
func (p Place) Rim(share float32) Vec {
	spoke := Bearing(2 * math.Pi * share)
	return p.At(spoke[0]/2, 0, spoke[2]/2)
}

// Corners returns a place's corners at a height in its own space, in order round it.
func (p Place) Corners(y float32) [4]Vec {
	return [4]Vec{p.At(-0.5, y, 0.5), p.At(0.5, y, 0.5), p.At(0.5, y, -0.5), p.At(-0.5, y, -0.5)}
}

// Outline joins four corners with lines, each long enough to square the corner.
func (s *Scene) Outline(corners [4]Vec, width float32, colour paint.Colour) {
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		reach := to.Sub(from).Normalize().Mul(width / 2)
		s.Line(from.Sub(reach), to.Add(reach), width, colour)
	}
}

// Round draws that circle filled and unlit, or with few sides a regular polygon.
func (s *Scene) Round(place Place, sides int, colour paint.Colour) {
	s.polygon = s.polygon[:0]
	for i := range sides {
		s.polygon = append(s.polygon, s.position(place.Rim(float32(i)/float32(sides))))
	}
	depth := s.position(place.Origin).z
	s.drawPolygon(s.polygon, paint.Flat(s.fogged(colour, s.haze(depth))))
}

// Hoop draws it as a band, whose hole is a share of its width.
func (s *Scene) Hoop(place Place, hole float32, sides int, colour paint.Colour) {
	var lapped paint.Edges
	if colour.A >= 1 {
		lapped = stripEdges
	}
	from := place.Rim(0)
	for i := range sides {
		to := place.Rim(float32(i+1) / float32(sides))
		s.Face(colour, lapped, from, to, Between(place.Origin, to, hole), Between(place.Origin, from, hole))
		from = to
	}
}

// Tile draws a place's base, unlit.
func (s *Scene) Tile(place Place, colour paint.Colour) {
	s.Face(colour, 0, place.At(-0.5, 0, -0.5), place.At(0.5, 0, -0.5), place.At(0.5, 0, 0.5), place.At(-0.5, 0, 0.5))
}

// Facet draws a triangle of scenery, lit on the side that the eye is on, with no seam to its neighbours.
func (s *Scene) Facet(colour paint.Colour, a, b, c Vec) {
	normal := b.Sub(a).Cross(c.Sub(a)).Normalize()
	if normal.Dot(s.eye.Sub(a)) < 0 {
		normal = normal.Mul(-1)
	}
	s.Face(s.Lit(colour, normal, true), meshEdges, a, b, c)
}

// Shine draws a convex sheet of light, which brightens what is behind it.
func (s *Scene) Shine(colour paint.Colour, corners ...Vec) {
	s.loadPolygon(corners)
	s.drawPolygon(s.polygon, paint.Fill{Top: colour, Bottom: colour, Additive: true})
}

// Rise returns a height as an offset.
func Rise(metres float32) Vec { return Vec{0, metres, 0} }

// Cycle returns how far through its present lap a count is, from 0 to 1.
func Cycle(laps float32) float32 { return laps - float32(math.Floor(float64(laps))) }
