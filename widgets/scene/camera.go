package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"firstlight/widgets/paint"
)

// Vec is a point or a direction in the world, in metres. Y is up.
type Vec = mgl32.Vec3

// Up is the world's vertical.
var Up = Vec{0, 1, 0}

// Window is a part of the frame, in shares of its width and height.
type Window struct{ Left, Top, Right, Bottom float32 }

// WholeFrame is the window that leaves nothing out.
var WholeFrame = Window{Right: 1, Bottom: 1}

// Aspect returns the window's width over its height, in a frame of the given size.
func (w Window) Aspect(width, height int) float32 {
	return (w.Right - w.Left) * float32(width) / ((w.Bottom - w.Top) * float32(height))
}

// Towards returns the window t of the way to another. One that is nearly there arrives, so that an eased camera comes to rest.
func (w Window) Towards(to Window, t float32) Window {
	const nearly = 1e-4
	apart := func(a, b float32) bool { return max(a-b, b-a) > nearly }
	if !apart(w.Left, to.Left) && !apart(w.Top, to.Top) && !apart(w.Right, to.Right) && !apart(w.Bottom, to.Bottom) {
		return to
	}
	return Window{
		Left:   Lerp(w.Left, to.Left, t),
		Top:    Lerp(w.Top, to.Top, t),
		Right:  Lerp(w.Right, to.Right, t),
		Bottom: Lerp(w.Bottom, to.Bottom, t),
	}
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
