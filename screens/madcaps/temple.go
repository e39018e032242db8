package madcaps

import (
	"math"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	templeHeight = 9.5
	altarHeight  = 1.15
)

var flameShape = [...][2]float32{{0, 0}, {0.42, 0.2}, {0.34, 0.55}, {0, 1}, {-0.34, 0.55}, {-0.42, 0.2}}

// drawFlame draws a fire of some height, leaning as it flickers.
func (v *view) drawFlame(s *scene.Scene, foot vec, height float32, id int) {
	flicker := scene.Sin(v.Now*8+float32(id)) * scene.Sin(v.Now*3.1+float32(id)*2)
	s.Glow(foot.Add(scene.Rise(height*0.4)), height*2.4, v.colours.Flame.Faded(0.42*scene.Ramp(v.Dawn, 1.35, 0.6)/max(height, 1)))
	for i, colour := range [...]paint.Colour{v.colours.Flame.Mix(v.colours.Sash, 0.35), v.colours.Flame, v.colours.Incense} {
		var corners [len(flameShape)]vec
		size := height * (1 - 0.27*float32(i))
		for n, corner := range flameShape {
			corners[n] = foot.Add(vec{size * (corner[0]*0.8 + 0.14*flicker*corner[1]*corner[1]), size * corner[1] * (1 + 0.1*flicker), 0})
		}
		s.Face(colour, 0, corners[:]...)
	}
}

func (v *view) stone(shade float32) scene.Finish {
	return scene.Finish{Wall: v.colours.Limestone.Scaled(shade), Roof: v.colours.Limestone.Scaled(shade), Foot: 0.3}
}

// drawPillar draws a square shaft, with the rows of dentils that Saba put at its head.
func (v *view) drawPillar(s *scene.Scene, place scene.Place, finish scene.Finish) {
	s.Solid(scene.Box, place, finish)
	_, scale := s.Project(place.Origin)
	frame := s.Size().Y
	carved := scene.Ramp(scale*place.X.Len()/frame, 0.008, 0.016)
	for side := 0; side < scene.Sides && carved > 0; side++ {
		wall, facing := s.Side(place, side)
		if !facing {
			continue
		}
		ink, unit := wall.Lit(finish.Wall.Scaled(0.5), finish.Scenery).Faded(carved), place.X.Len()/place.Y.Len()
		wall.Patch(0, 1-0.62*unit, 1, 1-0.56*unit, ink)
		for tooth := range 3 {
			wall.Patch(0.16+0.26*float32(tooth), 1-0.42*unit, 0.32+0.26*float32(tooth), 1-0.16*unit, ink)
		}
	}
}

// drawColonnade draws a pillar on each parapet. Those at the foot of a flight are taller, and bear fires.
func (v *view) drawColonnade(s *scene.Scene, along float32, gate bool) {
	finish := v.stone(1.1)
	finish.Scenery = true
	for _, side := range [...]float32{-1, 1} {
		foot, width, height := v.at(along, side*(halfWidth+0.32)), float32(0.56), float32(2.7)
		if gate {
			width, height = 0.66, 3.6
		}
		if !s.Sees(foot, height+1) {
			continue
		}
		if v.drawPillar(s, scene.Upright(foot, 0, width, height, width), finish); gate {
			s.Solid(bowl, scene.Upright(foot.Add(scene.Rise(height)), 0, 0.7, 0.22, 0.7), scene.Plain(v.colours.Bronze))
			v.drawFlame(s, foot.Add(scene.Rise(height+0.18)), 0.6, int(along+side))
		}
	}
}

// drawSummit draws the court that the temple stands in.
func (v *view) drawSummit(s *scene.Scene) {
	const depth, width = 24, 26
	centre := v.at(v.length+depth/2, 0)
	rock := scene.Finish{Wall: v.colours.Rock, Roof: v.colours.Rock, Foot: 0.3, Scenery: true}
	s.Solid(summit, scene.Upright(vec{0, 0, centre[2]}, 0, width*4, centre[1]-1.5, depth*4), rock)
	paving := scene.Finish{Wall: v.colours.Limestone.Scaled(0.6), Roof: v.colours.Paving.Scaled(0.8)}
	s.Solid(scene.Box, scene.Upright(centre.Sub(scene.Rise(1.5)), 0, width, 1.5, depth), paving)
	if fine := v.nearness(s, v.length); fine > 0 && s.Eye()[1] > centre[1] {
		joint := s.Lit(paving.Roof.Scaled(0.7), scene.Up, false).Faded(fine)
		for i := 1; i < 13; i++ {
			x, along := float32(2*i)-width/2, v.length+float32(i)*depth/13
			s.Line(v.at(v.length, x), v.at(v.length+depth, x), 0.03, joint)
			s.Line(v.at(along, -width/2), v.at(along, width/2), 0.03, joint)
		}
	}
}

