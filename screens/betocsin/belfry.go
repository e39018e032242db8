package betocsin

import (
	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

// Heights are above the tower's top.
const (
	belfryEdge   = 3.3
	floorHeight  = 0.8
	yokeHeight   = 3.65
	eavesHeight  = 4.3
	belfryHeight = 8.6
)

var (
	eaves = scene.Tapered(0.52)
	spire = scene.Pyramid
)

// drawBelfry draws the timber bell chamber round the bell, as far as each has been hoisted.
func (v *view) drawBelfry(s *scene.Scene) {
	if !v.round.Built() {
		return
	}
	offset, lifting := v.carried(frameLift)
	base := v.top().Add(offset)
	chamber := lozenge(base.Add(scene.Rise(floorHeight)), belfryEdge-0.3, eavesHeight-floorHeight, belfryEdge-0.3)

	v.drawBelfryFloor(s, base)
	v.drawFraming(s, chamber, true)
	if v.hoisted > liftSeconds*float32(bellLift) {
		v.bell.Show(s, v.ctx.Strict)
	}
	v.drawFraming(s, chamber, false)
	if lifting {
		v.drawSlings(s, chamber)
	}
	if v.hoisted > liftSeconds*float32(roofLift) {
		v.drawRoof(s)
	}
}

// drawBelfryFloor brackets the floor out from the last course, however small that has become.
func (v *view) drawBelfryFloor(s *scene.Scene, base vec) {
	seat := courseAt(v.round.Top(), 0)
	seat.Origin = base
	floor := lozenge(base.Add(scene.Rise(floorHeight-0.22)), belfryEdge+0.3, 0.22, belfryEdge+0.3)
	s.Solid(scene.Box, seat, scene.Plain(v.colours.Timber.Scaled(1.05)))
	heads := floor.Part(0, 0, 0, 0.9, 1, 0.9).Corners(0.3)
	for i, foot := range seat.Corners(0.05) {
		v.timber(s, foot, heads[i], 0.18, 0.9)
	}
	s.Solid(scene.Box, floor, scene.Plain(v.colours.Timber.Scaled(1.1)))
}

func (v *view) drawFraming(s *scene.Scene, chamber scene.Place, farSide bool) {
	shade := float32(1.15)
	if farSide {
		shade = 0.7
	}
	feet, heads := chamber.Corners(0), chamber.Corners(1)
	for i := range feet {
		j := (i + 1) % 4
		if behind(scene.Between(feet[i], feet[j], 0.5), chamber.Origin, s.Eye()) != farSide {
			continue
		}
		for _, ends := range [...][2]int{{i, j}, {j, i}} {
			head := heads[ends[0]]
			v.timber(s, head.Sub(scene.Rise(0.85)), scene.Between(head, heads[ends[1]], 0.24), 0.13, shade*0.9)
		}
		v.timber(s, feet[i].Add(scene.Rise(0.45)), feet[j].Add(scene.Rise(0.45)), 0.09, shade*0.9)
		v.timber(s, feet[i], heads[i], 0.25, shade)
		v.timber(s, feet[j], heads[j], 0.25, shade)
		v.timber(s, heads[i].Sub(scene.Rise(0.1)), heads[j].Sub(scene.Rise(0.1)), 0.24, shade)
	}
}

func (v *view) drawRoof(s *scene.Scene) {
	offset, _ := v.carried(roofLift)
	base := v.top().Add(offset).Add(scene.Rise(eavesHeight))
	const edge, skirt, peak = belfryEdge + 0.7, 0.85, belfryHeight - eavesHeight - 1
	slate := scene.Plain(v.colours.Slate.Scaled(1.15))
	s.Solid(spire, lozenge(base.Add(scene.Rise(skirt)), edge*0.52, peak-skirt, edge*0.52), slate)
	s.Solid(eaves, lozenge(base, edge, skirt, edge), slate)
	if s.Eye()[1] > base[1]+skirt {
		s.Solid(spire, lozenge(base.Add(scene.Rise(skirt)), edge*0.52, peak-skirt, edge*0.52), slate)
	}

	// The weathercock.
	bronze := s.Lit(v.colours.Bronze, vec{0.7, 0.4, 0.6}, false)
	tip := base.Add(scene.Rise(peak))
	perch := tip.Add(scene.Rise(0.6))
	s.Line(tip.Sub(scene.Rise(0.1)), perch, 0.05, bronze)
	s.Disc(tip.Add(scene.Rise(0.1)), 0.12, 10, bronze)
	at := func(x, y float32) vec { return perch.Add(axes[rules.U].Mul(x)).Add(scene.Rise(y)) }
	s.Face(bronze, 0, at(-0.2, 0.16), at(-0.08, 0), at(0.12, 0), at(0.24, 0.16))
	s.Face(bronze, 0, at(0.1, 0.12), at(0.24, 0.14), at(0.22, 0.4), at(0.14, 0.42))
	s.Face(bronze, 0, at(0.2, 0.3), at(0.33, 0.33), at(0.2, 0.39))
	s.Face(bronze, 0, at(-0.08, 0.1), at(-0.2, 0.42), at(-0.38, 0.36), at(-0.36, 0.12))
}
