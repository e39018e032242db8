package madcaps

import (
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// warningRange is where what moves is first heard.
	warningRange = 13
	// A jar rolls down this much for each metre that she climbs.
	rollRate = 0.42
)

var (
	jar   = scene.Lathed(8, [2]float32{0.24, 0}, [2]float32{0.5, 0.42}, [2]float32{0.45, 0.68}, [2]float32{0.2, 0.86}, [2]float32{0.27, 1})
	mound = scene.Lathed(7, [2]float32{0.5, 0}, [2]float32{0.34, 0.6}, [2]float32{0, 1})
)

// middleOf is where a thing is drawn, a little beyond where she first touches it.
func middleOf(thing rules.Thing) float32 { return screens.Metres(thing.At) + 0.5 }

// alongOfThing is where a thing is now.
func (v *view) alongOfThing(thing rules.Thing) float32 {
	at := middleOf(thing)
	if thing.Kind == rules.Rolling {
		return at + rollRate*(at-v.along)
	}
	return at
}

// drawThing draws what is low wide and squat, and what is tall narrow and upright.
func (v *view) drawThing(s *scene.Scene, index int) {
	thing := v.round.Stair.Things[index]
	along, ahead := v.alongOfThing(thing), middleOf(thing)-v.along
	foot, shown := v.at(along, laneX(thing.Lane)), v.nearness(s, along)
	if thing.Kind.Tall() {
		// One that she has passed would stand between her and the camera.
		shown *= scene.Ramp(ahead, -1.9, -0.3)
		if since := v.Now - v.stumbledAt; index == v.struck && since < 2 {
			// She shoulders past what she hits, and does not go through it.
			foot[0] -= 0.55 * scene.EaseOut(since, 0, 0.2)
		}
	}
	if thing.Gone && thing.Kind != rules.Brazier || shown == 0 || !s.Sees(foot, 3.5) {
		return
	}
	if thing.Kind != rules.Gap && thing.Kind != rules.Ibex && !thing.Kind.Feeds() {
		s.Round(scene.Upright(foot.Add(scene.Rise(0.05)), 0, 1.15, 1, 0.8), 10, v.colours.Pit.Faded(0.35*shown))
	}
	switch thing.Kind {
	case rules.Jars:
		for i, x := range [...]float32{-0.38, 0.38, 0} {
			v.drawJar(s, scene.Upright(foot.Add(vec{x, 0, 0.12 * float32(i/2)}), 0, 0.46, 0.52+0.1*float32(i/2), 0.46), shown)
		}
	case rules.Rolling:
		centre := foot.Add(scene.Rise(0.44 + 0.05*scene.Sin(along*6)))
		lying := scene.Place{Origin: centre.Sub(vec{0.65, 0, 0}), X: scene.Rise(0.82), Y: vec{1.3, 0, 0}, Z: vec{0, 0, 0.82}}
		s.Puff(foot.Add(vec{0, 0.3, -0.8}), 0.7, v.colours.Sand.Faded(0.3*shown))
		v.drawJar(s, lying.Turned(centre, vec{1, 0, 0}, -along*2.2), shown)
	case rules.Gap:
		v.drawGap(s, thing, shown)
	case rules.Pillar:
		finish := v.stone(1.2)
		finish.Wall, finish.Roof = finish.Wall.Faded(shown), finish.Roof.Faded(shown)
		s.Solid(scene.Box, scene.Upright(foot.Sub(scene.Rise(0.1)), 0, 0.92, 0.28, 0.8), finish)
		v.drawPillar(s, scene.Upright(foot.Add(scene.Rise(0.18)), 0, 0.66, 1.9, 0.6), finish)
	case rules.Pilgrim:
		startled := scene.Ramp(ahead, 4, 1.5)
		hand := v.drawPerson(s, person{foot: foot, height: 1.95, robe: screens.Pick(v.colours.Robes, index, 1).Scaled(1.2).Faded(shown), cloth: v.colours.Tunic, raised: startled, facing: true})
		s.Line(hand.Sub(scene.Rise(0.9)), hand.Add(scene.Rise(1)), 0.05, v.colours.Bronze.Scaled(0.7).Faded(shown))
	case rules.Ibex:
		v.drawIbex(s, thing, index, shown)
	case rules.Spout:
		v.drawSpout(s, foot, ahead, shown)
	case rules.Gust:
		v.drawGust(s, foot, ahead, shown)
	case rules.Incense:
		v.drawIncense(s, foot, index, shown)
	case rules.Brazier:
		s.Pool(foot, 2, v.colours.Flame.Faded(0.5*shown))
		s.Solid(bowl, scene.Upright(foot, 0, 1.05, 0.3, 1.05), scene.Finish{Wall: v.colours.Bronze.Faded(shown), Roof: v.colours.Incense.Scaled(1.4).Faded(shown)})
		v.drawFlame(s, foot.Add(scene.Rise(0.3)), 0.7*shown, index)
		v.drawTears(s, foot.Add(scene.Rise(0.8)), 0.62, shown)
	}
}

