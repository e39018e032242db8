package paint_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"firstlight/widgets/paint"
)

var (
	nan, inf  = float32(math.NaN()), float32(math.Inf(1))
	anyNumber = rapid.OneOf(rapid.Float32(), rapid.Float32Range(-20, 150), rapid.Float32Range(-20, 150),
		rapid.SampledFrom([]float32{0, 1, 64, 70, 130, 1e-9, 1e-40, 1e9, -1e30, math.MaxFloat32, nan, inf, -inf}))
	anyPoint = rapid.Custom(func(t *rapid.T) paint.Point {
		return paint.Point{X: anyNumber.Draw(t, "x"), Y: anyNumber.Draw(t, "y")}
	})
	anyColour = rapid.Custom(func(t *rapid.T) paint.Colour {
		return paint.Colour{R: anyNumber.Draw(t, "r"), G: 0.5, B: 2, A: anyNumber.Draw(t, "a")}
	})
	anyTransform = rapid.OneOf(rapid.Just(paint.Identity), rapid.Custom(func(t *rapid.T) paint.Transform {
		return paint.Transform{X: anyPoint.Draw(t, "x"), Y: anyPoint.Draw(t, "y"), Origin: anyPoint.Draw(t, "origin")}
	}))
)

func anyPath(t *rapid.T) *paint.Path {
	var path paint.Path
	point := func() paint.Point { return anyPoint.Draw(t, "point") }
	for _, step := range rapid.SliceOfN(rapid.IntRange(0, 6), 0, 8).Draw(t, "steps") {
		switch step {
		case 0:
			path.MoveTo(point())
		case 1:
			path.CurveTo(point(), point(), point())
		case 2:
			path.BendTo(point(), point())
		case 3:
			path.Close()
		default:
			path.LineTo(point())
		}
	}
	return &path
}

func anyBrush(t *rapid.T) paint.Brush {
	stop := rapid.Custom(func(t *rapid.T) paint.Stop {
		return paint.Stop{At: anyNumber.Draw(t, "at"), Colour: anyColour.Draw(t, "colour")}
	})
	return paint.Brush{
		Colour: anyColour.Draw(t, "colour"), Additive: rapid.Bool().Draw(t, "additive"), EvenOdd: rapid.Bool().Draw(t, "even-odd"),
		Gradient: paint.Gradient{From: anyPoint.Draw(t, "from"), To: anyPoint.Draw(t, "to"), Stops: rapid.SliceOfN(stop, 0, 3).Draw(t, "stops")},
	}
}

func TestSurvivesAnySizeAndShape(t *testing.T) {
	side := rapid.SampledFrom([]int{-12, 0, 1, 2, 64, 70, 130})
	rapid.Check(t, func(t *rapid.T) {
		width, height := side.Draw(t, "width"), side.Draw(t, "height")
		got := picture(width, height, 1, black, func(l *paint.List) {
			for range 6 {
				l.Polygon(rapid.SliceOfN(anyPoint, 0, 7).Draw(t, "points"), paint.Fill{
					Top: anyColour.Draw(t, "top"), Bottom: anyColour.Draw(t, "bottom"),
					Lapped: paint.Edges(rapid.Uint8().Draw(t, "lapped")), Additive: rapid.Bool().Draw(t, "additive"),
				})
				path := anyPath(t)
				path.Box()
				l.Shape(path, anyTransform.Draw(t, "at"), anyBrush(t))
				l.Stroke(path, anyTransform.Draw(t, "at"), paint.Pen{
					Width: anyNumber.Draw(t, "width"), MitreLimit: anyNumber.Draw(t, "limit"),
					Cap: paint.Cap(rapid.IntRange(0, 2).Draw(t, "cap")), Join: paint.Join(rapid.IntRange(0, 2).Draw(t, "join")),
				}, anyBrush(t))
			}
			l.Line(anyPoint.Draw(t, "from"), anyPoint.Draw(t, "to"), anyNumber.Draw(t, "stroke"), 1, paint.Flat(white))
			l.Glow(anyPoint.Draw(t, "centre"), anyPoint.Draw(t, "radius"), anyColour.Draw(t, "glow"))
			l.Puff(anyPoint.Draw(t, "centre"), anyPoint.Draw(t, "radius"), anyColour.Draw(t, "puff"))
		})
		if want := image.Pt(max(width, 0), max(height, 0)); got.Rect.Size() != want || !got.Opaque() {
			t.Fatalf("picture is %v and opaque=%v, want an opaque %v", got.Rect.Size(), got.Opaque(), want)
		}
	})
}
