package scene

import "math"

// view is a position or direction as the camera has it: z is the depth in front of the eye.
// It is a struct because Go keeps structs in registers, and arrays such as Vec in memory.
type view struct{ x, y, z float32 }

func (a view) add(b view) view      { return view{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a view) scale(k float32) view { return view{a.x * k, a.y * k, a.z * k} }
func (a view) dot(b view) float32   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a view) length() float32      { return float32(math.Sqrt(float64(a.dot(a)))) }

func (a view) cross(b view) view {
	return view{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

func viewOf(v Vec) view { return view{v[0], v[1], v[2]} }
