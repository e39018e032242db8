package scene

import (
	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

// subjectTint is how much of the night's light a figure takes if it is not scenery. What matters keeps its own colours.
const subjectTint = 0.3

// Figure is a picture that stands in the world, and always faces the camera.
type Figure struct {
	Picture *art.Picture
	Foot    Vec
	// Height is that of the picture's page, in metres.
	Height   float32
	Mirrored bool
	// Scenery takes all of the night's light.
	Scenery bool
	// Look has its light and fog set by the scene.
	Look art.Look
}

// Figure draws one.
func (s *Scene) Figure(f *Figure) {
	foot, scale := s.Project(f.Foot)
	if scale == 0 {
		return
	}
	look := f.Look
	look.Tint.Light = s.light(view{x: 0.35, y: 0.5, z: -0.79}, f.Scenery)
	look.Tint.Light.A = subjectTint
	if f.Scenery {
		look.Tint.Light.A = 1
	}
	look.Tint.Fog = s.air.Fog
	look.Tint.Fog.A = s.haze(s.focal / scale)
	f.Picture.Draw(s.list, f.standing(foot, scale), look)
}

func (f *Figure) standing(on paint.Point, pixelsInAMetre float32) paint.Transform {
	at := f.Picture.Standing(on, f.Height*pixelsInAMetre)
	if f.Mirrored {
		return at.Then(paint.Scale(-1, 1).About(on))
	}
	return at
}

// Joint returns where one of its joints is, as a camera that looks along -Z would see it.
func (f *Figure) Joint(name string) Vec { return f.jointBetween(name, Vec{1, 0, 0}, Up) }

// Joint returns where one of a figure's joints is, as this camera sees it.
func (s *Scene) Joint(f *Figure, name string) Vec {
	return f.jointBetween(name, Vec{s.right.x, s.right.y, s.right.z}, Vec{s.up.x, s.up.y, s.up.z})
}

func (f *Figure) jointBetween(name string, right, up Vec) Vec {
	metres := f.standing(paint.Point{}, 1).Apply(f.Picture.Joint(name, f.Look.Pose))
	return f.Foot.Add(right.Mul(metres.X)).Sub(up.Mul(metres.Y))
}
