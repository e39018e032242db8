package betocsin

import (
	"math"

	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

// The crane is a timber mast with a treadwheel and a jib. Under the jib's tip a track turns
// to each course's axis, and a trolley runs along it. Heights are above the tower's top.
const (
	trackHeight = 4.5
	jibHeight   = 5.15
	craneHeight = 7.7
	slingHeight = 1.15
	mastEdge    = 1.15
	bayHeight   = 2.1
)

var (
	mastFoot = vec{-7.4, 0, -4.6}
	drum     = scene.Lathed(10, [2]float32{0.5, 0}, [2]float32{0.5, 1})
)

// tackle is the crane's moving parts.
type tackle struct {
	// hub is the turntable, at the height of the track.
	hub vec
	// along is the track's direction, and run the trolley's distance from the hub.
	along vec
	run   float32
	// hook is the height at which the rope ends.
	hook float32
}

func (t tackle) trolley() vec { return t.hub.Add(t.along.Mul(t.run)) }

func (t tackle) hookAt() vec {
	at := t.trolley()
	return vec{at[0], t.hook, at[2]}
}

// trackFor is the track's direction for a course. It always points right, so that it turns
// the short way and never swings at the camera.
func trackFor(course int) vec {
	if rules.AxisOf(course) == rules.V {
		return axes[rules.V].Mul(-1)
	}
	return axes[rules.U]
}

// tackle follows the course. From the drop until the next slide it turns to the other axis
// and runs out to where the next course will be.
func (v *view) tackle() tackle {
	if v.round.Built() {
		return v.hoistTackle()
	}
	r := v.round
	crane, top, along := &r.Crane, v.top(), trackFor(r.Course())
	t := tackle{
		hub:   vec{top[0], v.summit[1] + trackHeight, top[2]},
		along: along, run: axes[rules.AxisOf(r.Course())].Dot(along) * float32(v.offset().Metres()),
		hook: top[1] + hangGap + courseHeight + slingHeight,
	}
	if crane.Task == rules.Falling {
		done := scene.Smooth(v.taskDone(), 0, 1)
		t.along = scene.Between(t.along, trackFor(r.Course()+1), done*0.5).Normalize()
		t.run = scene.Lerp(t.run, 0, done)
	}
	if crane.Task == rules.Fetching && r.Course() > 1 {
		done := scene.EaseOut(v.taskDone(), 0, 0.75)
		t.hub = vec{scene.Lerp(v.summit[0], top[0], done), t.hub[1], scene.Lerp(v.summit[2], top[2], done)}
		t.along = scene.Between(trackFor(r.Course()-1), t.along, 0.5+done*0.5).Normalize()
		t.run *= done
		t.hook -= courseHeight * (1 - done)
	}
	return t
}

func (v *view) drawCrane(s *scene.Scene) {
	t := v.tackle()
	head := mastFoot.Add(scene.Rise(t.hub[1] - trackHeight + jibHeight))
	tip := vec{t.hub[0], head[1], t.hub[2]}
	reach := tip.Sub(head).Normalize()

	v.drawCounterweight(s, head, reach)
	v.drawMast(s, head)
	v.drawJib(s, head, tip, reach)
	v.drawTrack(s, t, tip)
}

func (v *view) timber(s *scene.Scene, from, to vec, thickness, shade float32) {
	s.Solid(scene.Box, scene.Strut(from, to, thickness), scene.Plain(v.colours.Timber.Scaled(shade)))
}

func (v *view) rope(s *scene.Scene, from, to vec) {
	s.Line(from, to, 0.035, s.Lit(v.colours.Rope, vec{0.6, 0.6, 0.5}, false))
}

// drawMast draws the far faces darker, so that the lattice has depth.
func (v *view) drawMast(s *scene.Scene, head vec) {
	legs := lozenge(mastFoot, mastEdge, 1, mastEdge).Corners(0)
	for _, farSide := range [...]bool{true, false} {
		shade := float32(0.72)
		if farSide {
			shade = 0.42
		}
		for i, leg := range legs {
			if next := legs[(i+1)%4]; behind(scene.Between(leg, next, 0.5), mastFoot, s.Eye()) == farSide {
				v.drawBracing(s, leg, next, head[1], shade)
			}
		}
		for _, leg := range legs {
			if behind(leg.Add(vec{0, 0, 0.4}), mastFoot, s.Eye()) == farSide {
				v.timber(s, leg, leg.Add(scene.Rise(head[1])), 0.22, shade*1.1)
			}
		}
	}
	s.Solid(scene.Box, lozenge(head.Sub(scene.Rise(0.32)), 1.6, 0.2, 1.6), scene.Plain(v.colours.Timber))
	v.drawPlatform(s, head.Sub(scene.Rise(6.6)))
}

// drawBracing counts its bays from the head, so that they rise with it.
func (v *view) drawBracing(s *scene.Scene, left, right vec, height, shade float32) {
	colour := s.Lit(v.colours.Timber.Scaled(shade), vec{0.4, 0, 0.9}, false)
	for top := height - 0.4; top > 0.3; top -= bayHeight {
		bottom := max(top-bayHeight, 0)
		if !s.Sees(left.Add(scene.Rise(top-bayHeight/2)), bayHeight) {
			continue
		}
		s.Line(left.Add(scene.Rise(top)), right.Add(scene.Rise(bottom)), 0.1, colour.Scaled(0.8))
		s.Line(right.Add(scene.Rise(top)), left.Add(scene.Rise(bottom)), 0.1, colour)
		s.Line(left.Add(scene.Rise(top)), right.Add(scene.Rise(top)), 0.15, colour.Scaled(1.15))
	}
}

func (v *view) drawJib(s *scene.Scene, head, tip, reach vec) {
	peak, tail := head.Add(scene.Rise(craneHeight-jibHeight-0.6)), head.Sub(reach.Mul(3.2))
	end := tip.Add(reach.Mul(0.7))
	v.rope(s, peak, tail)
	v.timber(s, head, peak, 0.24, 0.9)
	v.drawPennant(s, peak)

	// The truss is deepest at the mast and runs out to nothing at the tip.
	shoulder := head.Add(scene.Rise(1.05))
	const panels = 6
	for i := range panels {
		foot := scene.Between(head, tip, (float32(i)+0.5)/panels)
		v.timber(s, scene.Between(shoulder, end, float32(i)/panels*0.93), foot, 0.09, 0.75)
		v.timber(s, foot, scene.Between(shoulder, end, float32(i+1)/panels*0.93), 0.09, 0.75)
	}
	v.timber(s, head.Sub(scene.Rise(2.3)).Add(reach.Mul(0.6)), scene.Between(head, tip, 0.36), 0.17, 0.85)
	v.timber(s, shoulder, end.Add(scene.Rise(0.08)), 0.16, 0.95)
	v.timber(s, tail, end, 0.27, 1)
	v.rope(s, peak, scene.Between(shoulder, end, 0.75))
}

func (v *view) drawTrack(s *scene.Scene, t tackle, tip vec) {
	half := t.along.Mul(float32(v.round.Tuning.Reach) + 0.55)
	if half[2] < 0 {
		half = half.Mul(-1)
	}
	near, far := t.hub.Add(half), t.hub.Sub(half)
	v.drawLantern(s, far)
	v.rope(s, tip, far)
	v.timber(s, far, near, 0.22, 1.1)
	s.Solid(drum, scene.Upright(t.hub.Add(scene.Rise(0.1)), 0, 0.3, jibHeight-trackHeight-0.2, 0.3), scene.Plain(v.colours.Iron.Scaled(2)))
	s.Solid(drum, scene.Upright(t.hub.Add(scene.Rise(0.11)), 0, 0.95, 0.13, 0.95), scene.Plain(v.colours.Timber))
	v.rope(s, tip, near)

	trolley, hook, spread := t.trolley(), t.hookAt(), t.along.Mul(0.13)
	v.rope(s, trolley.Sub(spread), hook.Add(scene.Rise(0.25)).Sub(spread.Mul(0.5)))
	v.rope(s, trolley.Add(spread), hook.Add(scene.Rise(0.25)).Add(spread.Mul(0.5)))
	v.timber(s, trolley.Sub(t.along.Mul(0.38)), trolley.Add(t.along.Mul(0.38)), 0.4, 0.8)
	for _, side := range [...]float32{-1.7, 1.7} {
		s.Disc(trolley.Add(spread.Mul(side)).Add(scene.Rise(0.2)), 0.11, 10, v.colours.Iron)
	}
	s.Disc(hook.Add(scene.Rise(0.2)), 0.17, 12, s.Lit(v.colours.Timber.Scaled(1.3), vec{0.7, 0.3, 0.6}, false))
	s.Disc(hook.Add(scene.Rise(0.2)), 0.05, 8, v.colours.Iron)
	s.Line(hook.Add(scene.Rise(0.06)), hook.Sub(scene.Rise(0.08)), 0.07, v.colours.Iron)
	v.drawLantern(s, near)
}

func (v *view) drawSlings(s *scene.Scene, load scene.Place) {
	v.crane.ShowPart(v.ctx.Strict, func() {
		hook := v.tackle().hookAt()
		for _, corner := range load.Part(0, 0, 0, 0.84, 1, 0.84).Corners(1) {
			v.rope(s, hook, corner)
		}
	})
}

// drawCounterweight draws the treadwheel, which turns as the trolley runs, and a crate of stone.
func (v *view) drawCounterweight(s *scene.Scene, head, reach vec) {
	crate := head.Sub(reach.Mul(2.9)).Sub(scene.Rise(1.75))
	v.rope(s, crate, crate.Add(scene.Rise(1.75)))
	drawMasonry(s, lozenge(crate, 1, 0.5, 1), 1, v.colours.Plinth)
	drawMasonry(s, lozenge(crate.Add(scene.Rise(0.5)), 1, 0.5, 1), 2, v.colours.Plinth)

	const spokes, radius = 12, 1.25
	axle, turn := head.Sub(reach.Mul(1.55)).Add(scene.Rise(0.2)), v.tackle().run*0.4+v.summit[1]
	across := reach.Cross(scene.Up).Mul(0.28)
	for _, side := range [...]float32{-1, 1} {
		colour := s.Lit(v.colours.Timber.Scaled(0.75+0.25*side), vec{0.4, 0.3, 0.85}, false)
		centre := axle.Add(across.Mul(side))
		rim := func(spoke int) vec {
			angle := scene.Bearing(turn + 2*math.Pi*float32(spoke)/spokes)
			return centre.Add(reach.Mul(radius * angle[0])).Add(scene.Rise(radius * angle[2]))
		}
		for spoke := range spokes {
			s.Line(rim(spoke), rim(spoke+1), 0.13, colour)
			if spoke%2 == 0 {
				s.Line(centre, rim(spoke), 0.07, colour)
			}
		}
	}
}
