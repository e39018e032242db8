package paint_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/vector"
	"pgregory.net/rapid"

	"firstlight/widgets/paint"
)

var (
	black = paint.Colour{A: 1}
	white = paint.Colour{R: 1, G: 1, B: 1, A: 1}
)

func picture(width, height, cores int, background paint.Colour, draw func(*paint.List)) *image.RGBA {
	var list paint.List
	list.Reset(width, height)
	list.Rect(paint.Point{}, paint.Point{X: float32(width), Y: float32(height)}, paint.Flat(background))
	draw(&list)
	return (&paint.Painter{Cores: cores}).Paint(&list)
}

// convex draws points on a turned ellipse, from slivers to shapes that overhang the frame.
func convex(t *rapid.T, width, height float64) []paint.Point {
	angles := rapid.SliceOfNDistinct(rapid.IntRange(0, 359), 3, 12, rapid.ID).Draw(t, "angles")
	slices.Sort(angles)
	if rapid.Bool().Draw(t, "reversed") {
		slices.Reverse(angles)
	}
	x, y := rapid.Float64Range(0, width).Draw(t, "x"), rapid.Float64Range(0, height).Draw(t, "y")
	long, short := rapid.Float64Range(1, width).Draw(t, "long"), rapid.Float64Range(0.3, height/2).Draw(t, "short")
	sin, cos := math.Sincos(rapid.Float64Range(0, math.Pi).Draw(t, "turn"))
	var points []paint.Point
	for _, degrees := range angles {
		v, u := math.Sincos(float64(degrees) * math.Pi / 180)
		u, v = u*long, v*short
		points = append(points, paint.Point{X: float32(x + u*cos - v*sin), Y: float32(y + u*sin + v*cos)})
	}
	return points
}

// vectorCoverage paints with a margin, so that no overhang meets the reference's own clipping.
// At this size x/image/vector also uses its more exact floating-point path.
func vectorCoverage(width, height int, outlines ...[]paint.Point) func(x, y int) float64 {
	margin := width + 1
	r := vector.NewRasterizer(width+2*margin, height+2*margin)
	for _, points := range outlines {
		r.MoveTo(points[0].X+float32(margin), points[0].Y+float32(margin))
		for _, p := range points[1:] {
			r.LineTo(p.X+float32(margin), p.Y+float32(margin))
		}
		r.ClosePath()
	}
	mask := image.NewAlpha16(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return func(x, y int) float64 { return float64(mask.Alpha16At(x+margin, y+margin).A) / 0xffff }
}

func TestCoverageMatchesVector(t *testing.T) {
	const width, height = 180, 140
	rapid.Check(t, func(t *rapid.T) {
		points := convex(t, width, height)
		fill := paint.Flat(white)
		fill.Additive = rapid.Bool().Draw(t, "additive")
		got := picture(width, height, 1, black, func(l *paint.List) { l.Polygon(points, fill) })
		want := vectorCoverage(width, height, points)

		var gotTotal, wantTotal, rounding float64
		for y := range height {
			for x := range width {
				g, w := float64(got.RGBAAt(x, y).R)/255, want(x, y)
				if math.Abs(g-w) > 0.02 {
					t.Fatalf("pixel %d,%d is covered %.3f, want %.3f", x, y, g, w)
				}
				gotTotal, wantTotal = gotTotal+g, wantTotal+w
				if w > 0 && w < 1 {
					rounding += 1.0 / 255
				}
			}
		}
		// For a sliver thinner than a pixel, 1% can be finer than 8-bit pixels hold.
		if math.Abs(gotTotal-wantTotal) > max(wantTotal/100, rounding) {
			t.Fatalf("total coverage is %.3f, want %.3f", gotTotal, wantTotal)
		}
	})
}

// holdsPixel reports whether a pixel lies inside a convex outline, clear of its edges.
func holdsPixel(outline []paint.Point, x, y int) bool {
	sides := 0
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
		depth := dx*(float64(y)+0.5-float64(from.Y)) - dy*(float64(x)+0.5-float64(from.X))
		if math.Abs(depth) > 0.51*(math.Abs(dx)+math.Abs(dy)) {
			sides += int(math.Copysign(1, depth))
		}
	}
	return max(sides, -sides) == len(outline)
}

// checkSeams paints an outline as a fan of triangles.
func checkSeams(t rapid.TB, outline []paint.Point, width, height int) {
	got := picture(width, height, 1, black, func(l *paint.List) {
		for i := 2; i < len(outline); i++ {
			fill := paint.Flat(white)
			if i < len(outline)-1 {
				fill.Lapped = 1 << 2
			}
			l.Polygon([]paint.Point{outline[0], outline[i-1], outline[i]}, fill)
		}
	})
	for y := range height {
		for x := range width {
			if red := got.RGBAAt(x, y).R; red < 254 && holdsPixel(outline, x, y) {
				t.Fatalf("pixel %d,%d is %d: the background shows through", x, y, red)
			}
		}
	}
}

func TestLappedEdgesLeaveNoSeam(t *testing.T) {
	const width, height = 180, 140
	rapid.Check(t, func(t *rapid.T) { checkSeams(t, convex(t, width, height), width, height) })
}

