package scene_test

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const side = 120

// Solids are pure red on pure blue, so any blue is background.
var (
	red  = paint.Colour{R: 1, A: 1}
	blue = paint.Colour{B: 1, A: 1}
)

func render(camera scene.Camera, draw func(*scene.Scene)) *image.RGBA {
	var list paint.List
	var s scene.Scene
	list.Reset(side, side)
	list.Rect(paint.Point{}, paint.Point{X: side, Y: side}, paint.Flat(blue))
	s.Begin(&list, camera)
	s.SetAir(scene.Air{Cool: red, Warm: red, Fog: red}, 100)
	draw(&s)
	return new(paint.Painter).Paint(&list)
}

func drawVec(t *rapid.T, name string, size float32) (v scene.Vec) {
	for i := range v {
		v[i] = float32(rapid.IntRange(-1000, 1000).Draw(t, name)) / 1000 * size
	}
	return v
}

// inside reports whether the ray through a point of the frame meets the solid, whose planes
// are given in its own space. It is a ray tracer's answer, and shares nothing with the scene.
func inside(planes []mgl32.Vec4, toShape mgl32.Mat4, eye, ray scene.Vec) bool {
	from, along := toShape.Mul4x1(eye.Vec4(1)), toShape.Mul4x1(ray.Vec4(0))
	enter, leave := float32(0), float32(math.Inf(1))
	for _, plane := range planes {
		if height, rate := plane.Dot(from), plane.Dot(along); rate < 0 {
			enter = max(enter, -height/rate)
		} else {
			leave = min(leave, -height/rate)
		}
	}
	return enter < leave && enter > 0.3
}

func TestNoBackgroundShowsBetweenTheFacesOfASolid(t *testing.T) {
	floor := mgl32.Vec4{0, -1, 0, 0}
	solids := []struct {
		shape  *scene.Shape
		planes []mgl32.Vec4
	}{
		{scene.Box, []mgl32.Vec4{floor, {0, 1, 0, -1}, {1, 0, 0, -.5}, {-1, 0, 0, -.5}, {0, 0, 1, -.5}, {0, 0, -1, -.5}}},
		{scene.Gable, []mgl32.Vec4{floor, {1, 0, 0, -.5}, {-1, 0, 0, -.5}, {0, .5, 1, -.5}, {0, .5, -1, -.5}}},
		{scene.Pyramid, []mgl32.Vec4{floor, {1, .5, 0, -.5}, {-1, .5, 0, -.5}, {0, .5, 1, -.5}, {0, .5, -1, -.5}}},
	}
	rapid.Check(t, func(t *rapid.T) {
		solid := solids[rapid.IntRange(0, len(solids)-1).Draw(t, "solid")]
		size := drawVec(t, "size", 1.4).Add(scene.Vec{1.8, 1.8, 1.8})
		place := scene.Upright(drawVec(t, "origin", 1.5), 0, size[0], size[1], size[2]).
			Turned(scene.Vec{}, drawVec(t, "axis", 1).Add(scene.Vec{0.0001, 0, 0}).Normalize(), rapid.Float32Range(0, 6).Draw(t, "angle"))
		if rapid.Bool().Draw(t, "mirrored") {
			place.X = place.X.Mul(-1)
		}
		// The nearest eyes cut the solid with the near plane.
		eye := scene.Vec{0, 0, float32(rapid.IntRange(2, 12).Draw(t, "distance"))}
		got := render(scene.Camera{Eye: eye, FOV: 90, Window: scene.WholeFrame}, func(s *scene.Scene) {
			s.Solid(solid.shape, place, scene.Plain(red))
		})

		toShape := mgl32.Mat4FromCols(place.X.Vec4(0), place.Y.Vec4(0), place.Z.Vec4(0), place.Origin.Vec4(1)).Inv()
		for y := range side {
			for x := range side {
				hits := 0
				for _, corner := range [][2]float32{{-.1, -.1}, {1.1, -.1}, {-.1, 1.1}, {1.1, 1.1}} {
					ray := scene.Vec{(float32(x)+corner[0])/(side/2) - 1, 1 - (float32(y)+corner[1])/(side/2), -1}
					if inside(solid.planes, toShape, eye, ray) {
						hits++
					}
				}
				if background := got.RGBAAt(x, y).B; hits == 4 && background > 1 {
					t.Fatalf("pixel %d,%d shows %d/255 of the background", x, y, background)
				}
			}
		}
	})
}

func TestTheCameraAgreesWithAProjectionMatrix(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		camera := scene.Camera{Eye: drawVec(t, "eye", 5).Add(scene.Vec{0, 0, 12}), Target: drawVec(t, "target", 3), FOV: 50, Window: scene.WholeFrame}
		point := drawVec(t, "point", 5)
		matrix := mgl32.Perspective(mgl32.DegToRad(50), 1, 0.1, 100).Mul4(mgl32.LookAtV(camera.Eye, camera.Target, scene.Up))
		want := mgl32.TransformCoordinate(point, matrix)
		render(camera, func(s *scene.Scene) {
			got, scale := s.Project(point)
			if scale == 0 || scale > 100 {
				return
			}
			if mgl32.Abs(got.X-(want[0]+1)*side/2) > 0.05 || mgl32.Abs(got.Y-(1-want[1])*side/2) > 0.05 {
				t.Fatalf("projected to %v, want %v", got, want)
			}
			if outermost := max(mgl32.Abs(want[0]), mgl32.Abs(want[1])); mgl32.Abs(outermost-1) > 0.01 && s.Sees(point, 0.001) != (outermost < 1) {
				t.Fatalf("Sees is wrong about %v", want)
			}
		})
	})
}

func TestAWindowMovesTheSubjectAndNotTheFrame(t *testing.T) {
	camera := scene.Camera{Eye: scene.Vec{0, 0, 10}, FOV: 90, Window: scene.Window{Left: 0.5, Top: 0, Right: 1, Bottom: 0.5}}
	render(camera, func(s *scene.Scene) {
		if got, _ := s.Project(scene.Vec{10, 10, 0}); mgl32.Abs(got.X-side) > 0.01 || mgl32.Abs(got.Y) > 0.01 {
			t.Errorf("the subject's top right corner is at %v", got)
		}
		if !s.Sees(scene.Vec{-25, -25, 0}, 0.1) {
			t.Error("the world stops at the window's edge")
		}
	})
}

func TestTheNightBlendsItsMoments(t *testing.T) {
	night := scene.Night{{Dawn: 0, Stars: 1}, {Dawn: 0.5, Stars: 0.5}, {Dawn: 1, Stars: 0.4}}
	for dawn, want := range map[float32]float32{-1: 1, 0: 1, 0.25: 0.75, 0.5: 0.5, 0.75: 0.45, 2: 0.4} {
		if got := night.At(dawn).Stars; mgl32.Abs(got-want) > 1e-5 {
			t.Errorf("at %v: %v, want %v", dawn, got, want)
		}
	}
}
