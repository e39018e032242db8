package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"firstlight/widgets/paint"
)

// Vec is a point or a direction in the world, in metres. Y is up.
type Vec = mgl32.Vec3

// Up is the world's vertical.
var Up = Vec{0, 1, 0}

const nearPlane = 0.25

// Window is a part of the frame, in shares of its width and height.
type Window struct{ Left, Top, Right, Bottom float32 }

// WholeFrame is the window that leaves nothing out.
var WholeFrame = Window{0, 0, 1, 1}

// Aspect returns the window's width over its height, in a frame of the given size.
func (w Window) Aspect(width, height int) float32 {
	return (w.Right - w.Left) * float32(width) / ((w.Bottom - w.Top) * float32(height))
}

// Towards returns the window t of the way to another.
func (w Window) Towards(to Window, t float32) Window {
	return Window{Lerp(w.Left, to.Left, t), Lerp(w.Top, to.Top, t), Lerp(w.Right, to.Right, t), Lerp(w.Bottom, to.Bottom, t)}
}

// Camera is a level camera with a shifted lens: it composes for its window, which is what
// cards and the HUD leave free, and the world runs on to the edges of the frame.
type Camera struct {
	Eye, Target Vec
	// FOV is the angle that the window's height spans, in degrees.
	FOV    float32
	Window Window
}

// Project is [Scene.Project] for a frame that is not being drawn.
func (c Camera) Project(at Vec, width, height int) (pixel paint.Point, scale float32) {
	l := newLens(c, width, height)
	return l.Project(at)
}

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

func plain(v Vec) view { return view{v[0], v[1], v[2]} }

// lens is a camera fitted to a frame.
type lens struct {
	eye                Vec
	right, up, forward view
	focal              float32
	centre, size       paint.Point
	// subject is the depth of the camera's target.
	subject float32
}

func newLens(c Camera, width, height int) lens {
	sight := c.Target.Sub(c.Eye)
	forward := sight.Normalize()
	right := forward.Cross(Up).Normalize()
	size := paint.Point{X: float32(width), Y: float32(height)}
	slope := float32(math.Tan(float64(mgl32.DegToRad(c.FOV)) / 2))
	return lens{
		eye: c.Eye, right: plain(right), up: plain(right.Cross(forward)), forward: plain(forward),
		focal:   (c.Window.Bottom - c.Window.Top) * size.Y / 2 / slope,
		centre:  paint.Point{X: (c.Window.Left + c.Window.Right) / 2 * size.X, Y: (c.Window.Top + c.Window.Bottom) / 2 * size.Y},
		size:    size,
		subject: sight.Len(),
	}
}

func (l *lens) turn(v view) view { return view{v.dot(l.right), v.dot(l.up), v.dot(l.forward)} }

func (l *lens) direction(v Vec) view { return l.turn(plain(v)) }

func (l *lens) position(v Vec) view {
	return l.turn(view{v[0] - l.eye[0], v[1] - l.eye[1], v[2] - l.eye[2]})
}

func (l *lens) project(v view) paint.Point {
	scale := l.focal / v.z
	return paint.Point{X: l.centre.X + v.x*scale, Y: l.centre.Y - v.y*scale}
}

// Eye returns where the camera is.
func (l *lens) Eye() Vec { return l.eye }

// Project returns a point's place in the frame and how many pixels a metre spans there.
// The scale is 0 for a point behind the camera.
func (l *lens) Project(at Vec) (pixel paint.Point, scale float32) {
	v := l.position(at)
	if v.z < nearPlane {
		return paint.Point{}, 0
	}
	return l.project(v), l.focal / v.z
}

// Sees reports whether a ball may be in frame.
func (l *lens) Sees(centre Vec, radius float32) bool {
	v := l.position(centre)
	x, y := v.x*l.focal, v.y*l.focal
	// Each side of the frame is a plane through the eye.
	within := func(offset, side float32) bool {
		beyond := offset - side*v.z
		return beyond < 0 || beyond*beyond < radius*radius*(l.focal*l.focal+side*side)
	}
	return v.z+radius > nearPlane && within(-x, l.centre.X) && within(x, l.size.X-l.centre.X) &&
		within(y, l.centre.Y) && within(-y, l.size.Y-l.centre.Y)
}

// horizon is the row at which level ground would end.
func (l *lens) horizon() float32 { return l.centre.Y + l.focal*l.forward.y/l.up.y }
