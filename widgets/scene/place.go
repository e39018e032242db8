package scene

import "github.com/go-gl/mathgl/mgl32"

// Place puts a shape in the world: where the middle of its base goes, and what becomes of
// its three axes. The axes may be of any length and need not be square.
type Place struct{ Origin, X, Y, Z Vec }

// Upright returns a place of the given size, whose Z faces a bearing.
func Upright(origin Vec, bearing, width, height, depth float32) Place {
	front := Bearing(bearing)
	return Place{
		Origin: origin,
		X:      Vec{front[2] * width, 0, -front[0] * width},
		Y:      Vec{0, height, 0},
		Z:      front.Mul(depth),
	}
}

// Strut returns the place of a square beam between two points.
func Strut(from, to Vec, thickness float32) Place {
	along := to.Sub(from)
	side := along.Cross(Up)
	if side.LenSqr() < 1e-3*along.LenSqr() {
		side = Vec{1, 0, 1}
	}
	side = side.Normalize().Mul(thickness)
	return Place{Origin: from, X: side, Y: along, Z: side.Cross(along.Normalize())}
}

// At returns the world's point for one in the shape's own space.
func (p Place) At(x, y, z float32) Vec {
	return Vec{
		p.Origin[0] + p.X[0]*x + p.Y[0]*y + p.Z[0]*z,
		p.Origin[1] + p.X[1]*x + p.Y[1]*y + p.Z[1]*z,
		p.Origin[2] + p.X[2]*x + p.Y[2]*y + p.Z[2]*z,
	}
}

// Part returns a place within this one: its base at x, y, z and its size as shares of this one's.
func (p Place) Part(x, y, z, width, height, depth float32) Place {
	return Place{Origin: p.At(x, y, z), X: p.X.Mul(width), Y: p.Y.Mul(height), Z: p.Z.Mul(depth)}
}

// Moved returns the place shifted.
func (p Place) Moved(by Vec) Place {
	p.Origin = p.Origin.Add(by)
	return p
}

// Turned returns the place turned about a unit axis through a pivot.
func (p Place) Turned(pivot, axis Vec, angle float32) Place {
	turn := mgl32.QuatRotate(angle, axis)
	return Place{
		Origin: pivot.Add(turn.Rotate(p.Origin.Sub(pivot))),
		X:      turn.Rotate(p.X),
		Y:      turn.Rotate(p.Y),
		Z:      turn.Rotate(p.Z),
	}
}

// viewPlace is a place as the camera has it.
type viewPlace struct{ origin, x, y, z view }

func (l *lens) place(p *Place) viewPlace {
	return viewPlace{origin: l.position(p.Origin), x: l.direction(p.X), y: l.direction(p.Y), z: l.direction(p.Z)}
}

func (p *viewPlace) along(v view) view {
	return view{
		p.x.x*v.x + p.y.x*v.y + p.z.x*v.z,
		p.x.y*v.x + p.y.y*v.y + p.z.y*v.z,
		p.x.z*v.x + p.y.z*v.y + p.z.z*v.z,
	}
}

// normals returns the axes that carry a shape's normals, outwards even if this place mirrors.
func (p *viewPlace) normals() viewPlace {
	x, y, z := p.y.cross(p.z), p.z.cross(p.x), p.x.cross(p.y)
	if x.dot(p.x) < 0 {
		x, y, z = x.scale(-1), y.scale(-1), z.scale(-1)
	}
	return viewPlace{x: x, y: y, z: z}
}
