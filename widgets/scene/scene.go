// Package scene turns a world into polygons: a perspective camera, flat-shaded solids, light,
// fog and the sky. There is no depth buffer. Things appear in the order that they are drawn,
// so a world draws itself from back to front.
package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// The share of the light that scenery gets, so that it stays quieter than the subject.
const usualSceneryLight, highContrastSceneryLight = 0.83, 0.4

// Scene draws one frame at a time into a [paint.List], and allocates nothing once warm.
type Scene struct {
	lens
	// HighContrast darkens the scenery further.
	HighContrast bool

	list               *paint.List
	sceneryLight       float32
	air                Air
	visibility         float32
	coolFrom, warmFrom view
	// edition tells this world's kept scenery from any other's.
	edition int64
	// lightStep counts changes of the air, the last of which was to steppedAir.
	lightStep  int
	steppedAir Air

	corners []view
	pixels  []paint.Point
	polygon []view
	points  []paint.Point
	facing  []float32
	visible []visibleFace
}

// Begin starts a frame in a list that has been reset to the frame's size.
func (s *Scene) Begin(list *paint.List, camera Camera) {
	width, height := list.Size()
	s.list = list
	s.lens = newLens(camera, width, height)
	s.sceneryLight = usualSceneryLight
	if s.HighContrast {
		s.sceneryLight = highContrastSceneryLight
	}
	s.coolFrom, s.warmFrom = s.direction(coolFrom), s.direction(warmFrom)
}

// SetAir lights what follows. Fog takes half the colour at the given metres behind the subject.
func (s *Scene) SetAir(air Air, visibility float32) {
	if s.HighContrast {
		air.Fog = air.Fog.Scaled(0.5)
	}
	s.air = air
	s.visibility = visibility
}

// Air returns the air that lights the frame.
func (s *Scene) Air() *Air { return &s.air }

// Size returns the frame's, in pixels.
func (s *Scene) Size() paint.Point { return s.size }

// List is for drawing in the frame's pixels.
func (s *Scene) List() *paint.List { return s.list }

// Lit returns the colour of a surface with the given unit normal.
func (s *Scene) Lit(colour paint.Colour, normal Vec, scenery bool) paint.Colour {
	return colour.Times(s.light(s.direction(normal), scenery))
}

// Face draws a convex polygon, unlit and seen from either side, with the fog that lies across it.
func (s *Scene) Face(colour paint.Colour, lapped paint.Edges, corners ...Vec) {
	high, low := s.loadPolygon(corners)
	s.drawPolygon(s.polygon, paint.Fill{
		Top:    s.fogged(colour, s.haze(high.z)),
		Bottom: s.fogged(colour, s.haze(low.z)),
		Lapped: lapped,
	})
}

// Mirror draws a face of water, whose reflection changes from far to near and outshines half the fog.
func (s *Scene) Mirror(far, near paint.Colour, lapped paint.Edges, corners ...Vec) {
	high, low := s.loadPolygon(corners)
	s.drawPolygon(s.polygon, paint.Fill{
		Top:    s.fogged(far, s.haze(high.z)/2),
		Bottom: s.fogged(near, s.haze(low.z)/2),
		Lapped: lapped,
	})
}

// loadPolygon puts corners in s.polygon, and returns the highest and the lowest as the camera has them.
func (s *Scene) loadPolygon(corners []Vec) (high, low view) {
	s.polygon = s.polygon[:0]
	for i, corner := range corners {
		v := s.position(corner)
		s.polygon = append(s.polygon, v)
		if i == 0 || v.y > high.y {
			high = v
		}
		if i == 0 || v.y < low.y {
			low = v
		}
	}
	return high, low
}

// Line draws a rope or a rod, unlit, of a thickness in metres.
func (s *Scene) Line(from, to Vec, thickness float32, colour paint.Colour) {
	a, b := s.position(from), s.position(to)
	if a.z < b.z {
		a, b = b, a
	}
	if a.z < nearPlane {
		return
	}
	if b.z < nearPlane {
		b = onNearPlane(a, b)
	}
	width := thickness * s.focal
	colour = s.fogged(colour, s.haze((a.z+b.z)/2))
	s.list.Line(s.project(a), s.project(b), width/a.z, width/b.z, paint.Flat(colour))
}

// Glow draws light around a point.
func (s *Scene) Glow(at Vec, radius float32, colour paint.Colour) {
	centre, scale := s.Project(at)
	depth := s.focal / scale
	s.list.Glow(centre, circular(radius*scale), colour.Faded(1-s.haze(depth)))
}

// Pool draws the light that a lamp throws on level ground.
func (s *Scene) Pool(at Vec, radius float32, colour paint.Colour) {
	centre, scale := s.Project(at)
	depth := s.focal / scale
	tilt := min((s.eye[1]-at[1])/depth, 1)
	s.list.Glow(centre, paint.Point{X: radius * scale, Y: radius * scale * tilt}, colour.Faded(1-s.haze(depth)))
}

// Puff draws a soft cloud around a point.
func (s *Scene) Puff(at Vec, radius float32, colour paint.Colour) {
	centre, scale := s.Project(at)
	depth := s.focal / scale
	s.list.Puff(centre, circular(radius*scale), s.fogged(colour, s.haze(depth)))
}

// Disc draws an unlit ball, or with 4 sides a diamond.
func (s *Scene) Disc(at Vec, radius float32, sides int, colour paint.Colour) {
	if centre, scale := s.Project(at); scale > 0 {
		depth := s.focal / scale
		s.drawDisc(centre, radius*scale, sides, paint.Flat(s.fogged(colour, s.haze(depth))))
	}
}

// circular returns the radii of a glow that is as tall as it is wide.
func circular(radius float32) paint.Point { return paint.Point{X: radius, Y: radius} }

func (s *Scene) drawDisc(centre paint.Point, radius float32, sides int, fill paint.Fill) {
	s.points = s.points[:0]
	for i := range sides {
		spoke := Bearing(2 * math.Pi * float32(i) / float32(sides))
		s.points = append(s.points, paint.Point{X: centre.X + radius*spoke[0], Y: centre.Y + radius*spoke[2]})
	}
	s.list.Polygon(s.points, fill)
}

// drawPolygon projects a polygon, less what lies behind the near plane.
func (s *Scene) drawPolygon(polygon []view, fill paint.Fill) {
	s.points = s.points[:0]
	lapped := fill.Lapped
	fill.Lapped = 0
	from := polygon[0]
	for i := range polygon {
		to := polygon[0]
		if i+1 < len(polygon) {
			to = polygon[i+1]
		}
		if from.z >= nearPlane || to.z >= nearPlane {
			start := from
			if from.z < nearPlane {
				start = onNearPlane(to, from)
			}
			edgeBit := lapped >> i & 1
			fill.Lapped |= edgeBit << len(s.points)
			s.points = append(s.points, s.project(start))
			if to.z < nearPlane {
				s.points = append(s.points, s.project(onNearPlane(from, to)))
			}
		}
		from = to
	}
	s.list.Polygon(s.points, fill)
}

func onNearPlane(front, behind view) view {
	t := (front.z - nearPlane) / (front.z - behind.z)
	return front.scale(1 - t).add(behind.scale(t))
}
