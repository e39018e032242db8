package crowfeet

import (
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	ledgeBack, ledgeFront = -0.55, 0.6
	lipHeight             = 0.13
)

func middleOf(ledge *rules.Ledge) vec {
	return vec{screens.Metres(ledge.X), screens.Metres(ledge.Y), standOff}
}

func (v *view) drawLedges(s *scene.Scene) {
	cliff := v.round.Cliff
	for i := range cliff {
		ledge := &cliff[i]
		switch at := middleOf(ledge); {
		case !s.Sees(at, screens.Metres(ledge.Half)+1.5):
		case ledge.Surface == rules.Shale:
			v.drawShale(s, ledge, i)
		case ledge.Y == 0:
			v.drawBeach(s, ledge)
		default:
			v.drawLedge(s, ledge, i)
		}
	}
}

// drawShelf draws a top, a bright lip that is exactly as wide as she can stand, and the rock that bears it.
func (v *view) drawShelf(s *scene.Scene, middle vec, half, depth float32, top, rock paint.Colour, id int) {
	at := func(x, y, z float32) vec { return vec{middle[0] + x*half, middle[1] + y, z} }
	left, right := at(-1, -lipHeight, ledgeFront), at(1, -lipHeight, ledgeFront)
	if depth > 0 {
		// It grows out of the face: lit at the lip, and the face's own colour at the root.
		face := s.Lit(v.rockAt(middle[1]), vec{0, -0.3, 0.95}, true)
		s.Puff(at(-0.1, -depth*0.8, ledgeBack), half*1.35, v.colours.Crow.Faded(0.5))
		before, beforeRoot := left, at(-0.95, -lipHeight-depth*0.3, ledgeBack)
		for block := range 3 {
			x := float32(block+1)/1.5 - 1
			next, root := at(x, -lipHeight, ledgeFront), at(x*0.8, -lipHeight-depth*(0.6+0.6*scene.Noise(id, block))*(1-0.6*x*x), 0)
			colour := s.Lit(rock, vec{float32(block-1) * 0.5, -0.3, 0.8}, false).Mix(face, 0.55+0.2*scene.Noise(block, id))
			s.Face(colour, 1<<1, before, next, root, beforeRoot)
			s.Face(colour.Scaled(0.78), 0, next, root, beforeRoot)
			before, beforeRoot = next, root
		}
	}
	if s.Eye()[1] > middle[1] {
		s.Face(s.Lit(top, scene.Up, false).Scaled(0.8), 1<<3, at(-0.85, 0, ledgeBack), at(0.2, 0, ledgeBack-0.2), at(0.9, 0, ledgeBack), at(1, 0, ledgeFront), at(-1, 0, ledgeFront))
	}
	s.Face(s.Lit(top, vec{0.6, 0.6, 0.5}, false).Scaled(1.12), 0, at(-1, 0, ledgeFront), at(1, 0, ledgeFront), right, left)
}

func (v *view) drawLedge(s *scene.Scene, ledge *rules.Ledge, id int) {
	c, middle, half := &v.colours, middleOf(ledge), screens.Metres(ledge.Half)
	top := c.Ledge
	switch {
	case ledge.Surface == rules.Weed:
		top = c.Weed
	case middle[1] == v.top:
		for tuft := range 9 {
			v.drawGrass(s, middle.Add(vec{half * (float32(tuft)/4 - 1), -0.03, -0.5}), s.Lit(c.Turf, scene.Up, false), tuft)
		}
		return
	}
	v.drawShelf(s, middle, half, min(0.25+0.5*half, 0.7), top, c.Ledge, id)
	for strand := 0; ledge.Surface == rules.Weed && float32(strand)*0.17 < 2*half-0.1; strand++ {
		root := vec{middle[0] - half + 0.08 + float32(strand)*0.17, middle[1] - lipHeight/2, ledgeFront}
		tip := root.Add(vec{0.05 * scene.Sin(v.Now*2+float32(strand)), -0.22 - 0.35*scene.Noise(id, strand), 0})
		s.Face(s.Lit(c.Weed, vec{0.4, 0.4, 0.8}, false).Scaled(0.7+0.3*scene.Noise(strand, id)), 0, root.Sub(vec{0.08, 0, 0}), root.Add(vec{0.08, 0, 0}), tip)
	}
	if middle[1] > v.windLine()-2 {
		for _, end := range [...]float32{-1, 1} {
			v.drawGrass(s, middle.Add(vec{end * (half - 0.14), 0, -0.2}), s.Lit(c.Turf.Scaled(1.25), scene.Up, false), id)
		}
	}
	if ledge.Surface == rules.Nest {
		v.drawGull(s, ledge, id)
	}
	if ledge.Food {
		v.drawFood(s, middle, id)
	}
}

// drawShale draws loose plates, which rattle as they wear. Where they have fallen, a faint lip grows back.
func (v *view) drawShale(s *scene.Scene, ledge *rules.Ledge, id int) {
	t, middle, half := &v.round.Tuning, middleOf(ledge), screens.Metres(ledge.Half)
	worn := float32(ledge.Worn.Seconds() / t.ShaleHolds)
	if worn > 1 {
		grown := float32((ledge.Worn.Seconds() - t.ShaleHolds) / t.ShaleReturns)
		s.Line(middle.Sub(vec{half * grown, 0.06, 0}), middle.Add(vec{half * grown, -0.06, 0}), 0.08, v.colours.Shale.Faded(0.35))
		return
	}
	for layer := 2; layer >= 0; layer-- {
		plates, width := 3-layer, half*(1-0.27*float32(layer))
		for plate := range plates {
			rattle := 0.035 * worn * screens.Sway(v.ctx, v.Now*50+float32(plate+layer)*2)
			at := middle.Add(vec{width*(float32(2*plate+1)/float32(plates)-1) + rattle, -0.17*float32(layer) - 0.12*worn*worn*scene.Noise(plate, id), 0})
			v.drawShelf(s, at, width/float32(plates)-0.018-0.035*worn, 0, v.colours.Shale.Scaled(1.1-0.25*float32(layer)), paint.Colour{}, id)
		}
	}
}

