package lucina

import (
	"math"

	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// The lens is a barrel of seven tiers on a pedestal, at the middle of the room.
const (
	lensFoot   = 0.72
	tierHeight = 0.245
	lensTop    = lensFoot + rules.Tiers*tierHeight
	facets     = 16
	prisms     = 3

	// A fixed tier's glass leaves the table, and is home in the lens, these seconds after.
	glassLeaves, glassArrives = 0.7, 1.75
)

var (
	lensHeart = scene.Rise((lensFoot + lensTop) / 2)
	pedestal  = scene.Lathed(facets, [2]float32{0.5, 0}, [2]float32{0.5, 0.1}, [2]float32{0.3, 0.25}, [2]float32{0.24, 0.7})
	lensCap   = scene.Lathed(facets, [2]float32{0.5, 0}, [2]float32{0.36, 0.5}, [2]float32{0.1, 0.85}, [2]float32{0, 1})
)

// girth is the lens's radius, some tiers up.
func girth(tiers float32) float32 { return 0.36 + 0.28*scene.Sin(math.Pi*tiers/rules.Tiers) }

func onLens(facet, tiers, proud float32) vec {
	return scene.Bearing(2 * math.Pi * facet / facets).Mul(girth(tiers) + proud).Add(scene.Rise(lensFoot + tiers*tierHeight))
}

// glazed is how far a tier, from 0, has its glass.
func (v *view) glazed(tier int) float32 {
	switch since := v.raised(); {
	case tier >= v.round.Lit:
		return 0
	case tier == v.round.Lit-1 && since > 0 && v.ignitedAt == screens.Never:
		return scene.Ramp(since, glassArrives-0.15, glassArrives+0.1)
	}
	return 1
}

func (v *view) drawLens(s *scene.Scene) {
	iron, brass := scene.Finish{Wall: v.colours.Dome, Roof: v.colours.Dome, Foot: 0.3}, scene.Plain(v.colours.Brass)
	s.Solid(pedestal, scene.Upright(vec{}, 0, 1.15, lensFoot+0.15, 1.15), iron)
	s.Solid(drum, scene.Upright(scene.Rise(lensFoot-0.12), 0, 0.95, 0.12, 0.95), brass)
	v.drawCage(s, true)
	v.drawBurner(s)
	for tier := range rules.Tiers {
		if glazed := v.glazed(tier); glazed > 0 {
			v.drawTier(s, tier, glazed)
		}
	}
	v.drawCage(s, false)
	s.Solid(lensCap, scene.Upright(scene.Rise(lensTop), 0, 0.78, 0.26, 0.78), brass)
	s.Disc(scene.Rise(lensTop+0.29), 0.045, 10, s.Lit(v.colours.Brass, vec{0.6, 0.5, 0.6}, false))
	if since := v.raised() - glassArrives; since > 0 && since < 1 {
		s.Glow(scene.Rise(lensFoot+(float32(v.round.Lit)-0.5)*tierHeight), 1.1, v.colours.Glass.Faded(0.7*(1-since)))
	}
}

func facing(s *scene.Scene, facet float32) float32 {
	return scene.Bearing(2 * math.Pi * facet / facets).Dot(vec{s.Eye()[0], 0, s.Eye()[2]}.Normalize())
}

// drawCage draws the near or the far half of the brass frame that holds the glass.
func (v *view) drawCage(s *scene.Scene, farSide bool) {
	for facet := range facets {
		f := float32(facet)
		if (facing(s, f+0.5) < 0.1) != farSide {
			continue
		}
		brass := s.Lit(v.colours.Brass, onLens(f, 0, 1).Normalize(), false).Scaled(1.1 - 0.5*v.blaze())
		if farSide {
			brass = brass.Scaled(0.5)
		}
		for tier := range rules.Tiers + 1 {
			t := float32(tier)
			if s.Line(onLens(f, t, 0.015), onLens(f+1, t, 0.015), 0.022, brass); facet%2 == 0 && tier > 0 {
				s.Line(onLens(f, t-1, 0.015), onLens(f, t, 0.015), 0.018, brass)
			}
		}
	}
}

func (v *view) drawBurner(s *scene.Scene) {
	brass := scene.Plain(v.colours.Brass.Scaled(0.7))
	s.Solid(drum, scene.Upright(scene.Rise(lensFoot), 0, 0.07, 0.6, 0.07), brass)
	s.Solid(flare, scene.Upright(scene.Rise(lensFoot+0.58), 0, 0.26, 0.14, 0.26), brass)
	s.Glow(lensHeart.Sub(scene.Rise(0.08)), 0.13+0.012*scene.Sin(v.Now*6), v.colours.Flame.Faded(0.7))
}

// drawTier draws rings of prisms, each bright on its upper face and dark beneath.
func (v *view) drawTier(s *scene.Scene, tier int, glazed float32) {
	blaze := v.blaze()
	for facet := range facets {
		f := float32(facet)
		square := facing(s, f+0.5)
		if square < 0.1 {
			continue
		}
		gleam := 0.5 + 0.5*scene.Sin(f*1.7+float32(tier)*0.6+v.Now*0.5)
		glass := v.colours.Glass.Mix(s.Air().Sky[3], 0.3*(1-square)).Scaled(0.42+0.3*square+0.25*gleam*gleam).
			Mix(v.colours.Flame.Scaled(0.75+0.6*square), blaze).Faded(0.86 * glazed)
		for prism := range prisms {
			low := float32(tier) + float32(prism)/prisms
			ridge, high := low+0.35/prisms, low+1.0/prisms
			s.Face(glass.Scaled(0.66+0.2*blaze), 0, onLens(f, low, -0.01), onLens(f+1, low, -0.01), onLens(f+1, ridge, 0.014), onLens(f, ridge, 0.014))
			s.Face(glass, 0, onLens(f, ridge, 0.014), onLens(f+1, ridge, 0.014), onLens(f+1, high, -0.01), onLens(f, high, -0.01))
		}
	}
}

// drawRisingGlass flies each fixed plate from the table into the lens.
func (v *view) drawRisingGlass(s *scene.Scene) {
	t := scene.Smooth(v.raised(), glassLeaves, glassArrives)
	if t == 0 || t == 1 || v.ignitedAt != screens.Never {
		return
	}
	for i, piece := range v.round.Level.Pieces {
		if piece.Kind != rules.Plate {
			continue
		}
		home := onLens(float32(i%4), float32(v.round.Lit)-0.5, 0)
		at := scene.Between(v.centreOf(piece.At), home, t).Add(vec{0, 0.3, 0.5}.Mul(4 * t * (1 - t)))
		pane := onTable(at, scene.Lerp(0.8, 0.45, t), 1).Turned(at, scene.Up, 2*math.Pi*t)
		s.Glow(at, 0.35, v.colours.Glass.Faded(0.5))
		s.Tile(pane, v.colours.Glass.Faded(0.7))
	}
}

// drawRays sweeps the lit lens's beams round the room and out to sea.
func (v *view) drawRays(s *scene.Scene) {
	blaze := v.blaze()
	if blaze == 0 {
		return
	}
	s.Glow(lensHeart, 2.3, v.colours.Flame.Faded(0.4*blaze))
	s.Glow(lensHeart, 0.75, v.colours.Silver.Faded(0.6*blaze))
	for ray := range 4 {
		along := scene.Bearing(float32(ray)*math.Pi/2 + v.Now*0.22)
		// One that is seen end on would show its edges.
		endOn := along.Dot(s.Eye().Normalize())
		light := v.colours.Flame.Faded(0.06 * blaze * scene.Ramp(max(endOn, -endOn), 0.85, 0.55))
		far := lensHeart.Add(along.Mul(60))
		for coat := range 6 {
			spread := scene.Rise(1.6 * float32(coat+1))
			s.Shine(light, lensHeart, far.Add(spread), far.Sub(spread))
		}
	}
}
