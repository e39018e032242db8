package crowfeet

import (
	"math"

	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// stacks stand out to sea: each has a place, a width, and a height as a share of the cliff's.
var stacks = [...][4]float32{{124, -260, 15, 0.92}, {-110, -240, 20, 1}, {60, -165, 9, 0.78}, {46, -92, 5, 0.52}, {23, -48, 3.4, 0.2}}

// drawBeyond draws what is seen through the cleft and over the top.
func (v *view) drawBeyond(s *scene.Scene) {
	level := screens.Metres(v.round.Sea())
	s.Sky(sunBearing, 0.01, v.Now)
	s.Sea(level, v.colours.Sea, sunBearing, v.Now)
	for i, stack := range stacks {
		const drums = 7
		// The farthest are seen from the foot and from the roost alike, so they stand on the tide.
		foot, height := vec{stack[0], level, stack[1]}, stack[3]*v.top-level*0.6
		corner := func(drum int, side float32) vec {
			t := float32(drum) / drums
			return foot.Add(vec{stack[2] * (side*(0.5-0.24*t) + 0.16*scene.Noise(drum, i+int(side))), height * t, stack[2] * 0.3 * (1 - side*side)})
		}
		for drum := 0; drum < drums && height > 0; drum++ {
			for _, side := range [...]float32{-1, 1} {
				colour := s.Lit(v.rockAt(corner(drum, 0)[1]), vec{side * 0.7, 0, 0.7}, true)
				s.Face(colour, 1<<2|1<<3, corner(drum, 0), corner(drum, side), corner(drum+1, side), corner(drum+1, 0))
			}
		}
		s.Pool(foot, stack[2]*(0.9+0.1*scene.Sin(v.Now+float32(i))), v.colours.Foam.Faded(0.7*scene.Ramp(height, 0, 2)))
		for veil := range 2 {
			at, scale := s.Project(foot.Add(vec{stack[2] * scene.Sin(v.Now*0.07+float32(i+veil)), height * (0.12 + 0.4*float32(veil)), 0}))
			s.List().Puff(at, paint.Point{X: stack[2] * 2.2 * scale, Y: stack[2] * 0.4 * scale}, s.Air().Fog.Mix(s.Air().Sky[3], 0.3).Faded(0.6))
		}
	}
}

// swell is the height of the water's edge at a place along the cliff. It never rises over the rules' sea.
func (v *view) swell(x float32) float32 {
	return screens.Metres(v.round.Sea()) - 0.12 + 0.08*scene.Sin(x*0.9+v.Now*1.7) + 0.04*scene.Sin(x*2.3-v.Now*2.3)
}

// drawTide draws the water in front of the cliff, and the surf where they meet.
func (v *view) drawTide(s *scene.Scene) {
	const piece, reach = 0.8, 30
	level, air := screens.Metres(v.round.Sea()), s.Air()
	if !s.Sees(vec{s.Eye()[0], level, 2}, 3) {
		return
	}
	far, near := v.colours.Sea.Mix(air.Sky[1], 0.4).Scaled(1.1), v.colours.Sea.Mix(air.Sky[0], 0.7)
	foam := v.colours.Foam.Mix(air.Sky[4], 0.25)
	s.Mirror(far, near, 0, vec{-slabHalfWidth, level - 0.25, standOff}, vec{slabHalfWidth, level - 0.25, standOff}, vec{slabHalfWidth, level - 0.25, reach}, vec{-slabHalfWidth, level - 0.25, reach})
	for x := float32(-slabHalfWidth); x < slabHalfWidth; x += piece {
		from, to := vec{x, v.swell(x), standOff}, vec{x + piece, v.swell(x + piece), standOff}
		if !s.Sees(from, 2) {
			continue
		}
		id := int(x/piece + 200)
		s.Face(far, 1<<1|1<<2|1<<3, from, to, vec{to[0], level - 0.3, standOff}, vec{x, level - 0.3, standOff})
		s.Line(from, to, 0.07+0.05*scene.Sin(v.Now*1.7+x), foam)
		burst := scene.Cycle(v.Now*0.33 + scene.Noise(id, 1))
		s.Puff(from.Add(scene.Rise(0.5*burst)), 0.25+0.6*burst, foam.Faded(0.5*(1-burst)*scene.Ramp(burst, 0, 0.1)))
		for wave := range 3 {
			t := scene.Cycle(scene.Noise(id, wave+2) + v.Now*0.09)
			at := vec{x + scene.Noise(id, wave), level - 0.25, 0.6 + 9*(1-t)*(1-t)}
			s.Line(at, at.Add(vec{0.35 + 0.7*scene.Noise(wave, id), 0, 0}), 0.035, foam.Faded(0.55*scene.Sin(t*math.Pi)))
		}
	}
}