func (v *view) drawBeach(s *scene.Scene, ledge *rules.Ledge) {
	half := screens.Metres(ledge.Half)
	for boulder := range 15 {
		at := vec{half * (float32(boulder%8)/3.6 - 1 + 0.13*float32(boulder/8)), -1.75 + 1.05*float32(boulder/8), 0.5}
		s.Round(scene.Place{Origin: at, X: vec{1.7, 0.2 * scene.Noise(boulder, 1), 0}, Z: scene.Rise(1.35)}, 7,
			s.Lit(v.colours.Bands[0], vec{0.3, 0.2, 0.9}, false).Scaled(0.45+0.2*float32(boulder/8)+0.3*scene.Noise(boulder, 2)))
	}
	v.drawShelf(s, middleOf(ledge), half, 0, v.colours.Ledge, paint.Colour{}, 0)
}

// drawFood draws what lives at that height, in a light of its own.
func (v *view) drawFood(s *scene.Scene, foot vec, id int) {
	c := &v.colours
	at := func(x, y float32) vec { return foot.Add(vec{x, y, 0}) }
	s.Glow(at(0, 0.2), 0.85+0.08*scene.Sin(v.Now*3), v.ctx.Look.Palette.Gold.Faded(0.45))
	switch share := foot[1] / v.top; {
	case share < 0.25:
		for _, x := range [...]float32{-0.25, 0.24, 0} {
			tall := 0.3 - x*x*1.6
			s.Face(c.Limpet, 0, at(x-0.19, 0), at(x+0.19, 0), at(x+0.04, tall), at(x-0.04, tall))
			for rib := range 3 {
				s.Line(at(x+0.11*float32(rib-1), 0), at(x, tall), 0.016, c.Nest.Scaled(0.7))
			}
		}
	case share < 0.6:
		snap := 0.04 * scene.Sin(v.Now*6+float32(id))
		for _, side := range [...]float32{-1, 1} {
			for leg := range 3 {
				s.Line(at(side*0.12, 0.16), at(side*(0.2+0.08*float32(leg)), 0), 0.03, c.Crab.Scaled(0.75))
			}
			s.Line(at(side*0.16, 0.2), at(side*0.3, 0.36+snap), 0.04, c.Crab)
			s.Disc(at(side*0.3, 0.4+snap), 0.08, 5, c.Crab)
			s.Disc(at(side*0.07, 0.33), 0.035, 6, c.Gull)
			s.Disc(at(side*0.07, 0.335), 0.018, 4, c.Crow)
		}
		s.Round(scene.Place{Origin: at(0, 0.19), X: vec{0.44, 0, 0}, Z: scene.Rise(0.24)}, 10, c.Crab)
	default:
		s.Line(at(0, 0), at(0.03, 0.45), 0.035, c.Turf)
		s.Face(c.Turf, 0, at(0.03, 0.42), at(0.2, 0.42), at(0.3, 0.56), at(0.1, 0.54))
		for _, berry := range [...][2]float32{{-0.15, 0.33}, {0.14, 0.27}, {-0.02, 0.2}, {-0.2, 0.13}, {0.18, 0.1}} {
			s.Disc(at(berry[0], berry[1]), 0.085, 8, c.Berry)
			s.Disc(at(berry[0]+0.025, berry[1]+0.03), 0.02, 4, c.Gull)
		}
	}
}

// drawGull draws one on its nest. It rears and screams, and then sweeps the ledge.
func (v *view) drawGull(s *scene.Scene, ledge *rules.Ledge, id int) {
	c, side := &v.colours, float32(ledge.NestSide())
	nest := middleOf(ledge).Add(vec{side * (screens.Metres(ledge.Half) - 0.24), 0, -0.3})
	stir, through := rules.GullAt(id, v.round.Clock)
	t := float32(through)
	gull := bird{feet: nest, facing: -side, size: 1.05, body: c.Gull.Scaled(0.95), wing: c.Shale.Scaled(0.65), beak: c.Beak, sitting: true}
	var lunge float32
	switch stir {
	case rules.Warning:
		gull.spread, gull.gape, gull.stretch = 0.8+0.2*scene.Sin(v.Now*14), 1, 0.3*scene.EaseOut(t, 0, 0.3)
		mark := nest.Add(scene.Rise(1.25))
		s.Face(c.Beak, 0, mark, mark.Add(vec{0.09, 0.4, 0}), mark.Add(vec{-0.09, 0.4, 0}))
		s.Disc(mark.Sub(scene.Rise(0.12)), 0.06, 8, c.Beak)
	case rules.Striking:
		gull.spread, gull.gape, gull.tilt, lunge = 1, 1, -0.5, scene.EaseOut(t, 0, 0.5)
	default:
		lunge = scene.Smooth(t, 0.16, 0)
		gull.spread = lunge
	}
	gull.feet[0] -= side * lunge * (2*screens.Metres(ledge.Half) - 0.4)
	v.drawBird(s, gull)
	for twig := range 7 {
		from := nest.Add(vec{0.12*float32(twig%4) - 0.38, 0.03 + 0.1*scene.Noise(id, twig), 0})
		s.Line(from, from.Add(vec{0.4, 0.16 * (scene.Noise(twig, id) - 0.5), 0}), 0.05, c.Nest.Scaled(0.6+0.4*scene.Noise(twig, 3)))
	}
}
