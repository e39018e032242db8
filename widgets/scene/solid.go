package scene

import "firstlight/widgets/paint"

// Finish is how a solid is coloured.
type Finish struct {
	// Roof colours the faces that look up in the shape's own space, and Wall the rest.
	Wall, Roof paint.Colour
	// Foot darkens the walls towards their base, from 0 to 1.
	Foot float32
	// Scenery gets no lamplight, and so stays quieter than the subject.
	Scenery bool
}

// Plain returns a finish of one colour.
func Plain(colour paint.Colour) Finish { return Finish{Wall: colour, Roof: colour} }

type visibleFace struct {
	index  int
	normal view
}

// Solid draws the faces of a shape that look towards the camera, with no seam between them.
func (s *Scene) Solid(shape *Shape, place Place, finish Finish) {
	placed := s.place(&place)
	s.corners, s.pixels = s.corners[:0], s.pixels[:0]
	clipped := false
	for _, corner := range shape.corners {
		v := placed.origin.add(placed.along(corner))
		clipped = clipped || v.z < nearPlane
		s.corners = append(s.corners, v)
		s.pixels = append(s.pixels, s.project(v))
	}
	s.findVisibleFaces(shape, placed.normals())

	haze := s.haze(placed.origin.z + placed.y.z/2)
	for _, visible := range s.visible {
		face := &shape.faces[visible.index]
		fill := s.shade(face.roof, visible.normal, &finish, haze)
		s.facing[visible.index] = 0
		s.points, s.polygon = s.points[:0], s.polygon[:0]
		for i, corner := range face.corners {
			// Lapping a translucent face would show as a double coat.
			if other := face.across[i]; other >= 0 && s.facing[other] > 0 && finish.Wall.A >= 1 {
				fill.Lapped |= 1 << i
			}
			if clipped {
				s.polygon = append(s.polygon, s.corners[corner])
			} else {
				s.points = append(s.points, s.pixels[corner])
			}
		}
		if clipped {
			s.drawPolygon(s.polygon, fill)
		} else {
			s.list.Polygon(s.points, fill)
		}
	}
}

// findVisibleFaces lists the smallest on screen first. A lapped edge reaches up to a pixel
// into the next face, so that face had better be the larger.
func (s *Scene) findVisibleFaces(shape *Shape, normals viewPlace) {
	s.facing, s.visible = s.facing[:0], s.visible[:0]
	for i := range shape.faces {
		face := &shape.faces[i]
		normal := normals.along(face.normal)
		facing := -normal.dot(s.corners[face.corners[0]])
		s.facing = append(s.facing, facing)
		if !(facing > 0) {
			continue
		}
		s.visible = append(s.visible, visibleFace{index: i, normal: normal})
		for at := len(s.visible) - 1; at > 0 && s.facing[s.visible[at-1].index] > facing; at-- {
			s.visible[at], s.visible[at-1] = s.visible[at-1], s.visible[at]
		}
	}
}

func (s *Scene) shade(roof bool, normal view, finish *Finish, haze float32) paint.Fill {
	light := s.light(normal.scale(1/normal.length()), finish.Scenery)
	if roof {
		return paint.Flat(s.fogged(finish.Roof.Times(light), haze))
	}
	colour := finish.Wall.Times(light)
	return paint.Fill{Top: s.fogged(colour, haze), Bottom: s.fogged(colour.Scaled(1-finish.Foot), haze)}
}
