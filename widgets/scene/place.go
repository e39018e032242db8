package scene

import "github.com/go-gl/mathgl/mgl32"

// Place puts a shape in the world: where the middle of its base goes, and what becomes of
// its three axes. The axes may be of any length and need not be square.
type Place struct{ Origin, X, Y, Z Vec }

// Upright returns a place of the given size, whose Z faces a bearing.
func Upright(origin Vec, bearing, width, height, depth float32) Place {
	front := Bearing(bearing)
	return Place{origin, Vec{front[2] * width, 0, -front[0] * width}, Vec{0, height, 0}, front.Mul(depth)}
}

// Strut returns the place of a square beam between two points.
func Strut(from, to Vec, thickness float32) Place {
	along := to.Sub(from)
	side := along.Cross(Up)
	if side.LenSqr() < 1e-3*along.LenSqr() {
		side = Vec{1, 0, 1}
	}
	side = side.Normalize().Mul(thickness)
	return Place{from, side, along, side.Cross(along.Normalize())}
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
	return Place{p.At(x, y, z), p.X.Mul(width), p.Y.Mul(height), p.Z.Mul(depth)}
}

// Moved returns the place shifted.
func (p Place) Moved(by Vec) Place {
	p.Origin = p.Origin.Add(by)
	return p
}

// Turned returns the place turned about a unit axis through a pivot.
func (p Place) Turned(pivot, axis Vec, angle float32) Place {
	turn := mgl32.QuatRotate(angle, axis)
	return Place{pivot.Add(turn.Rotate(p.Origin.Sub(pivot))), turn.Rotate(p.X), turn.Rotate(p.Y), turn.Rotate(p.Z)}
}

// frame is a place as the camera has it.
type frame struct{ origin, x, y, z view }

func (l *lens) frame(p *Place) frame {
	return frame{l.position(p.Origin), l.direction(p.X), l.direction(p.Y), l.direction(p.Z)}
}

func (f *frame) along(v view) view {
	return view{
		f.x.x*v.x + f.y.x*v.y + f.z.x*v.z,
		f.x.y*v.x + f.y.y*v.y + f.z.y*v.z,
		f.x.z*v.x + f.y.z*v.y + f.z.z*v.z,
	}
}

// normals returns the frame that carries a shape's normals, outwards even if this one mirrors.
func (f *frame) normals() frame {
	x, y, z := f.y.cross(f.z), f.z.cross(f.x), f.x.cross(f.y)
	if x.dot(f.x) < 0 {
		x, y, z = x.scale(-1), y.scale(-1), z.scale(-1)
	}
	return frame{x: x, y: y, z: z}
}
