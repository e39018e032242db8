package crowfeet

import (
	"math"

	rules "firstlight/game/crowfeet"
	"firstlight/widgets/scene"
)

// bough is a limb of the tree, as metres from the middle of the cliff's top, and its thickness.
type bough struct {
	from, to  [2]float32
	thickness float32
}

// The wind has bent the whole tree inland.
var boughs = [...]bough{
	{[2]float32{2.9, -0.1}, [2]float32{2.6, 1.1}, 0.52}, {[2]float32{2.6, 1.1}, [2]float32{1.8, 2.2}, 0.42},
	{[2]float32{1.8, 2.2}, [2]float32{0.7, 3.1}, 0.32}, {[2]float32{0.7, 3.1}, [2]float32{-0.6, 3.7}, 0.22},
	{[2]float32{-0.6, 3.7}, [2]float32{-2.6, 3.85}, 0.12}, {[2]float32{2.6, 1.1}, [2]float32{0.9, 1.05}, 0.22},
	{[2]float32{0.9, 1.05}, [2]float32{-1.7, 1.15}, 0.14}, {[2]float32{1.6, 2.35}, [2]float32{-0.6, 2.35}, 0.17},
	{[2]float32{-0.6, 2.35}, [2]float32{-3, 2.55}, 0.1}, {[2]float32{1.8, 2.2}, [2]float32{2, 3.5}, 0.18},
	{[2]float32{2, 3.5}, [2]float32{0.9, 4.35}, 0.12}, {[2]float32{0.9, 4.35}, [2]float32{-0.5, 4.7}, 0.07},
}

// perches are where the birds stand: on which bough, and how far along. The first two are the Old Crow's and hers.
var perches = [...]struct {
	bough int
	along float32
}{{6, 0.1}, {6, 0.58}, {4, 0.2}, {4, 0.62}, {4, 0.97}, {7, 0.55}, {8, 0.1}, {8, 0.48}, {8, 0.88}, {10, 0.75}, {11, 0.6}, {3, 0.15}}

const oldPerch, herPerch = 0, 1

func (v *view) onTree(point [2]float32) vec { return vec{point[0], v.top + point[1], -0.4} }

func (v *view) perch(which int) vec {
	b := &boughs[perches[which].bough]
	return scene.Between(v.onTree(b.from), v.onTree(b.to), perches[which].along).Add(scene.Rise(b.thickness / 2))
}

// roostSpan is the murder's own extents, as the birds stand.
func (v *view) roostSpan() (centre, half vec) {
	low, high := v.perch(0), v.perch(0)
	for which := range perches {
		for axis, at := range v.perch(which) {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	}
	low, high = low.Sub(vec{0.7, 0.1, 0}), high.Add(vec{0.7, 0.95, 0})
	return scene.Between(low, high, 0.5), high.Sub(low).Mul(0.5)
}

func (v *view) drawTree(s *scene.Scene) {
	if !s.Sees(v.onTree([2]float32{0, 2.5}), 5) {
		return
	}
	bark, leaves := s.Lit(v.colours.Bark, vec{0.5, 0.4, 0.7}, false), s.Lit(v.colours.Turf, scene.Up, true)
	for i, b := range boughs {
		from, to := v.onTree(b.from), v.onTree(b.to)
		s.Line(from, to, b.thickness, bark.Scaled(0.75))
		s.Disc(to, b.thickness/2, 8, bark.Scaled(0.75))
		s.Line(from.Add(vec{0.2, 0.25, 0}.Mul(b.thickness)), to.Add(vec{0.2, 0.25, 0}.Mul(b.thickness)), b.thickness*0.3, bark)
		for twig := 0; twig < 5 && b.thickness < 0.18; twig++ {
			root := scene.Between(from, to, 0.3+0.175*float32(twig))
			tip := root.Add(vec{-0.55 + 0.1*v.windAt(v.top, i+twig), 0.6*scene.Noise(i, twig) - 0.35, 0})
			s.Line(root, tip, 0.03, bark.Scaled(0.7))
			s.Face(leaves.Scaled(0.8+0.4*scene.Noise(twig, i)), 0, tip.Add(vec{0.22, 0, 0}), tip.Add(vec{0, 0.09, 0}), tip.Add(vec{-0.3, 0.02, 0}), tip.Add(vec{0, -0.08, 0}))
		}
	}
}

// drawMurder draws the birds. They greet her if she comes, and leave at sunrise if she does not.
func (v *view) drawMurder(s *scene.Scene) {
	since := v.sinceEnd()
	for which := herPerch + 1; which < len(perches); which++ {
		b := v.crowAt(v.perch(which), float32(1-which%3/2*2))
		b.size, b.rim = 0.85+0.15*scene.Noise(which, 1), s.Air().Sky[3].Faded(0.6)
		b.cock = 0.35 * min(max(4*scene.Sin(v.Now*0.6+float32(which)*2.4), -1), 1)
		flap := 0.5 + 0.5*scene.Sin(v.Now*13+float32(which))
		switch flown := since - murderLeaves - 1.1*scene.Noise(which, 2); {
		case v.round.Won():
			cheer := scene.Ramp(since, 1.2, 1.5) * scene.Ramp(since-2*scene.Noise(which, 3), 4, 3.5)
			b.spread, b.gape, b.stretch = flap*cheer, cheer, 0.15*flap*cheer
		case v.round.Cause == rules.Late && flown > 0:
			b.feet = b.feet.Add(vec{flown * (2 + flown), flown * (1.1 + scene.Noise(which, 4)), -flown * flown * 2})
			b.facing, b.spread, b.sitting, b.cock = 1, flap, true, 0
		}
		v.drawBird(s, b)
	}
	v.drawOldCrow(s)
}

// drawOldCrow draws her on her bough or, after a loss, coming down to keep the young one company.
func (v *view) drawOldCrow(s *scene.Scene) {
	c := &v.colours
	b := v.crowAt(v.perch(oldPerch), -1)
	b.size, b.body, b.wing, b.rim = 1.35, c.OldCrow.Scaled(0.55), c.OldCrow, s.Air().Sky[4].Faded(0.7)
	if v.ctx.Speaking {
		b.gape = 0.5 + 0.5*scene.Sin(v.Now*12)
	}
	if cause := v.round.Cause; cause != "" {
		arrives := float32(oldCrowArrives)
		if cause == rules.Late {
			arrives += roostShown
		}
		// She hovers on the side that has the more room.
		beside := v.climber().feet
		side := -float32(math.Copysign(1, float64(beside[0])))
		beside = beside.Add(vec{1.15 * side, 0.7 + 0.06*scene.Sin(v.Now*4), 0})
		if t := scene.EaseOut(v.sinceEnd(), arrives-1.8, arrives); t > 0 {
			b.feet, b.facing = scene.Between(b.feet, beside, t), -side
			b.spread, b.cock, b.sitting, b.tilt = 0.75+0.25*scene.Sin(v.Now*11), -0.6, true, 0.35
		}
		if cause == rules.Starved {
			defer s.Disc(b.head(0.3, -0.05), 0.08, 8, c.Berry)
		}
	}
	v.drawBird(s, b)
}