func TestASharedEdgeThroughACornerOfTheFrameLeavesNoSeam(t *testing.T) {
	const side = 8
	for _, corner := range []paint.Point{{}, {X: side}, {Y: side}, {X: side, Y: side}} {
		// The edge from the first point to the third grazes the corner.
		outline := []paint.Point{{X: 3, Y: -1}, {X: -3, Y: -3}, {X: -3, Y: 1}, {X: -1, Y: 2}, {X: 3, Y: 2}}
		for i, p := range outline {
			outline[i] = paint.Point{X: corner.X + p.X*(1-2*corner.X/side), Y: corner.Y + p.Y*(1-2*corner.Y/side)}
		}
		checkSeams(t, outline, side, side)
	}
}

func TestCoresPaintTheSamePicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shapes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) []paint.Point { return convex(t, 200, 300) }), 1, 8).Draw(t, "shapes")
		draw := func(l *paint.List) {
			for _, points := range shapes {
				l.Polygon(points, paint.Fill{Top: white, Bottom: paint.Colour{R: 1, A: 0.5}})
				l.Glow(points[0], paint.Point{X: 40, Y: 90}, white.Faded(0.3))
			}
		}
		if !bytes.Equal(picture(200, 300, 1, black, draw).Pix, picture(200, 300, 3, black, draw).Pix) {
			t.Fatal("three cores painted a different picture from one")
		}
	})
}

func TestFills(t *testing.T) {
	grey := paint.Colour{R: 0.4, G: 0.4, B: 0.4, A: 1}
	red := paint.Colour{R: 1, A: 1}
	centre, radius := paint.Point{X: 50.5, Y: 50.5}, paint.Point{X: 20, Y: 20}
	cover := func(top float32, fill paint.Fill) func(*paint.List) {
		return func(l *paint.List) { l.Rect(paint.Point{Y: top}, paint.Point{X: 101, Y: 101}, fill) }
	}
	for name, test := range map[string]struct {
		draw func(*paint.List)
		want color.RGBA
	}{
		"gradient":         {cover(0, paint.Fill{Top: black, Bottom: white}), color.RGBA{128, 128, 128, 255}},
		"clipped gradient": {cover(-101, paint.Fill{Top: black, Bottom: white}), color.RGBA{191, 191, 191, 255}},
		"translucent":      {cover(0, paint.Flat(red.Faded(0.5))), color.RGBA{179, 51, 51, 255}},
		"additive":         {cover(0, paint.Fill{Top: red, Bottom: red, Additive: true}), color.RGBA{255, 102, 102, 255}},
		"glow":             {func(l *paint.List) { l.Glow(centre, radius, red.Faded(0.5)) }, color.RGBA{230, 102, 102, 255}},
		"puff":             {func(l *paint.List) { l.Puff(centre, radius, red) }, color.RGBA{255, 0, 0, 255}},
	} {
		got := picture(101, 101, 1, grey, test.draw).RGBAAt(50, 50)
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
		if !near(got.R, test.want.R) || !near(got.G, test.want.G) || !near(got.B, test.want.B) || got.A != 255 {
			t.Errorf("%s: the middle pixel is %v, want %v", name, got, test.want)
		}
	}
}

func TestColourText(t *testing.T) {
	var c paint.Colour
	if err := c.UnmarshalText([]byte("#f2C14E")); err != nil || color.RGBAModel.Convert(c) != (color.RGBA{0xf2, 0xc1, 0x4e, 0xff}) {
		t.Errorf("read %v, %v", c, err)
	}
	for _, bad := range []string{"", "gold", "F2C14E", "#F2C", "#F2C14G", "#F2C14E0011"} {
		if c.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was taken for a colour", bad)
		}
	}
}

func TestAPlateIsItsShapeWithItsEdgeInside(t *testing.T) {
	var painter paint.Painter
	rapid.Check(t, func(t *rapid.T) {
		plate := paint.Plate{
			Width: rapid.IntRange(1, 90).Draw(t, "width"), Height: rapid.IntRange(1, 90).Draw(t, "height"),
			Radius: rapid.Float32Range(0, 60).Draw(t, "radius"), EdgeWidth: rapid.Float32Range(0, 9).Draw(t, "edge"),
			Fill: paint.Colour{R: 1, A: 0.5}, Edge: paint.Colour{G: 1, A: 1},
		}
		got, halfW, halfH := painter.Plate(plate), float64(plate.Width)/2, float64(plate.Height)/2
		radius, edge := min(float64(plate.Radius), halfW, halfH), float64(plate.EdgeWidth)
		for y := range plate.Height {
			for x := range plate.Width {
				dx, dy := math.Abs(float64(x)+0.5-halfW)-halfW+radius, math.Abs(float64(y)+0.5-halfH)-halfH+radius
				depth, pixel := radius-math.Hypot(max(dx, 0), max(dy, 0))-min(max(dx, dy), 0), got.RGBAAt(x, y)
				if depth < -0.51 && pixel != (color.RGBA{}) || depth > 0.51 && depth < edge-0.51 && pixel != (color.RGBA{G: 255, A: 255}) ||
					depth > edge+0.51 && pixel != (color.RGBA{R: 128, A: 128}) {
					t.Fatalf("pixel %d,%d, at a depth of %.2f, is %v", x, y, depth, pixel)
				}
			}
		}
	})
}
