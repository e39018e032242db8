//go:build !purego

package paint

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// plainly does some work as a processor without vector instructions would.
func plainly(work func()) {
	defer func(had bool) { hasWide = had }(hasWide)
	hasWide = false
	work()
}

func TestVectorLoopsPaintWhatThePlainOnesDo(t *testing.T) {
	if !hasWide {
		t.Skip("this processor has no AVX2")
	}
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 300).Draw(t, "width")
		row := rapid.SliceOfN(rapid.Uint32(), width, width)
		under, source := row.Draw(t, "under"), row.Draw(t, "source")
		colour := inkOf(rapid.Uint32().Draw(t, "colour"))
		from := rapid.IntRange(0, width).Draw(t, "from")
		to := rapid.IntRange(from, width).Draw(t, "to")
		g := glow{centre: Point{X: float32(from), Y: 3}, radius: Point{X: rapid.Float32Range(1, 900).Draw(t, "radius"), Y: 9}, colour: colour}
		for name, test := range map[string]struct {
			paint  func(pixels []uint32)
			levels int
		}{
			"fill":  {paint: func(pixels []uint32) { fill(pixels[from:to], colour) }},
			"tint":  {paint: func(pixels []uint32) { tint(pixels[from:to], colour) }},
			"blend": {paint: func(pixels []uint32) { blend(pixels[from:to], source) }},
			// The plain loops give neighbours one colour, and the vector one gives each its own.
			"glow": {levels: 5 + int(300/g.radius.X), paint: func(pixels []uint32) {
				s := scanner{pixels: pixels, width: width}
				s.glow(&g, area{right: int16(width), bottom: 1})
			}},
		} {
			wide, plain := slices.Clone(under), slices.Clone(under)
			test.paint(wide)
			plainly(func() { test.paint(plain) })
			for i := range width {
				for shift := 0; shift < 32; shift += 8 {
					a, b := uint8(wide[i]>>shift), uint8(plain[i]>>shift)
					if int(max(a, b)-min(a, b)) > test.levels {
						t.Fatalf("%s: pixel %d is %08x, and plainly %08x", name, i, wide[i], plain[i])
					}
				}
			}
		}
	})
}
