package crowfeet

import (
	"math"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/game/night"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	// The dots show this much of a hop, at this spacing.
	arcSteps, dotEvery = 70, 7
	crowSize           = 1.08
)

func (v *view) crowAt(feet vec, facing float32) bird {
	c := &v.colours
	return bird{feet: feet, facing: facing, size: crowSize, body: c.Crow, wing: c.Sheen, beak: c.Sheen.Mix(c.Moonlight, 0.25)}
}

// sinceEnd is the seconds since the round ended, or 0.
func (v *view) sinceEnd() float32 { return max(v.Now-v.endedAt, 0) }

func (v *view) climber() bird {
	r, c := v.round, &v.colours
	b := v.crowAt(v.feet(), v.facing)
	b.rim, b.droop = c.Moonlight.Mix(v.ctx.Look.Night.At(v.Dawn).Warm, 0.6*v.Dawn*v.Dawn), 1
	switch since := v.Now - v.landedAt; {
	case r.Phase.Mode == game.Over:
		v.poseEnding(&b)
	case r.On == rules.Aloft:
		rising := screens.Metres(r.VY) * game.StepsPerSecond
		b.stretch, b.tilt = 0.025*min(max(rising, -rising), 9), 0.07*min(max(rising, -6), 7)
		b.gape = scene.Ramp(screens.Metres(r.Cliff[r.From].Y-r.Y), 0, 0.5)
		if beat := v.Now - v.flutteredAt; beat < 0.6 {
			b.spread, b.droop = 0.55+0.45*scene.Sin(beat*30), 0
		}
	case r.Crouching():
		coil := scene.Ramp(float32(r.Crouch), 0, float32(rules.Tap))*0.12 + 0.26*float32(r.Power())
		b.stretch, b.cock, b.tilt = -coil, 0.45, -0.3*coil
	default:
		b.stretch = -0.4*v.thud*scene.Smooth(since, 0.22, 0) + 0.015*scene.Sin(v.Now*3)
		// Left to herself, she looks the cliff over with one eye and then the other.
		b.cock = scene.Smooth(since, 0.6, 0.8) * 0.5 * (0.4 + min(max(3*scene.Sin(v.Now*1.3), -1), 1))
		if peck := v.Now - v.ateAt; peck < 0.4 {
			b.cock, b.gape = -0.9*scene.Sin(peck/0.4*math.Pi), 0.6
		}
	}
	return b
}

func (v *view) poseEnding(b *bird) {
	since := v.sinceEnd()
	switch r := v.round; {
	case r.Won():
		t := scene.Ramp(since, 0.7, 1.5)
		home := v.perch(herPerch)
		b.feet = scene.Between(b.feet, home, t).Add(scene.Rise(4 * t * (1 - t)))
		b.stretch, b.cock, b.facing = 0.7*t*(1-t)-0.25*scene.Ramp(since, 0.2, 0.7)*scene.Ramp(since, 0.75, 0.7), 0.3, scene.Lerp(v.facing, 1, t)
	case r.Cause == rules.Drowned:
		b.feet[1], b.sitting, b.tilt = v.swell(v.x)+0.04, true, 0.12*scene.Sin(v.Now*1.7)
	default:
		b.feet = v.restingPlace()
		b.sitting, b.asleep = r.Cause == rules.Starved, r.Cause == rules.Starved && since < 3.4
		b.cock = 0.6 * scene.Smooth(since, 0, 1)
		if b.sitting {
			b.cock = -0.5 * scene.Smooth(since, 3.8, 3.2)
		}
	}
}

// restingPlace is where she is once a lost round is over. Sunrise finds her back on her last ledge.
func (v *view) restingPlace() vec {
	if r := v.round; r.On == rules.Aloft && r.Cause == rules.Late {
		return scene.Between(v.feet(), middleOf(&r.Cliff[r.From]), scene.Smooth(v.sinceEnd(), 0, 0.6))
	}
	return v.feet()
}

func (v *view) drawClimber(s *scene.Scene) {
	b := v.climber()
	s.Glow(b.feet.Add(scene.Rise(0.35)), 1.25, v.colours.Moonlight.Faded(0.2*scene.Ramp(v.Dawn, 1.1, 0.8)))
	v.drawBird(s, b)
}

// drawArc dots the first part of the hop that letting go would make.
func (v *view) drawArc(s *scene.Scene) {
	r := v.round
	if !r.Crouching() || r.Crouch < rules.Tap || r.Phase != night.Play {
		return
	}
	// The dots turn white when the hop can grow no more.
	arc, colour := r.Arc(v.arc[:]), v.ctx.Look.Palette.Gold
	if r.Power() == 1 {
		colour = v.colours.Gull
	}
	for step := dotEvery - 1; step < len(arc); step += dotEvery {
		at, size := vec{screens.Metres(arc[step].X), screens.Metres(arc[step].Y), standOff}, 0.085-0.035*float32(step)/arcSteps
		s.Disc(at, size+0.025, 10, v.colours.Crow.Faded(0.6))
		s.Disc(at, size, 10, colour)
	}
}
