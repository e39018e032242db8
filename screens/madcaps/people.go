package madcaps

import (
	"firstlight/game/night"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

var robe = scene.Lathed(8, [2]float32{0.5, 0}, [2]float32{0.36, 0.6}, [2]float32{0.4, 0.9}, [2]float32{0.16, 1})

// person is anyone in a long robe.
type person struct {
	foot        vec
	height      float32
	robe, cloth paint.Colour
	// raised lifts the arms, from 0 to 1.
	raised float32
	// facing is set for one who looks down the stair.
	facing bool
}

// drawPerson returns where their right hand is.
func (v *view) drawPerson(s *scene.Scene, p person) (hand vec) {
	at := func(x, y float32) vec { return p.foot.Add(vec{x, y, 0}.Mul(p.height)) }
	front := vec{0.45, 0.4, 0.8}
	skin, cloth := s.Lit(v.colours.Skin.Faded(p.robe.A), front, false), s.Lit(p.cloth.Faded(p.robe.A), front, false)
	s.Solid(robe, scene.Upright(p.foot, 0.3, p.height*0.44, p.height*0.82, p.height*0.34), scene.Finish{Wall: p.robe, Roof: p.robe, Foot: 0.3})
	s.Line(at(-0.15, 0.5), at(0.15, 0.5), p.height*0.035, cloth)
	for _, side := range [...]float32{-1, 1} {
		lift := min(p.raised, 1)
		hand = at(side*(0.21+0.1*lift), 0.48+0.52*lift)
		s.Line(at(side*0.13, 0.75), hand, p.height*0.07, s.Lit(p.robe, front, false).Scaled(0.85))
		s.Disc(hand, p.height*0.036, 8, skin)
	}
	s.Disc(at(0, 0.9), p.height*0.095, 12, cloth)
	if p.facing {
		s.Disc(at(0, 0.885), p.height*0.068, 12, skin)
		for _, side := range [...]float32{-0.026, 0.026} {
			s.Disc(at(side, 0.895), p.height*0.009, 6, v.colours.Hair.Faded(p.robe.A))
		}
	}
	return hand
}

// rivalAlong is where Wahab'il is drawn. Once the round is over he arrives, one way or the other.
func (v *view) rivalAlong() float32 {
	along := screens.Metres(v.round.Rival())
	if !v.ctx.Options.StillNight {
		along += float32(v.ctx.Lead.After(0) * v.round.Tuning.Speed)
	}
	if v.round.Won() {
		return scene.Lerp(max(along, v.length-9), v.length+2.6, scene.Smooth(v.Now-v.endedAt, 0.5, 7))
	}
	return scene.Lerp(along, v.length+4, scene.Smooth(v.Now-v.endedAt, 0.6, 3.6))
}

func (v *view) drawRival(s *scene.Scene) {
	along := v.rivalAlong()
	foot := v.at(along, scene.Lerp(sideStair, 1.45, scene.Smooth(along, v.length, v.length+3.6)))
	if !s.Sees(foot, 3) {
		return
	}
	foot[1] += 0.03 * scene.Sin(along*2.5)
	lighting := scene.Smooth(v.Now-v.endedAt, 3.6, 4.2)
	if v.round.Won() {
		lighting = 0
	}
	old := person{foot: foot, height: 1.6, robe: v.colours.Rock.Scaled(1.25), cloth: v.colours.Tunic, raised: 0.3, facing: along > v.length+2 || v.round.Phase == night.Opening}
	s.Pool(foot, 1.6, v.colours.Flame.Faded(0.3))
	v.drawPerson(s, old)
	if old.facing {
		s.Face(s.Lit(v.colours.Tunic, vec{0.5, 0.4, 0.7}, false), 0, foot.Add(vec{-0.09, 1.38, 0}), foot.Add(vec{0.09, 1.38, 0}), foot.Add(vec{0, 1.1, 0}))
	}
	hand := foot.Add(vec{-0.38, 1.02, 0})
	tip := hand.Add(scene.Between(vec{-0.06, 0.75, 0}, vec{-0.7, 0.42, -0.3}, lighting))
	s.Line(hand, tip, 0.035, v.colours.Incense.Scaled(0.8))
	v.drawFlame(s, tip, max(0.22, s.Eye().Sub(tip).Len()*0.008), 7)
}
