package art_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

// puppet has a red arm that hangs from 50,20, with a blue hand at its end.
var puppet = svg(`<circle class="joint" cx="30" cy="90" r="1"/>
	<g id="arm" transform="translate(50 20)">
		<circle class="joint" r="1"/>
		<rect class="sleeve rim" x="-4" width="8" height="30" color="red" fill="currentColor"/>
		<g id="hand"><circle class="joint" cy="30" r="1"/><rect class="bright" x="-5" y="30" width="10" height="10" fill="blue"/></g>
	</g>`)

type pixels map[image.Point]color.RGBA

func TestALookPosesAndColoursAPicture(t *testing.T) {
	const quarter = math.Pi / 2
	green, dark := paint.Colour{G: 1, A: 1}, paint.Colour{A: 1}
	for name, c := range map[string]struct {
		look art.Look
		want pixels
	}{
		"as drawn":                  {art.Look{}, pixels{{50, 35}: red, {50, 55}: blue, {30, 90}: black}},
		"an arm takes its hand":     {art.Look{Pose: art.Pose{{Part: "arm", Turn: quarter}}}, pixels{{35, 20}: red, {15, 20}: blue, {50, 35}: black}},
		"a hand turns on its wrist": {art.Look{Pose: art.Pose{{Part: "arm", Turn: quarter}, {Part: "hand", Turn: -quarter}}}, pixels{{20, 28}: blue, {12, 20}: black}},
		"a short arm, a whole hand": {art.Look{Pose: art.Pose{{Part: "arm", Stretch: paint.Point{Y: 0.5}}}}, pixels{{50, 33}: red, {50, 44}: blue, {50, 46}: black}},
		"shifted":                   {art.Look{Pose: art.Pose{{Part: "hand", Shift: paint.Point{X: 0.2}}}}, pixels{{70, 55}: blue, {50, 55}: black}},
		"hidden with its parts":     {art.Look{Pose: art.Pose{{Part: "arm", Hidden: true}}}, pixels{{50, 35}: black, {50, 55}: black}},
		"a part that it lacks":      {art.Look{Pose: art.Pose{{Part: "tail", Turn: 1}, {Turn: 1}}}, pixels{{50, 35}: red, {50, 55}: blue}},
		"dyed":                      {art.Look{Dyes: []art.Dye{{Class: "sleeve", Colour: green}}}, pixels{{50, 35}: {G: 255, A: 255}, {50, 55}: blue}},
		"in the dark":               {art.Look{Tint: art.Tint{Light: dark}}, pixels{{50, 35}: black, {50, 55}: blue}},
		"in fog":                    {art.Look{Tint: art.Tint{Fog: green.Faded(0.5)}}, pixels{{50, 35}: {R: 128, G: 128, A: 255}, {50, 55}: {G: 64, B: 191, A: 255}}},
		"rim-lit":                   {art.Look{Rim: art.Rim{Colour: green, Nudge: paint.Point{X: 3}}}, pixels{{55, 35}: {G: 255, A: 255}, {53, 35}: red, {56, 55}: black}},
	} {
		got := painted(read(t, puppet), c.look)
		for at, want := range c.want {
			if pixel := got.RGBAAt(at.X, at.Y); pixel != want {
				t.Errorf("%s: %v is %v, want %v", name, at, pixel, want)
			}
		}
	}
}

func TestAPictureStandsOnItsFootAndSaysWhereItsJointsAre(t *testing.T) {
	picture := read(t, puppet)
	wrist := picture.Joint("hand", art.Pose{{Part: "arm", Turn: math.Pi / 2}})
	got := picture.Standing(paint.Point{X: 500, Y: 400}, 2*side).Apply(wrist)
	if want := (paint.Point{X: 480, Y: 260}); got.Sub(want).Length() > 0.01 {
		t.Errorf("the wrist is at %v, want %v", got, want)
	}
}

func TestASmallPictureIsKeptAndStillFollowsEveryChange(t *testing.T) {
	picture := read(t, puppet)
	var list paint.List
	var painter paint.Painter
	for _, c := range []struct {
		at   paint.Transform
		look art.Look
	}{
		{paint.Identity, art.Look{}},
		{paint.Shift(paint.Point{X: 7, Y: -25}), art.Look{}},
		{paint.Shift(paint.Point{X: 0.5}), art.Look{}},
		{paint.Scale(1.2, 1.2), art.Look{}},
		{paint.Identity, art.Look{Pose: art.Pose{{Part: "arm", Turn: 1}}}},
		{paint.Identity, art.Look{Dyes: []art.Dye{{Class: "sleeve", Colour: paint.Colour{G: 1, A: 1}}}}},
		{paint.Identity, art.Look{Tint: art.Tint{Fade: 0.5}}},
	} {
		want := frame(new(paint.List), new(paint.Painter), picture, c.at, c.look)
		for n := range 30 {
			if pixels := differing(frame(&list, &painter, picture, c.at, c.look), want, 2); pixels > 0 {
				t.Fatalf("%+v: %d pixels differ in frame %d", c, pixels, n)
			}
			list.Settle()
		}
		if list.KeptBytes() == 0 {
			t.Errorf("%+v: nothing is kept", c)
		}
	}
}

func TestDetailFadesOutAsItShrinks(t *testing.T) {
	speck := read(t, svg(`<rect width="100" height="100" fill="white"/>`))
	var last uint8
	for size := float32(0.5); size < 2; size += 0.05 {
		level := frame(new(paint.List), new(paint.Painter), speck, paint.Scale(size/side, size/side), art.Look{}).RGBAAt(0, 0).R
		if size < 0.7 && level > 0 || size > 1.6 && level < 255 || level < last || level-last > 32 {
			t.Errorf("at %.2f pixels it is %d, after %d", size, level, last)
		}
		last = level
	}
}

func TestAMovingFigureAllocatesNothing(t *testing.T) {
	picture, pose := read(t, puppet), art.Pose{{Part: "arm"}}
	var list paint.List
	painter := paint.Painter{Cores: 1}
	swing := func() {
		pose[0].Turn += 0.1
		frame(&list, &painter, picture, paint.Identity, art.Look{Pose: pose})
	}
	for range 100 {
		swing()
	}
	if allocations := testing.AllocsPerRun(50, swing); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}
