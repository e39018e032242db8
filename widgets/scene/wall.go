package scene

import "firstlight/widgets/paint"

// Wall is a flat surface to put details on: joints, windows, doors. Positions on it run
// from 0 to 1, across from the left and up from the bottom.
type Wall struct {
	scene              *Scene
	origin, across, up view
	normal             view
	haze               float32
}

// Sides is the number of upright sides of a box. They go round from the one at +Z.
const Sides = 4

// Side returns an upright side of a box's place, and whether it looks towards the camera.
func (s *Scene) Side(place Place, side int) (Wall, bool) {
	placed := s.place(&place)
	out, across := placed.z, placed.x
	if quarterTurn := side&1 != 0; quarterTurn {
		out, across = placed.x, placed.z.scale(-1)
	}
	if halfTurn := side&2 != 0; halfTurn {
		out, across = out.scale(-1), across.scale(-1)
	}
	normal := across.cross(placed.y)
	if normal.dot(out) < 0 {
		normal = normal.scale(-1)
	}
	origin := placed.origin.add(out.scale(0.5)).add(across.scale(-0.5))
	if !(normal.dot(origin) < 0) {
		return Wall{}, false
	}
	return Wall{
		scene:  s,
		origin: origin,
		across: across,
		up:     placed.y,
		normal: normal.scale(1 / normal.length()),
		haze:   s.haze(placed.origin.z + placed.y.z/2),
	}, true
}

// Width is in metres.
func (w *Wall) Width() float32 { return w.across.length() }

// Facing is 1 for a wall seen square on, and 0 for one seen edge on.
func (w *Wall) Facing() float32 { return -w.normal.dot(w.origin) / w.origin.length() }

// Lit returns a colour as this wall's light and fog show it.
func (w *Wall) Lit(colour paint.Colour, scenery bool) paint.Colour {
	return w.scene.fogged(colour.Times(w.scene.light(w.normal, scenery)), w.haze)
}

// Shining returns a colour that gives its own light, which carries farther through fog.
func (w *Wall) Shining(colour paint.Colour) paint.Colour {
	return w.scene.fogged(colour, w.haze*w.haze)
}

func (w *Wall) at(x, y float32) view { return w.origin.add(w.across.scale(x)).add(w.up.scale(y)) }

// Patch draws a rectangle.
func (w *Wall) Patch(left, bottom, right, top float32, colour paint.Colour) {
	w.scene.drawPolygon([]view{w.at(left, bottom), w.at(right, bottom), w.at(right, top), w.at(left, top)}, paint.Flat(colour))
}

// Arch draws a rectangle whose head comes to a point, rising from spring to top.
func (w *Wall) Arch(left, bottom, right, spring, top float32, colour paint.Colour) {
	inset := (right - left) * 0.16
	shoulder := Lerp(spring, top, 0.62)
	w.scene.drawPolygon([]view{
		w.at(left, bottom), w.at(right, bottom), w.at(right, spring), w.at(right-inset, shoulder),
		w.at((left+right)/2, top), w.at(left+inset, shoulder), w.at(left, spring),
	}, paint.Flat(colour))
}

// Glow draws light around a point, to a radius in metres.
func (w *Wall) Glow(x, y, radius float32, colour paint.Colour) {
	if v := w.at(x, y); v.z >= nearPlane {
		pixels := radius * w.scene.focal / v.z
		w.scene.list.Glow(w.scene.project(v), circular(pixels), colour.Faded(1-w.haze))
	}
}