func (v *view) drawJar(s *scene.Scene, place scene.Place, shown float32) {
	clay := v.colours.Clay.Scaled(1.2).Faded(shown)
	s.Solid(jar, place, scene.Plain(clay))
	if place.Y.Dot(s.Eye().Sub(place.At(0, 1, 0))) > 0 {
		s.Round(place.Part(0, 1, 0, 0.4, 1, 0.4), 8, v.colours.Pit.Faded(shown))
	}
}

// drawGap draws a hole, with the broken ends of the steps standing up round it.
func (v *view) drawGap(s *scene.Scene, thing rules.Thing, shown float32) {
	along, x := middleOf(thing), laneX(thing.Lane)
	at := func(right, ahead, up float32) vec {
		return v.at(along+ahead, x+right*laneWidth/2).Add(scene.Rise(0.08 + up))
	}
	s.Face(v.colours.Pit.Faded(shown), 1<<1|1<<3, at(-1, -0.7, 0), at(1, -0.7, 0), at(1, 0.85, 0), at(-1, 0.85, 0))
	broken := s.Lit(v.colours.Limestone, vec{0.5, 0.3, 0.8}, false).Faded(shown)
	for tooth := range 4 {
		left, tall := float32(tooth)/2-1, scene.Noise(int(along)+thing.Lane, tooth)
		s.Face(broken.Scaled(0.4), 0, at(left, 0.85, 0), at(left+0.5, 0.85, 0), at(left+0.5, 0.85, -0.12-0.1*tall), at(left, 0.85, -0.2))
		s.Face(broken.Scaled(1+0.15*tall), 0, at(left, 0.85, 0), at(left+0.5, 0.85, 0), at(left+0.5, 0.85, 0.1+0.16*tall), at(left, 0.85, 0.16+0.1*tall))
		s.Face(broken.Scaled(0.85), 0, at(left, -0.7, -0.08), at(left+0.5, -0.7, -0.08), at(left+0.5, -0.7, 0.1-0.1*tall), at(left, -0.7, 0.03+0.1*tall))
	}
}

// drawIbex draws one trotting in from the farther parapet. It is in its lane before that matters.
func (v *view) drawIbex(s *scene.Scene, thing rules.Thing, index int, shown float32) {
	from, ahead := float32(1), middleOf(thing)-v.along
	if thing.Lane == rules.Lanes-1 || thing.Lane > 0 && index%2 == 0 {
		from = -1
	}
	trot := scene.Smooth(ahead, 26, 6.5)
	x := scene.Lerp(from*(halfWidth+0.3), laneX(thing.Lane), trot)
	foot := v.at(middleOf(thing), x).Add(scene.Rise(parapetHeight * scene.Ramp(from*x, halfWidth-0.6, halfWidth)))
	at := func(forward, up float32) vec { return foot.Add(vec{-from * forward, up * 1.18, 0}) }
	coat := v.colours.Ibex.Scaled(1.25).Faded(shown)
	flank, horn := s.Lit(coat, vec{0.4, 0.4, 0.8}, false), s.Lit(v.colours.Limestone.Scaled(1.2), vec{0.6, 0.5, 0.6}, false).Faded(shown)
	s.Round(scene.Upright(foot.Add(scene.Rise(0.05)), 0, 1.25, 1, 0.6), 10, v.colours.Pit.Faded(0.35*shown))
	for leg, hip := range [...]float32{-0.34, 0.26, -0.42, 0.34} {
		step := 0.2 * scene.Sin(x*6+float32(leg)*2.2) * scene.Ramp(trot, 1, 0.9)
		s.Line(at(hip, 0.8), at(hip+step, 0), 0.1, flank.Scaled(0.55+0.25*float32(leg/2)))
	}
	s.Face(flank, 0, at(-0.52, 0.68), at(0.36, 0.62), at(0.5, 0.9), at(0.32, 1.2), at(-0.42, 1.14), at(-0.58, 0.95))
	s.Line(at(-0.48, 1.08), at(-0.64, 1.24), 0.07, flank.Scaled(0.6))
	s.Line(at(0.28, 1), at(0.4, 1.5), 0.26, flank.Scaled(0.92))
	s.Face(flank, 0, at(0.27, 1.62), at(0.3, 1.38), at(0.68, 1.3), at(0.7, 1.42), at(0.46, 1.64))
	s.Face(flank.Scaled(0.45), 0, at(0.5, 1.34), at(0.62, 1.32), at(0.53, 1.08))
	s.Disc(at(0.48, 1.52), 0.03, 6, v.colours.Hair.Faded(shown))
	root := at(0.38, 1.6)
	for i := range 6 {
		way := scene.Bearing(float32(i)*0.52 + 0.05)
		tip := root.Add(vec{from * way[0], way[2], 0}.Mul(0.24))
		drawBone(s, root, tip, 0.13-0.016*float32(i), horn)
		root = tip
	}
}