var summit = scene.Tapered(0.26)

// drawTemple draws six pillars under a frieze, and over them the crescent and disc.
func (v *view) drawTemple(s *scene.Scene) {
	foot := v.at(v.length+11, 0)
	s.Solid(scene.Box, scene.Upright(foot, 0, 15.5, 0.3, 4.4), v.stone(0.75))
	s.Solid(scene.Box, scene.Upright(foot.Add(scene.Rise(0.3)), 0, 14.4, 0.3, 3), v.stone(0.85))
	for _, x := range [...]float32{6, -6, 3.7, -3.7, 1.4, -1.4} {
		v.drawPillar(s, scene.Upright(foot.Add(vec{x, 0.6, 0}), 0, 1, templeHeight-2.1, 1), v.stone(1))
	}
	lintel := scene.Upright(foot.Add(scene.Rise(templeHeight-1.5)), 0, 14, 1.5, 1.3)
	s.Solid(scene.Box, lintel, v.stone(1))
	for head := range 11 {
		drawIbexHead(s, lintel.At(float32(head-5)/11.4, 0.12, 0.5), vec{0.55, 0, 0}, scene.Rise(1.15), s.Lit(v.colours.Rock, vec{0, 0, 1}, false).Scaled(0.7))
	}
	v.drawCrescent(s, foot.Add(scene.Rise(templeHeight+2.9)), 2.7)
}

func (v *view) drawCrescent(s *scene.Scene, centre vec, radius float32) {
	const pieces = 14
	gilt := v.colours.Bronze.Mix(v.colours.Incense, 0.5)
	// From the foot of the stair it is the light to run for, so its glow never shrinks to nothing.
	s.Glow(centre, max(radius*2.4, s.Eye().Sub(centre).Len()*0.045), v.colours.Flame.Faded(0.5))
	s.Line(centre.Sub(scene.Rise(radius+0.3)), centre, radius*0.07, gilt.Scaled(0.6))
	rim := func(piece int) (outer, inner vec) {
		t := float32(piece) / pieces
		way := scene.Bearing((t - 0.5) * 3.9)
		outer = centre.Add(vec{way[0], -way[2], 0}.Mul(radius))
		return outer, scene.Between(outer, centre, 0.36*scene.Sin(t*math.Pi))
	}
	for piece := range pieces {
		a, b := rim(piece)
		d, c := rim(piece + 1)
		s.Face(gilt, 1<<2, a, b, c, d)
	}
	s.Disc(centre.Add(scene.Rise(radius*0.12)), radius*0.42, 20, gilt)
}

func (v *view) drawAltar(s *scene.Scene) {
	foot := v.altar()
	blaze := scene.EaseOut(v.Now-v.litAt, 0, 1.2)
	if !v.round.Won() {
		blaze *= 0.45
	}
	s.Pool(foot, 5*blaze, v.colours.Flame.Faded(0.25))
	v.drawPerson(s, person{foot: foot.Add(vec{-1.7, 0, -0.9}), height: 1.85, robe: v.colours.Robes[1%len(v.colours.Robes)], cloth: v.colours.Tunic.Scaled(1.2), raised: blaze * 2, facing: true})
	s.Solid(scene.Box, scene.Upright(foot, 0, 1.9, 0.2, 1.5), v.stone(0.8))
	s.Solid(towerHouse, scene.Upright(foot.Add(scene.Rise(0.2)), 0, 1.3, altarHeight-0.5, 1), v.stone(1))
	top := scene.Upright(foot.Add(scene.Rise(altarHeight-0.35)), 0, 1.5, 0.35, 1.15)
	s.Solid(scene.Box, top, v.stone(1.1))
	for head := range 4 {
		drawIbexHead(s, top.At((float32(head)-1.5)/4.2, 0.1, 0.5), vec{0.15, 0, 0}, scene.Rise(0.28), v.colours.Rock.Scaled(0.5))
	}
	for _, lean := range [...]float32{-0.3, 0.3} {
		s.Line(top.At(lean, 1.1, 0), top.At(-lean*0.6, 1.7, 0), 0.12, v.colours.Hair.Scaled(2))
	}
	if blaze > 0 {
		v.drawFlame(s, top.At(-0.18, 1.1, 0), 1.1*blaze, 2)
		v.drawFlame(s, top.At(0.2, 1.1, 0), 1.25*blaze, 3)
		v.drawFlame(s, top.At(0, 1.1, 0), 1.9*blaze, 1)
	}
	for _, x := range [...]float32{-0.43, 0.43} {
		s.Solid(scene.Pyramid, top.Part(x, 1, 0.4, 0.14, 0.7, 0.18), v.stone(1.1))
	}
}
