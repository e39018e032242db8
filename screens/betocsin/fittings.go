package betocsin

import (
	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

var cloak = scene.Lathed(8, [2]float32{0.5, 0}, [2]float32{0.36, 0.8}, [2]float32{0.15, 1})

// drawPlatform draws the Warden's perch on the mast. He lifts his lantern to call each watch.
func (v *view) drawPlatform(s *scene.Scene, deck vec) {
	deck = deck.Add(axes[rules.V].Mul(1.15))
	if !s.Sees(deck, 3) {
		return
	}
	v.timber(s, deck.Sub(axes[rules.V].Mul(0.4)).Sub(scene.Rise(0.9)), deck.Add(axes[rules.V].Mul(0.4)), 0.1, 0.7)
	s.Solid(scene.Box, lozenge(deck, 1.5, 0.1, 1.15), scene.Plain(v.colours.Timber))

	feet := deck.Add(scene.Rise(0.1)).Add(axes[rules.V].Mul(0.15))
	s.Solid(cloak, scene.Upright(feet, 0, 0.62, 1.05, 0.62), scene.Plain(v.colours.Pennant.Scaled(0.9)))
	s.Disc(feet.Add(scene.Rise(1.16)), 0.15, 10, s.Lit(v.colours.Rope, vec{0.7, 0.3, 0.6}, false))
	hat := scene.Plain(v.colours.Iron.Scaled(1.6))
	s.Solid(drum, scene.Upright(feet.Add(scene.Rise(1.24)), 0, 0.6, 0.04, 0.6), hat)
	s.Solid(cloak, scene.Upright(feet.Add(scene.Rise(1.27)), 0, 0.3, 0.24, 0.3), hat)

	since := v.Now - v.watchAt
	hand := feet.Add(vec{-0.52, 0.8 + 0.6*scene.Smooth(since, 0, 0.4)*scene.Smooth(since, 2.6, 2), 0.2})
	s.Line(feet.Add(vec{-0.12, 0.88, 0.1}), hand, 0.11, s.Lit(v.colours.Pennant, vec{0, 0, 1}, false))
	v.drawLantern(s, hand)
}

func (v *view) drawLantern(s *scene.Scene, hanger vec) {
	sway := vec{0.03 * scene.Sin(v.Now*2.1+hanger[2]), 0, 0}
	base := hanger.Sub(scene.Rise(0.62)).Add(sway)
	iron := scene.Plain(v.colours.Iron.Scaled(1.5))
	flicker := 0.5 + 0.04*scene.Sin(v.Now*9)
	s.Glow(base.Add(scene.Rise(0.13)), 1.05, v.colours.Lamp.Faded(flicker))
	s.Line(hanger, base.Add(scene.Rise(0.3)), 0.025, v.colours.Iron)
	s.Line(base, base.Add(scene.Rise(0.26)), 0.17, v.colours.Lamp.Mix(v.colours.Stone, 0.5))
	s.Solid(scene.Pyramid, scene.Upright(base.Add(scene.Rise(0.25)), 0.6, 0.22, 0.14, 0.22), iron)
	s.Solid(scene.Box, scene.Upright(base.Sub(scene.Rise(0.03)), 0.6, 0.16, 0.04, 0.16), iron)
}

func (v *view) drawPennant(s *scene.Scene, foot vec) {
	const pieces, length = 5, 1.5
	top := foot.Add(scene.Rise(0.75))
	s.Line(foot, top, 0.05, v.colours.Iron)
	edge := func(piece int) (upper, lower vec) {
		t := float32(piece) / pieces
		middle := top.Add(vec{length * t, -0.22 + 0.14*t*scene.Sin(t*6-v.Now*4), 0})
		return middle.Add(scene.Rise(0.2 * (1 - t))), middle.Sub(scene.Rise(0.2 * (1 - t)))
	}
	for piece := range pieces {
		a, b := edge(piece)
		d, c := edge(piece + 1)
		shade := 1 + 0.15*scene.Sin(float32(piece)*1.2-v.Now*4)
		s.Face(s.Lit(v.colours.Pennant.Scaled(shade), vec{0.6, 0.3, 0.7}, false), 1<<2, a, b, c, d)
	}
}
