package paint_test

import (
	"bytes"
	"image"
	"testing"

	"pgregory.net/rapid"

	"firstlight/widgets/paint"
)

// scenery draws things of every kind, solid and see-through, over and around a frame.
func scenery(t *rapid.T, width, height int) []func(*paint.List) {
	spread := paint.Scale(float32(width)/shapeWidth, float32(height)/shapeHeight)
	colour := rapid.Custom(func(t *rapid.T) paint.Colour {
		level := rapid.Float32Range(0, 1)
		opacity := rapid.SampledFrom([]float32{1, 1, 1, 0.6}).Draw(t, "opacity")
		return paint.Colour{R: level.Draw(t, "r"), G: level.Draw(t, "g"), B: level.Draw(t, "b"), A: opacity}
	})
	thing := rapid.Custom(func(t *rapid.T) func(*paint.List) {
		from, to := colour.Draw(t, "from"), colour.Draw(t, "to")
		outlines := tangle.Draw(t, "outlines")
		brush := paint.Brush{Colour: from, EvenOdd: rapid.Bool().Draw(t, "even-odd")}
		if rapid.Bool().Draw(t, "graded") {
			start := outlines[0][0]
			brush.Gradient = paint.Gradient{From: start, To: start.Add(paint.Point{X: 70.2, Y: 90}), Stops: []paint.Stop{{0, from}, {1, to}}}
		}
		points := convex(t, float64(width), float64(height))
		return rapid.SampledFrom([]func(*paint.List){
			func(l *paint.List) { l.Polygon(points, paint.Fill{Top: from, Bottom: to}) },
			func(l *paint.List) { l.Shape(pathOf(outlines...), spread, brush) },
			func(l *paint.List) { l.Stroke(pathOf(outlines...), spread, paint.Pen{Width: 9}, brush) },
			func(l *paint.List) { l.Puff(points[0], paint.Point{X: 150, Y: 70}, from) },
		}).Draw(t, "kind")
	})
	return rapid.SliceOfN(thing, 1, 8).Draw(t, "things")
}

func drawAll(things []func(*paint.List)) func(*paint.List) {
	return func(l *paint.List) {
		for _, draw := range things {
			draw(l)
		}
	}
}

// difference returns the largest in any channel, where one picture lies on another at an offset.
func difference(a, b *image.RGBA, offset image.Point) (levels int, at image.Point) {
	shared := a.Rect.Intersect(b.Rect.Add(offset))
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		first, second := a.Pix[a.PixOffset(shared.Min.X, y):][:4*shared.Dx()], b.Pix[b.PixOffset(shared.Min.X-offset.X, y-offset.Y):]
		for i, level := range first {
			if apart := int(max(level, second[i]) - min(level, second[i])); apart > levels {
				levels, at = apart, image.Pt(shared.Min.X+i/4, y)
			}
		}
	}
	return levels, at
}

func TestLeavingOutWhatIsHiddenChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.SampledFrom([]int{500, 513, 1100}).Draw(t, "width"), rapid.IntRange(100, 200).Draw(t, "height")
		things := scenery(t, width, height)
		together := picture(width, height, 1, black, drawAll(things))

		// A painter paints on its last picture, and a thing that is alone in its list hides nothing.
		var painter paint.Painter
		var list paint.List
		var oneByOne *image.RGBA
		ground := func(l *paint.List) { l.Rect(l.View().Low, l.View().High, paint.Flat(black)) }
		for _, draw := range append([]func(*paint.List){ground}, things...) {
			list.Reset(width, height)
			draw(&list)
			oneByOne = painter.Paint(&list)
		}
		// The plain loops for a broad glow take pixels in fours, from wherever they start.
		if levels, at := difference(together, oneByOne, image.Point{}); levels > 3 {
			t.Fatalf("pixel %v is out by %d levels", at, levels)
		}
	})
}

// stage shows layers on grey, and counts how often one is drawn into the frame itself.
type stage struct {
	width, height int
	list          paint.List
	painter       paint.Painter
	afresh        int
}

var (
	grey  = paint.Colour{R: 0.3, G: 0.3, B: 0.3, A: 1}
	plane = image.Rect(-5000, -5000, 5000, 5000)
)

func (s *stage) show(draw func(*paint.List), layers ...paint.Layer) *image.RGBA {
	s.list.Reset(s.width, s.height)
	s.list.Rect(s.list.View().Low, s.list.View().High, paint.Flat(grey))
	for _, layer := range layers {
		s.list.Keep(layer, func(l *paint.List) {
			if l == &s.list {
				s.afresh++
			}
			draw(l)
		})
	}
	return s.painter.Paint(&s.list)
}

// hold shows the same frame until whatever can be kept is, and returns a copy of it.
func (s *stage) hold(draw func(*paint.List), layers ...paint.Layer) *image.RGBA {
	for range 5 {
		s.show(draw, layers...)
		s.list.Settle()
	}
	s.afresh = 0
	return copyOf(s.show(draw, layers...))
}

