package madcaps

import (
	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	tread = 0.54
	// Steps and ornament fade into the slope between these distances, so that none pops in.
	fineRange, farRange = 26, float32(rules.Sight/game.Metre) + 17
	parapetHeight       = 0.55
	parapetWidth        = 0.5
	// slab is the length of the pieces that the far stair and its ridge are drawn in.
	slab = 6.5
	// forecourt is the level ground before the first step.
	forecourt = 14
)

// nearness is 1 for a place that is drawn in full, and 0 for one too far off for any detail.
func (v *view) nearness(s *scene.Scene, along float32) float32 {
	return scene.Ramp(along-v.alongOf(s.Eye()), farRange, fineRange)
}

// drawStair draws each landing and then the flight below it. The crest of a flight hides what is
// on its landing from an eye that is lower, so such things are drawn before that flight.
func (v *view) drawStair(s *scene.Scene) {
	v.sight(s)
	eye := v.alongOf(s.Eye())
	v.drawSummit(s)
	for flight := rules.Flights - 1; flight >= 0; flight-- {
		foot := float32(flight) * v.section
		crest := foot + v.section - landing
		if crest+landing < eye-30 {
			break
		}
		v.drawStretch(s, crest, crest+landing)
		if s.Eye()[1] < v.height(crest) {
			v.drawSighted(s, crest)
		}
		v.drawStretch(s, foot, crest)
	}
	v.drawStretch(s, -forecourt, 0)
	v.drawSighted(s, -screens.Never)
}

// drawStretch draws a flight or a level, with the ridge that carries it and its parapets.
func (v *view) drawStretch(s *scene.Scene, from, to float32) {
	slabs := max(int((to-from)/slab), 1)
	edge := func(i int) float32 { return scene.Lerp(from, to, float32(i)/float32(slabs)) }
	for i := slabs - 1; i >= 0; i-- {
		if near, far := edge(i), edge(i+1); s.Sees(v.at(near, 0).Sub(scene.Rise(40)), 90) {
			v.drawRidge(s, near, far)
		}
	}
	for i := slabs - 1; i >= 0; i-- {
		if near, far := edge(i), edge(i+1); s.Sees(v.at(near, 0), 10) {
			v.drawPaving(s, near, far, v.height(to) > v.height(from))
			v.drawParapet(s, near, far, -1)
			v.drawParapet(s, near, far, 1)
		}
	}
}

// drawRidge draws the rock on both sides: a shoulder, and then the fall to the plain.
func (v *view) drawRidge(s *scene.Scene, near, far float32) {
	for _, side := range [...]float32{-1, 1} {
		rib := func(along float32) (rib [4]vec) {
			id := int(along*2+0.5)*2 + int(side)
			rib[0] = v.at(along, side*halfWidth).Sub(scene.Rise(0.1))
			rib[1] = rib[0].Add(vec{side * (3.4 + 1.5*scene.Noise(id, 1)), -0.4 - 0.7*scene.Noise(id, 2), 0})
			rib[2] = rib[1].Add(vec{side * (3 + 3*scene.Noise(id, 3)), -4 - 3*scene.Noise(id, 4), 0})
			rib[3] = vec{rib[2][0] + side*rib[2][1]*0.45, 0, rib[2][2]}
			return rib
		}
		a, b := rib(near), rib(far)
		for i := 2; i >= 0; i-- {
			// From the stair, a steep fall faces away and lies behind the shoulder.
			if out := b[i].Sub(a[i]).Cross(a[i+1].Sub(a[i])).Mul(-side); i > 0 && out.Dot(s.Eye().Sub(a[i])) < 0 && out.Dot(s.Eye().Sub(b[i+1])) < 0 {
				continue
			}
			s.Facet(v.colours.Rock.Scaled(1.05+0.35*scene.Noise(int(near), i)), a[i], b[i], b[i+1])
			s.Facet(v.colours.Rock.Scaled(0.95+0.35*scene.Noise(i, int(near))), a[i], b[i+1], a[i+1])
		}
		if id := int(near) + int(side); scene.Noise(id, 5) < 0.45 && v.nearness(s, near) > 0 {
			v.drawIncenseTree(s, scene.Between(a[1], b[1], 0.3), v.nearness(s, near), id)
		}
	}
}

// drawIncenseTree draws one of the crooked little trees that the resin comes from.
func (v *view) drawIncenseTree(s *scene.Scene, foot vec, shown float32, id int) {
	bark, leaves := s.Lit(v.colours.Mudbrick, scene.Up, true).Faded(shown), s.Lit(v.colours.Palm.Scaled(1.2), scene.Up, true).Faded(shown)
	for bough := range 3 {
		tip := foot.Add(vec{0.55 * float32(bough-1), 0.9 + 0.6*scene.Noise(id, bough), 0})
		s.Line(foot, tip, 0.09, bark)
		s.Face(leaves.Scaled(0.8+0.15*float32(bough)), 0, tip.Add(vec{-0.55, -0.05, 0}), tip.Add(vec{0.55, -0.05, 0}), tip.Add(vec{0.3, 0.25, 0}), tip.Add(vec{-0.25, 0.3, 0}))
	}
}

