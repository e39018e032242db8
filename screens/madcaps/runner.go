package madcaps

import (
	"math"

	"firstlight/screens"
	"firstlight/widgets/art"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// strideLength is two paces.
	strideLength = 3.1
	jumpHeight   = 1.05
	// runnerHeight is that of her picture's page. She is drawn larger than life, to be read at a glance.
	runnerHeight = 1.85
)

// leap is how high she is in a jump, and how far her legs are drawn up.
func (v *view) leap() (lift, tuck float32) {
	r := v.round
	if r.Air == 0 {
		return 0, 0
	}
	t := min(1-float32(v.ctx.Lead.Before(r.Air)/r.Tuning.JumpTime)+max(v.Now-v.endedAt, 0)*2, 1)
	return jumpHeight * 4 * t * (1 - t), scene.Ramp(t, 0, 0.15) * scene.Ramp(t, 1, 0.75)
}

func (v *view) gait() gait {
	sinceTrip := v.Now - v.stumbledAt
	g := gait{
		phase: 2 * math.Pi * v.along / strideLength, effort: scene.Ramp(v.pace, 0.1, 3), rush: v.rush,
		tripped: scene.Ramp(sinceTrip, 0, 0.08) * scene.Smooth(sinceTrip, 1.1, 0.45),
		swing:   v.swing, wind: v.Now,
	}
	_, g.tuck = v.leap()
	g.roll = 0.35*(v.laneWanted()-v.x) + 0.2*g.tripped*scene.Sin(v.Now*16)
	if v.round.Won() {
		g.offering = scene.Smooth(v.Now-v.endedAt, 0.9, 1.6)
	}
	if v.round.Ember > 0 {
		g.flame = 0.3 + 0.7*v.glow() + 0.6*v.rush
	}
	return g
}

// runner returns her as she is now. It is valid until the next call.
func (v *view) runner() *scene.Figure {
	c, f := &v.colours, &v.figure
	lift, _ := v.leap()
	f.Picture, f.Height = v.runnerPicture, runnerHeight
	f.Foot = v.at(v.along, v.x).Add(scene.Rise(0.08 + lift))
	f.Look.Pose = v.gait().pose(f.Look.Pose[:0])
	hurt := scene.Ramp(v.Now-v.stumbledAt, 0.7, 0.2)
	f.Look.Dyes = append(f.Look.Dyes[:0],
		art.Dye{Class: "skin", Colour: c.Skin}, art.Dye{Class: "hair", Colour: c.Hair},
		art.Dye{Class: "tunic", Colour: c.Tunic.Mix(c.Sash, hurt)}, art.Dye{Class: "sash", Colour: c.Sash},
		art.Dye{Class: "bronze", Colour: c.Bronze}, art.Dye{Class: "flame", Colour: c.Flame})
	return f
}

// drawFootlight draws her shadow, and the censer's light on the steps.
func (v *view) drawFootlight(s *scene.Scene) {
	ground := v.at(v.along, v.x).Add(scene.Rise(0.08))
	lift, _ := v.leap()
	s.Pool(ground.Add(vec{0.3, 0, -0.9}), 1.6+2.2*v.glow(), v.colours.Flame.Faded(0.55*v.glow()))
	s.Round(scene.Upright(ground, 0, 0.75-0.25*lift, 1, 0.6-0.2*lift), 12, v.colours.Pit.Faded(0.4))
}

func (v *view) drawRunner(s *scene.Scene) {
	runner := v.runner()
	_, scale := s.Project(runner.Foot)
	// The rim is on the censer's side, and pales with it.
	runner.Look.Rim = art.Rim{
		Colour: v.colours.Incense.Mix(v.colours.Flame, 0.5).Scaled(0.6 + 0.4*v.glow()),
		Nudge:  paint.Point{X: 0.014, Y: -0.006}.Times(scale),
	}
	v.censer.Show(s, v.ctx.Strict)
	s.Figure(runner)
}

// glow is how brightly the censer burns, from 0 to 1.
func (v *view) glow() float32 {
	return scene.EaseOut(float32(v.round.Ember.Share()), -0.01, 0.8) * (0.8 + 0.2*v.rush)
}

func (v *view) drawCenserLight(s *scene.Scene) {
	if v.round.Ember > 0 {
		s.Glow(s.Joint(&v.figure, "flame").Add(scene.Rise(0.08)), 0.4+0.7*v.glow(), v.colours.Flame.Faded(0.42))
	}
}

func (v *view) trailSmoke() {
	if v.Now-v.puffedAt < 0.045+0.15*scene.Ramp(v.pace, 2, 0) {
		return
	}
	v.puffedAt = v.Now
	smoke := v.colours.Smoke.Mix(v.colours.Flame, 0.7*v.rush).Faded(0.34)
	if v.round.Ember == 0 {
		smoke = v.colours.Pit.Faded(0.5)
	}
	drift := vec{0.15, 0.55, -0.55 * v.pace}
	v.motes.Burst(v.runner().Joint("flame"), 1, screens.Mote{Colour: smoke, Radius: 0.2, Life: 0.9, Soft: true, Velocity: drift}, 0.15)
}

// drawRush streaks the air beside the stair in a dash.
func (v *view) drawRush(s *scene.Scene) {
	if v.rush < 0.02 || v.ctx.Options.ReducedMotion {
		return
	}
	for streak := range 18 {
		t := scene.Cycle(scene.Noise(streak, 1) + v.Now*1.3)
		x, up := (halfWidth+1.6*scene.Noise(streak, 2))*float32(streak%2*2-1), scene.Rise(0.5+3*scene.Noise(streak, 3))
		along := v.along + 14 - 18*t
		s.Line(v.at(along, x).Add(up), v.at(along+2.6, x).Add(up), 0.025, v.colours.Incense.Faded(0.6*v.rush*scene.Sin(t*math.Pi)))
	}
}
