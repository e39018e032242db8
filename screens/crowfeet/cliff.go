package crowfeet

import (
	"math"

	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// The sun rises beyond the cleft.
	sunBearing = math.Pi - 0.42
	// slabHalfWidth is how far the rock runs to each side. No camera sees so far.
	slabHalfWidth = 70
	// shownHalfWidth is the most that a shot of the face may ask for.
	shownHalfWidth = 13.5
	stratum        = 1.15
	ribPitch       = 1.7
	// cleft is the rib to the right of the climb after which the cliff is split from top to bottom.
	cleft = 7
)

// ribs are the upright lines that the face is folded along, from its middle outwards: the back of
// the climb, a buttress, and then open rock. Each has a distance aside and a depth.
var ribs = [...][2]float32{{0, -0.75}, {1.4, -0.7}, {2.8, -0.75}, {4, -0.6}, {4.15, 0.5}, {4.8, 1.05}, {5.45, 0.6}, {6, -0.8}}

// lastRib reaches slabHalfWidth.
const lastRib = 47

// onFace returns where a rib meets a stratum. Ribs to the left count down from 0.
func (v *view) onFace(rib, row int) vec {
	side, n := float32(1), rib
	if rib < 0 {
		side, n = -1, -rib
	}
	x, z, rough := ribs[min(n, cleft)][0]+ribPitch*float32(max(n-cleft, 0)), ribs[min(n, cleft)][1], float32(1)
	switch {
	case n == 3 || n == 4:
		// The walls that turn her back are true.
		rough = 0.12
	case rib == cleft:
		x += 0.3 + 0.35*scene.Sin(float32(row)*0.31)
	case rib > cleft:
		x += 1.35 + 0.45*scene.Sin(float32(row)*0.23+2)
	}
	if n > cleft {
		z += 0.9 * scene.Sin(float32(rib)*1.3)
	}
	// The strata dip a little towards the cleft, and are cut off level by the turf.
	y := stratum*(float32(row)+0.5*(scene.Noise(row, 9)+0.5*scene.Noise(rib, row))) - 0.5*scene.Sin(side*x*0.13)
	x = side*x + rough*0.9*(scene.Noise(rib, row+500)-0.5)
	return vec{x, min(y, v.brow(x)), z + 0.5*(scene.Noise(rib+500, row)-0.5) + 0.16*float32(row&1)}
}

// brow is the height of the cliff's top, which is level over the climb.
func (v *view) brow(x float32) float32 {
	return v.top - 0.06 + scene.Ramp(max(x, -x), 5, 11)*(0.7*scene.Sin(x*0.3)-0.5)
}

// rockAt blends the bands' colours over a stratum or two.
func (v *view) rockAt(y float32) paint.Colour {
	at := min(max(y/v.top*rules.Bands-0.5, 0), rules.Bands-1.001)
	return v.colours.Bands[int(at)].Mix(v.colours.Bands[int(at)+1], scene.Smooth(scene.Cycle(at), 0.42, 0.58))
}

func (v *view) onBrow(a, b vec) bool { return a[1] == v.brow(a[0]) && b[1] == v.brow(b[0]) }

// rowsInView returns the strata that may be in frame.
func (v *view) rowsInView(s *scene.Scene) (first, last int) {
	first, last = int(screens.Metres(v.round.Sea())/stratum)-3, int(v.top/stratum)+3
	sees := func(row int) bool { return s.Sees(vec{s.Eye()[0] / 2, float32(row) * stratum, 0}, 5) }
	for first < last && !sees(first) {
		first++
	}
	for last > first && !sees(last) {
		last--
	}
	return first, last
}

// drawFace draws from the sides inwards, so that each buttress hides the rock beyond it.
func (v *view) drawFace(s *scene.Scene) {
	first, last := v.rowsInView(s)
	for n := lastRib - 1; n >= 0; n-- {
		for _, side := range [...]int{-1, 1} {
			if inner := side * n; inner != cleft && s.Sees(v.onFace(inner, (first+last)/2), float32(last-first)*stratum/4+3) {
				v.drawFold(s, inner, inner+side, first, last)
			}
		}
	}
}

func (v *view) drawFold(s *scene.Scene, inner, outer, first, last int) {
	a, b := v.onFace(inner, first), v.onFace(outer, first)
	// The back of the climb is the plainest and darkest part, so that the ledges and the buttresses stand out from it.
	climb := max(inner, -inner) < 3
	for row := first; row < last; row++ {
		c, d := v.onFace(outer, row+1), v.onFace(inner, row+1)
		if v.onBrow(a, b) {
			break
		}
		if s.Sees(a, 3) {
			rock := v.rockAt(a[1]).Scaled(1.05 + 0.28*scene.Noise(row, 4))
			if climb {
				rock = rock.Scaled(0.86)
			} else if max(inner, -inner) < 6 {
				rock = rock.Scaled(1.3)
			}
			s.Facet(rock.Scaled(0.96+0.07*scene.Noise(inner, row)), a, b, c)
			s.Facet(rock, a, c, d)
			s.Line(a, b, 0.03, v.colours.Crow.Faded(0.22))
			if !climb {
				v.drawGrowth(s, scene.Between(a, b, 0.5), inner*97+row)
			}
		}
		a, b = d, c
	}
	if v.onBrow(a, b) {
		v.drawTurf(s, a, b)
	}
}