func copyOf(picture *image.RGBA) *image.RGBA {
	return &image.RGBA{Pix: bytes.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
}

func TestAKeptLayerMatchesTheSceneAfreshAndScrollsWithoutSeamOrShimmer(t *testing.T) {
	const width, height = 300, 200
	rapid.Check(t, func(t *rapid.T) {
		draw := drawAll(scenery(t, 3*width, 3*height))
		layer := paint.Layer{Area: plane, At: image.Pt(rapid.IntRange(-500, 50).Draw(t, "x"), rapid.IntRange(-300, 50).Draw(t, "y"))}
		step := image.Pt(rapid.IntRange(-90, 90).Draw(t, "across"), rapid.IntRange(-90, 90).Draw(t, "down"))
		kept := stage{width: width, height: height}
		before := kept.hold(draw, layer)
		for range 8 {
			layer.At = layer.At.Add(step)
			now := copyOf(kept.show(draw, layer))
			kept.list.Settle()
			if levels, at := difference(now, before, step); levels > 0 {
				t.Fatalf("pixel %v changed by %d levels as it scrolled", at, levels)
			}
			// An edge is covered to within a fiftieth each time, and a see-through coat rounds by a level.
			afresh := stage{width: width, height: height}
			if levels, at := difference(now, afresh.show(draw, layer), image.Point{}); levels > 8 {
				t.Fatalf("pixel %v is %d levels from the scene painted afresh", at, levels)
			}
			before = now
		}
		if kept.afresh > 0 {
			t.Fatalf("%d frames found no tiles ready ahead of them", kept.afresh)
		}
	})
}

func flood(colour paint.Colour) func(*paint.List) {
	return func(l *paint.List) { l.Rect(l.View().Low, l.View().High, paint.Flat(colour)) }
}

func TestOneColourIsKeptExactlyAcrossEveryTile(t *testing.T) {
	for _, colour := range []paint.Colour{white, white.Faded(0.5)} {
		s := stage{width: 700, height: 300}
		layer := paint.Layer{Area: plane}
		want := s.hold(flood(colour), layer)
		for range 40 {
			layer.At = layer.At.Add(image.Pt(37, -23))
			if levels, at := difference(s.show(flood(colour), layer), want, image.Point{}); levels > 0 {
				t.Fatalf("pixel %v is out by %d levels", at, levels)
			}
			s.list.Settle()
		}
	}
}

func TestALayerIsNeverMoreThanAStepOfLightOutOfDate(t *testing.T) {
	for name, test := range map[string]struct {
		next    paint.Layer
		standIn bool
	}{
		"the next light": {paint.Layer{Light: 1, Area: plane}, true},
		"a later light":  {paint.Layer{Light: 2, Area: plane}, false},
		"another key":    {paint.Layer{Key: paint.KeyOf("other"), Area: plane}, false},
	} {
		s := stage{width: 300, height: 200}
		s.hold(flood(black), paint.Layer{Area: plane})
		if stoodIn := s.show(flood(white), test.next).RGBAAt(9, 9).R == 0; stoodIn != test.standIn {
			t.Errorf("%s: the old tiles stood in is %v", name, stoodIn)
		}
		if got := s.hold(flood(white), test.next).RGBAAt(9, 9); got.R != 255 || s.afresh > 0 {
			t.Errorf("%s: in the end the pixel is %v, and it was drawn afresh %d times", name, got, s.afresh)
		}
	}
}

func TestWhatChangesInEveryFrameIsNotKept(t *testing.T) {
	s := stage{width: 300, height: 200}
	for frame := range 20 {
		s.show(flood(white), paint.Layer{Key: paint.KeyOf(frame), Area: plane}, paint.Layer{Light: frame, Area: plane})
		if kept := s.list.KeptBytes(); kept > 0 {
			t.Fatalf("%d bytes are kept in frame %d", kept, frame)
		}
	}
}

func TestLayersPastTheLimitOfMemoryAreDrawnAfreshAndUnusedOnesAreDropped(t *testing.T) {
	s := stage{width: 1920, height: 1080}
	var layers []paint.Layer
	for i := range 9 {
		layers = append(layers, paint.Layer{Key: paint.KeyOf(i), Area: plane})
	}
	want := copyOf(s.show(flood(white.Faded(0.1)), layers...))
	got := s.hold(flood(white.Faded(0.1)), layers...)
	if kept := s.list.KeptBytes(); kept > paint.MostKeptBytes || kept < paint.MostKeptBytes/2 || s.afresh == 0 {
		t.Errorf("%d bytes are kept, and %d layers drawn afresh", kept, s.afresh)
	}
	if levels, at := difference(got, want, image.Point{}); levels > 0 {
		t.Errorf("pixel %v is out by %d levels", at, levels)
	}
	for range 30 {
		s.show(nil)
		s.list.Settle()
	}
	if kept := s.list.KeptBytes(); kept != 0 {
		t.Errorf("%d bytes are still kept", kept)
	}
}

// This one does not wait for its tiles, so that the race detector sees both goroutines at work.
func TestScrollingFasterThanTilesArePaintedLeavesNoHole(t *testing.T) {
	s := stage{width: 500, height: 300}
	for frame := range 300 {
		got := s.show(flood(white), paint.Layer{Area: plane, Light: frame / 50, At: image.Pt(frame*frame%2900, frame*7)})
		if bytes.Count(got.Pix, []byte{255}) != len(got.Pix) {
			t.Fatalf("frame %d is not all white", frame)
		}
	}
}