// drawSpout draws a jet from a bronze mouth in the step. It spits and rises before it gushes.
func (v *view) drawSpout(s *scene.Scene, foot vec, ahead, shown float32) {
	water := v.colours.Water.Faded(shown)
	s.Round(scene.Upright(foot.Add(scene.Rise(0.06)), 0, 1.25, 1, 1.1), 12, water.Scaled(0.5).Faded(0.6))
	s.Solid(bowl, scene.Upright(foot, 0, 0.45, 0.25, 0.45), scene.Plain(v.colours.Bronze.Faded(shown)))
	height := 0.7 + 1.5*scene.Smooth(ahead, warningRange+4, warningRange-2) + 0.08*scene.Sin(v.Now*13)
	top := foot.Add(scene.Rise(height))
	s.Glow(scene.Between(foot, top, 0.6), 1.1, water.Faded(0.25))
	for _, width := range [...]float32{0.3, 0.16} {
		s.Face(water.Faded(0.6), 0, foot.Add(vec{-width / 2, 0.2, 0}), foot.Add(vec{width / 2, 0.2, 0}), top.Add(vec{width, -0.15, 0}), top, top.Add(vec{-width, -0.15, 0}))
	}
	for drop := range 14 {
		t := scene.Cycle(scene.Noise(drop, 1) + v.Now*1.2)
		s.Disc(top.Add(vec{(scene.Noise(drop, 2) - 0.5) * (0.5 + t*0.8), 0.7*t - (height+0.7)*t*t, 0}), 0.06, 4, water)
	}
}

// drawGust draws a whirl of sand, which gathers on the step before it stands up.
func (v *view) drawGust(s *scene.Scene, foot vec, ahead, shown float32) {
	const turns = 8
	sand, risen := v.colours.Dust.Faded(shown), 0.35+0.65*scene.Smooth(ahead, warningRange+4, warningRange-2)
	for turn := range turns {
		t := float32(turn) / (turns - 1)
		centre := foot.Add(vec{0.12 * scene.Sin(v.Now*5+t*4), 0.1 + 2.1*t*risen, 0})
		whirl := scene.Upright(centre, v.Now*9+t*5, 0.3+0.95*t, 1, 0.3+0.7*t)
		s.Puff(centre, 0.35+0.45*t, sand.Faded(0.5))
		for piece := range 5 {
			s.Line(whirl.Rim(float32(piece)/8), whirl.Rim(float32(piece+1)/8), 0.025+0.012*float32(piece), sand.Faded(0.85))
		}
	}
}

// drawIncense draws tears of resin that shine and bob, so that they are never taken for something in the way.
func (v *view) drawIncense(s *scene.Scene, foot vec, index int, shown float32) {
	resin := v.colours.Incense.Faded(shown)
	heart := foot.Add(scene.Rise(0.6 + 0.08*scene.Sin(v.Now*4+float32(index))))
	s.Pool(foot, 1.1, v.colours.Flame.Faded(0.5*shown))
	s.Solid(mound, scene.Upright(foot, 0, 0.5, 0.2, 0.5), scene.Plain(resin.Scaled(1.4)))
	s.Glow(heart, 0.95, v.colours.Flame.Faded(0.6*shown))
	s.Disc(heart, 0.2, 4, resin)
	v.drawTears(s, heart, 0.33, shown)
}

// drawTears circles whatever feeds the censer.
func (v *view) drawTears(s *scene.Scene, heart vec, radius, shown float32) {
	for tear := range 3 {
		s.Disc(heart.Add(scene.Bearing(v.Now*3+float32(tear)*2.1).Mul(radius)), 0.22*radius, 4, v.colours.Incense.Faded(shown))
	}
}

func drawBone(s *scene.Scene, from, to vec, thickness float32, colour paint.Colour) {
	s.Line(from, to, thickness, colour)
	s.Disc(to, thickness/2, 8, colour)
}