// drawGrowth draws whatever has found a hold on a stratum: lichen, a cushion of thrift, or nothing.
func (v *view) drawGrowth(s *scene.Scene, at vec, id int) {
	switch roll := scene.Noise(id, 21); {
	case roll < 0.16:
		lichen := s.Lit(v.colours.Lichen, vec{0, 0, 1}, true).Faded(0.55)
		for spot := range 4 {
			s.Disc(at.Add(vec{0.6 * scene.Noise(id, spot), 0.15 + 0.5*scene.Noise(spot, id), 0}), 0.06+0.1*scene.Noise(id+1, spot), 6, lichen)
		}
	case roll < 0.27 && at[1] > v.top/6:
		leaves := s.Lit(v.colours.Turf, scene.Up, true)
		for stalk := range 5 {
			head := at.Add(vec{0.12*float32(stalk-2) + 0.08*v.windAt(at[1], stalk), 0.25 + 0.14*scene.Noise(id, stalk), 0})
			s.Line(at, head, 0.025, leaves)
			s.Disc(head, 0.055, 6, s.Lit(v.colours.Thrift.Scaled(1.4), scene.Up, true))
		}
		s.Face(leaves, 0, at.Add(vec{-0.28, 0, 0}), at.Add(vec{0.28, 0, 0}), at.Add(vec{0.16, 0.13, 0}), at.Add(vec{-0.16, 0.14, 0}))
	}
}

func (v *view) drawTurf(s *scene.Scene, from, to vec) {
	turf := s.Lit(v.colours.Turf, scene.Up, true).Scaled(1.15)
	s.Face(turf, 1<<1|1<<3, from.Add(scene.Rise(0.12)), to.Add(scene.Rise(0.12)), to.Sub(scene.Rise(0.25)), from.Sub(scene.Rise(0.3)))
	v.drawGrass(s, scene.Between(from, to, 0.5).Add(scene.Rise(0.08)), turf, int(from[0]*3))
}

// drawGrass draws a tuft, which shivers before a gust and lies down in it.
func (v *view) drawGrass(s *scene.Scene, root vec, colour paint.Colour, id int) {
	for blade := range 5 {
		foot, lean := root.Add(vec{0.06 * float32(blade-2), 0, 0}), v.windAt(root[1], id+blade)
		tip := foot.Add(vec{0.05*float32(blade-2) + 0.36*lean, (0.3 + 0.16*scene.Noise(id, blade)) * (1 - 0.45*lean*lean), 0})
		s.Face(colour, 0, foot.Sub(vec{0.035, 0, 0}), foot.Add(vec{0.035, 0, 0}), tip)
	}
}

// gusting is the wind as it shows, from -1 to 1. It starts to show as its warning does.
func (v *view) gusting() float32 {
	stir, through, toward := rules.GustAt(v.round.Clock)
	t := float32(through)
	switch stir {
	case rules.Warning:
		return float32(toward) * 0.55 * scene.EaseOut(t, 0, 0.5)
	case rules.Striking:
		return float32(toward) * scene.Lerp(0.55, 1, scene.EaseOut(t, 0, 0.1))
	default:
		return -float32(toward) * scene.Smooth(t, 0.08, 0) * min(float32(v.round.Clock/100), 1)
	}
}

// windAt is how far something that grows at a height is leaning.
func (v *view) windAt(y float32, id int) float32 {
	gust := v.gusting() * scene.Ramp(y, v.windLine()-3, v.windLine()-2)
	return gust + 0.1*scene.Sin(v.Now*1.7+float32(id)) + 0.16*gust*scene.Sin(v.Now*17+float32(id)*2)
}

func (v *view) drawWind(s *scene.Scene) {
	gust := v.gusting()
	strength := scene.Ramp(max(gust, -gust), 0.2, 1)
	for streak := 0; streak < 46 && strength > 0; streak++ {
		t := scene.Cycle(scene.Noise(streak, 1) + v.Now*(0.5+0.3*scene.Noise(streak, 2)))
		way := gust / max(gust, -gust)
		head := vec{way * (t - 0.5) * 18, scene.Lerp(v.windLine(), v.top+2, scene.Noise(streak, 3)) + 0.2*scene.Sin(t*9), 1.3}
		s.Line(head, head.Sub(vec{way * 1.5 * strength, 0, 0}), 0.03, v.colours.Foam.Faded(0.5*strength*scene.Sin(t*math.Pi)))
	}
}