func (v *view) drawPaving(s *scene.Scene, near, far float32, stepped bool) {
	top := s.Lit(v.colours.Paving, scene.Up, true).Mix(s.Lit(v.colours.Paving, scene.Up, false), 0.3)
	riser := top.Scaled(0.58)
	mean := top.Mix(riser, 0.4)
	if !stepped {
		mean = top
	}
	strip := func(left, right float32, colour paint.Colour, from, to vec) {
		s.Face(colour, 1<<0|1<<2, from.Add(vec{left, 0, 0}), from.Add(vec{right, 0, 0}), to.Add(vec{right, 0, 0}), to.Add(vec{left, 0, 0}))
	}
	strip(-halfWidth, sideStair+0.6, mean, v.at(near, 0), v.at(far, 0))
	if v.nearness(s, near) == 0 {
		return
	}
	steps := int((far - near) / tread)
	if !stepped {
		steps /= 3
	}
	for step := steps - 1; step >= 0; step-- {
		front, back := scene.Lerp(near, far, float32(step)/float32(steps)), scene.Lerp(near, far, float32(step+1)/float32(steps))
		// The slope runs through the middle of each riser.
		nose, heel := v.at(front, 0), v.at(back, 0)
		half := (heel[1] - nose[1]) / 2
		nose[1], heel[1] = nose[1]+half, heel[1]-half
		fine := v.nearness(s, front)
		if !s.Sees(nose, halfWidth+2.5) {
			continue
		}
		strip(halfWidth, sideStair+0.6, mean.Mix(top.Scaled(0.8), fine), nose, heel)
		for lane := range rules.Lanes {
			// The middle lane is of its flight's own stone, and every slab is a little different.
			worn := top.Scaled(0.9 + 0.1*float32(lane%2) + 0.09*scene.Noise(int(front*8), lane))
			if lane == rules.Lanes/2 {
				worn = worn.Mix(s.Lit(v.colours.Flights[max(int(front/v.section), 0)%len(v.colours.Flights)], scene.Up, false), 0.2)
			}
			strip(laneX(lane)-laneWidth/2-0.15, laneX(lane)+laneWidth/2+0.15*float32(lane/2), mean.Mix(worn, fine), nose, heel)
		}
		strip(-halfWidth, sideStair+0.6, mean.Mix(riser, fine), nose.Sub(scene.Rise(2*half)).Add(vec{0, 0, 0.04}), nose)
	}
	for _, x := range [...]float32{-laneWidth / 2, laneWidth / 2} {
		s.Line(v.at(near, x).Add(scene.Rise(0.05)), v.at(far, x).Add(scene.Rise(0.05)), 0.03, riser.Faded(0.7*v.nearness(s, near)))
	}
}

// drawParapet draws a low wall, with a frieze of ibex heads along its inner face.
func (v *view) drawParapet(s *scene.Scene, near, far, side float32) {
	at := func(along, out, up float32) vec { return v.at(along, side*(halfWidth+out)).Add(scene.Rise(up)) }
	lit := func(normal vec) paint.Colour {
		return s.Lit(v.colours.Limestone, normal, true).Mix(s.Lit(v.colours.Limestone, normal, false), 0.2)
	}
	face := lit(vec{-side * 0.8, 0, 0.6}).Scaled(0.8)
	s.Face(lit(vec{side, 0, 0}).Scaled(0.7), 15, at(near, parapetWidth, -0.3), at(far, parapetWidth, -0.3), at(far, parapetWidth, parapetHeight), at(near, parapetWidth, parapetHeight))
	if side*s.Eye()[0] < halfWidth {
		s.Face(face, 15, at(near, 0, -0.08), at(far, 0, -0.08), at(far, 0, parapetHeight), at(near, 0, parapetHeight))
		heads := int((far - near) / 0.8)
		for head := 0; head < heads && near-v.alongOf(s.Eye()) < fineRange; head++ {
			along := scene.Lerp(near, far, (float32(head)+0.5)/float32(heads))
			drawIbexHead(s, at(along, 0, 0.1), at(along+0.3, 0, 0.1).Sub(at(along, 0, 0.1)), scene.Rise(0.4),
				face.Scaled(0.5).Faded(scene.Ramp(along-v.alongOf(s.Eye()), fineRange, fineRange/2)))
		}
	}
	s.Face(lit(scene.Up), 1<<1|1<<3, at(near, 0, parapetHeight), at(far, 0, parapetHeight), at(far, parapetWidth, parapetHeight), at(near, parapetWidth, parapetHeight))
}

// drawIbexHead carves one seen from the front: a long face under two swept horns.
func drawIbexHead(s *scene.Scene, chin, across, up vec, colour paint.Colour) {
	at := func(x, y float32) vec { return chin.Add(across.Mul(x)).Add(up.Mul(y)) }
	s.Face(colour, 0, at(0, 0), at(0.32, 0.45), at(-0.32, 0.45))
	for _, side := range [...]float32{-1, 1} {
		s.Face(colour, 0, at(side*0.06, 0.5), at(side*0.3, 0.5), at(side*0.55, 0.85), at(side*0.35, 1))
		s.Face(colour, 0, at(side*0.35, 1), at(side*0.55, 0.85), at(side*0.95, 0.62), at(side*0.8, 0.92))
	}
}
