package paint_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"firstlight/widgets/paint"
)

const shapeWidth, shapeHeight = 180, 140

// anywhere draws points in the frame and a little way outside it, some on the borders of pixels.
var anywhere = rapid.Custom(func(t *rapid.T) paint.Point {
	steps := rapid.SampledFrom([]int{1, 2, 97}).Draw(t, "steps")
	x, y := rapid.IntRange(-40*steps, (shapeWidth+40)*steps).Draw(t, "x"), rapid.IntRange(-40*steps, (shapeHeight+40)*steps).Draw(t, "y")
	return paint.Point{X: float32(x), Y: float32(y)}.Times(1 / float32(steps))
})

// tangle is any few outlines: concave, crossing themselves and each other, and within each other.
var tangle = rapid.SliceOfN(rapid.SliceOfN(anywhere, 3, 12), 1, 3)

func pathOf(outlines ...[]paint.Point) *paint.Path {
	var path paint.Path
	for _, points := range outlines {
		path.MoveTo(points[0])
		for _, p := range points[1:] {
			path.LineTo(p)
		}
	}
	return &path
}

func onBlack(draw func(*paint.List)) *image.RGBA {
	return picture(shapeWidth, shapeHeight, 1, black, draw)
}

// checkCoverage holds a picture in white on black to a function, wherever that gives a number.
func checkCoverage(t *rapid.T, got *image.RGBA, tolerance float64, want func(x, y int) float64) {
	for y := range shapeHeight {
		for x := range shapeWidth {
			if g, w := float64(got.RGBAAt(x, y).R)/255, want(x, y); math.Abs(g-w) > tolerance {
				t.Fatalf("pixel %d,%d is covered %.3f, want %.3f", x, y, g, w)
			}
		}
	}
}

func TestAnyOutlinesAreCoveredAsVectorCoversThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		outlines := tangle.Draw(t, "outlines")
		brush := paint.Brush{Colour: white, Additive: rapid.Bool().Draw(t, "additive")}
		got := onBlack(func(l *paint.List) { l.Shape(pathOf(outlines...), paint.Identity, brush) })
		checkCoverage(t, got, 0.02, vectorCoverage(shapeWidth, shapeHeight, outlines...))
	})
}

func TestCurvesAreCoveredAsVectorCoversTheirExactForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SliceOfN(anywhere, 6, 6).Draw(t, "points")
		var path paint.Path
		path.MoveTo(p[0])
		path.CurveTo(p[1], p[2], p[3])
		path.BendTo(p[4], p[5])
		var exact []paint.Point
		for _, controls := range [][]paint.Point{p[:4], p[3:]} {
			for i := range 401 {
				exact = append(exact, onCurve(controls, float32(i)/400))
			}
		}
		got := onBlack(func(l *paint.List) { l.Shape(&path, paint.Identity, paint.Brush{Colour: white}) })
		// A curve may stray by a twelfth of a pixel, and two may pass through one pixel.
		checkCoverage(t, got, 0.2, vectorCoverage(shapeWidth, shapeHeight, exact))
	})
}

// onCurve is de Casteljau's construction.
func onCurve(controls []paint.Point, along float32) paint.Point {
	if len(controls) == 1 {
		return controls[0]
	}
	return onCurve(controls[:len(controls)-1], along).Times(1 - along).Add(onCurve(controls[1:], along).Times(along))
}

func middleOf(x, y int) paint.Point { return paint.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5} }

func distanceToLine(p paint.Point, points []paint.Point) float32 {
	least := p.Sub(points[0]).Length()
	for i, to := range points[1:] {
		from := points[i]
		if way, offset := to.Sub(from), p.Sub(from); to != from {
			share := min(max((offset.X*way.X+offset.Y*way.Y)/(way.X*way.X+way.Y*way.Y), 0), 1)
			least = min(least, offset.Sub(way.Times(share)).Length())
		}
	}
	return least
}

// clearOfAnEdge is the distance from which a pixel lies wholly on one side.
const clearOfAnEdge = 0.9

func TestEvenOddFillsWhatHasAnOddNumberOfEdgesBesideIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		outlines := tangle.Draw(t, "outlines")
		got := onBlack(func(l *paint.List) {
			l.Shape(pathOf(outlines...), paint.Identity, paint.Brush{Colour: white, EvenOdd: true})
		})
		for i, points := range outlines {
			outlines[i] = append(points, points[0])
		}
		checkCoverage(t, got, 0.005, func(x, y int) float64 {
			p, crossings := middleOf(x, y), 0
			for _, points := range outlines {
				if distanceToLine(p, points) < clearOfAnEdge {
					return math.NaN()
				}
				for i, to := range points[1:] {
					if from := points[i]; (from.Y > p.Y) != (to.Y > p.Y) && from.X+(p.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) < p.X {
						crossings++
					}
				}
			}
			return float64(crossings % 2)
		})
	})
}

