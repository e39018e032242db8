package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"firstlight/widgets/paint"
)

// nearPlane is the least depth at which anything is drawn, in metres.
const nearPlane = 0.25

// lens is a camera fitted to a frame.
type lens struct {
	eye                Vec
	right, up, forward view
	focal              float32
	centre, size       paint.Point
	// subjectDepth is the depth of the camera's target.
	subjectDepth float32
}

func newLens(c Camera, width, height int) lens {
	sight := c.Target.Sub(c.Eye)
	forward := sight.Normalize()
	right := forward.Cross(Up).Normalize()
	size := paint.Point{X: float32(width), Y: float32(height)}
	slope := float32(math.Tan(float64(mgl32.DegToRad(c.FOV)) / 2))
	return lens{
		eye:     c.Eye,
		right:   viewOf(right),
		up:      viewOf(right.Cross(forward)),
		forward: viewOf(forward),
		focal:   (c.Window.Bottom - c.Window.Top) * size.Y / 2 / slope,
		centre: paint.Point{
			X: (c.Window.Left + c.Window.Right) / 2 * size.X,
			Y: (c.Window.Top + c.Window.Bottom) / 2 * size.Y,
		},
		size:         size,
		subjectDepth: sight.Len(),
	}
}

func (l *lens) rotate(v view) view { return view{v.dot(l.right), v.dot(l.up), v.dot(l.forward)} }

func (l *lens) direction(v Vec) view { return l.rotate(viewOf(v)) }

func (l *lens) position(v Vec) view {
	return l.rotate(view{v[0] - l.eye[0], v[1] - l.eye[1], v[2] - l.eye[2]})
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
	return v.z+radius > nearPlane &&
		within(-x, l.centre.X) && within(x, l.size.X-l.centre.X) &&
		within(y, l.centre.Y) && within(-y, l.size.Y-l.centre.Y)
}

// horizon is the row at which level ground would end.
func (l *lens) horizon() float32 { return l.centre.Y + l.focal*l.forward.y/l.up.y }