func TestARoundStrokeIsAllThatLiesWithinHalfItsWidthPaintedOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfN(anywhere, 2, 7).Draw(t, "points")
		// Drawing the points together makes pieces that are shorter than the pen is wide.
		shrink := paint.Scale(0.1, 0.1).About(points[0])
		for i := range rapid.IntRange(0, len(points)).Draw(t, "shrunk") {
			points[i] = shrink.Apply(points[i])
		}
		width := rapid.Float32Range(0.5, 40).Draw(t, "width")
		path := pathOf(points)
		if rapid.Bool().Draw(t, "closed") {
			path.Close()
			points = append(points, points[0])
		}
		got := onBlack(func(l *paint.List) {
			l.Stroke(path, paint.Identity, paint.Pen{Width: width}, paint.Brush{Colour: white.Faded(0.5)})
		})
		checkCoverage(t, got, 0.01, func(x, y int) float64 {
			switch beyond := distanceToLine(middleOf(x, y), points) - width/2; {
			case beyond > clearOfAnEdge:
				return 0
			case beyond < -clearOfAnEdge:
				return 0.5
			}
			return math.NaN()
		})
	})
}

func TestCapsAndJoinsAddTheirOwnAreas(t *testing.T) {
	corner := pathOf([]paint.Point{{X: 20, Y: 20}, {X: 50, Y: 20}, {X: 50, Y: 50}})
	// At twice the size, the two arms are 60 by 20 and overlap in a square of 10.
	const arms = 2*60*20 - 100
	for name, test := range map[string]struct {
		pen  paint.Pen
		area float64
	}{
		"bevel":          {paint.Pen{Cap: paint.ButtCap, Join: paint.BevelJoin}, arms + 50},
		"mitre":          {paint.Pen{Cap: paint.ButtCap, Join: paint.MitreJoin, MitreLimit: 4}, arms + 100},
		"too long mitre": {paint.Pen{Cap: paint.ButtCap, Join: paint.MitreJoin, MitreLimit: 1.2}, arms + 50},
		"square":         {paint.Pen{Cap: paint.SquareCap, Join: paint.BevelJoin}, arms + 50 + 400},
		"round":          {paint.Pen{}, arms + 125*math.Pi},
	} {
		test.pen.Width = 10
		got := onBlack(func(l *paint.List) { l.Stroke(corner, paint.Scale(2, 2), test.pen, paint.Brush{Colour: white}) })
		var area float64
		for i := 0; i < len(got.Pix); i += 4 {
			area += float64(got.Pix[i]) / 255
		}
		if math.Abs(area-test.area) > 5 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, area, test.area)
		}
	}
}

func TestAGradientGoesWithItsShapeThroughAnyTransform(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := anywhere.Draw(t, "from")
		way := paint.Turn(rapid.Float32Range(0, 7).Draw(t, "heading")).Apply(paint.Point{X: rapid.Float32Range(40, 300).Draw(t, "length")})
		peak := rapid.Float32Range(0.3, 0.7).Draw(t, "peak")
		brush := paint.Brush{Gradient: paint.Gradient{From: from, To: from.Add(way), Stops: []paint.Stop{{0.1, black}, {peak, white}, {1, black}}}}
		turn, stretch := rapid.Float32Range(0, 7).Draw(t, "turn"), rapid.Float32Range(1, 3).Draw(t, "stretch")
		at, back := paint.Turn(turn).Then(paint.Scale(stretch, -1)), paint.Scale(1/stretch, -1).Then(paint.Turn(-turn))
		all := pathOf([]paint.Point{{X: -900, Y: -900}, {X: 900, Y: -900}, {X: 900, Y: 900}, {X: -900, Y: 900}})

		got := onBlack(func(l *paint.List) { l.Shape(all, at, brush) })
		checkCoverage(t, got, 0.04, func(x, y int) float64 {
			offset := back.Apply(middleOf(x, y)).Sub(from)
			along := (offset.X*way.X + offset.Y*way.Y) / (way.X*way.X + way.Y*way.Y)
			return float64(max(min((along-0.1)/(peak-0.1), (1-along)/(1-peak)), 0))
		})
	})
}
