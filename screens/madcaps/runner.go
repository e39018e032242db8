package madcaps

import (
	"math"

	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// strideLength is two paces.
	strideLength = 3.1
	jumpHeight   = 1.05
)

var (
	tunic = scene.Lathed(8, [2]float32{0.5, 0}, [2]float32{0.33, 0.45}, [2]float32{0.42, 0.9}, [2]float32{0.2, 1})
	bowl  = scene.Lathed(8, [2]float32{0.25, 0}, [2]float32{0.45, 0.5}, [2]float32{0.5, 1})
)

// pose is how she is holding herself in this frame.
type pose struct {
	// body has her hips for its origin, and a metre along each axis.
	body scene.Place
	// phase runs round once a stride. effort is 0 at a stand, and tuck 1 at the top of a jump.
	phase, effort, tuck, lift float32
}

func (v *view) pose() pose {
	r := v.round
	p := pose{phase: 2 * math.Pi * v.along / strideLength, effort: scene.Ramp(v.pace, 0.1, 3)}
	if r.Air > 0 {
		t := min(1-float32(v.ctx.Lead.Before(r.Air)/r.Tuning.JumpTime)+max(v.Now-v.endedAt, 0)*2, 1)
		p.lift, p.tuck = jumpHeight*4*t*(1-t), scene.Ramp(t, 0, 0.15)*scene.Ramp(t, 1, 0.75)
	}
	tripped := scene.Ramp(v.Now-v.stumbledAt, 0, 0.08) * scene.Smooth(v.Now-v.stumbledAt, 1.1, 0.45)
	bounce := 0.06 * p.effort * (1 - p.tuck) * scene.Sin(2*p.phase)
	hips := v.at(v.along, v.x).Add(scene.Rise(0.8 + bounce + p.lift - 0.42*tripped + 0.008*scene.Sin(v.Now*2)))
	lean := -0.16*p.effort - 0.25*v.rush - 1.05*tripped
	p.body = scene.Upright(hips, 0, 1, 1, 1).Turned(hips, vec{1, 0, 0}, lean).
		Turned(hips, vec{0, 0, 1}, 0.35*(v.x-v.laneWanted())+0.2*tripped*scene.Sin(v.Now*16))
	return p
}

// limb returns the end of a bone that hangs from a joint, swung forwards by an angle.
func limb(joint vec, length, angle float32) vec {
	way := scene.Bearing(angle)
	return joint.Add(vec{0, -way[2], -way[0]}.Mul(length))
}

// drawFootlight draws her shadow, and the censer's light on the steps.
func (v *view) drawFootlight(s *scene.Scene) {
	ground, lift := v.at(v.along, v.x).Add(scene.Rise(0.08)), v.pose().lift
	s.Pool(ground.Add(vec{0.3, 0, -0.9}), 1.6+2.2*v.glow(), v.colours.Flame.Faded(0.55*v.glow()))
	s.Round(scene.Upright(ground, 0, 0.75-0.25*lift, 1, 0.6-0.2*lift), 12, v.colours.Pit.Faded(0.4))
}

func (v *view) drawRunner(s *scene.Scene) {
	p, c, ground := v.pose(), &v.colours, v.at(v.along, v.x).Add(scene.Rise(0.08))
	if !s.Sees(ground, 4) {
		return
	}
	back := vec{0.5, 0.4, 0.75}
	skin, sash := s.Lit(c.Skin.Scaled(1.15), back, false), s.Lit(c.Sash.Scaled(1.2), back, false)
	for _, side := range [...]float32{-1, 1} {
		drive := scene.Sin(p.phase + side*math.Pi/2)
		thigh := scene.Lerp(0.2+0.85*drive, 0.5+0.7*side, p.tuck) * p.effort
		fold := scene.Lerp(0.9+0.8*scene.Sin(p.phase+side*math.Pi/2+1.9), 1.2, p.tuck) * p.effort
		hip := p.body.At(side*0.1, 0, 0)
		knee := limb(hip, 0.4, thigh)
		ankle := limb(knee, 0.39, thigh-fold)
		drawBone(s, hip, knee, 0.13, skin.Scaled(0.85))
		drawBone(s, knee, ankle, 0.1, skin)
		drawBone(s, ankle, limb(ankle, 0.14, thigh-fold+1.2), 0.09, c.Hair.Scaled(2.5))
	}
	shoulder := p.body.At(-0.2, 0.46, 0)
	upper := scene.Sin(p.phase+math.Pi/2)*0.9*p.effort + p.tuck
	elbow := limb(shoulder, 0.25, upper).Add(vec{-0.08 - 0.15*p.tuck, 0, 0})
	drawBone(s, elbow, limb(elbow, 0.24, upper+1.4*p.effort), 0.08, skin)
	drawBone(s, shoulder, elbow, 0.09, skin)
	drawBone(s, p.body.At(0.2, 0.46, 0), v.hand(p), 0.085, skin)
	v.censer.Show(s, v.ctx.Strict)
	s.Solid(tunic, p.body.Part(0, -0.2, 0, 0.54, 0.76, 0.42), scene.Plain(c.Tunic.Scaled(1.25).Mix(c.Sash, scene.Ramp(v.Now-v.stumbledAt, 0.7, 0.2))))
	s.Line(p.body.At(-0.18, 0.12, 0.13), p.body.At(0.18, 0.12, 0.13), 0.09, sash)
	v.drawStreamer(s, p, p.body.At(-0.1, 0.12, 0.15), 0.2, 0.09, sash)
	head := p.body.At(0, 0.7, -0.02)
	s.Disc(p.body.At(0, 0.57, 0), 0.06, 8, skin)
	s.Disc(head, 0.155, 14, c.Hair)
	s.Line(head.Add(vec{-0.15, 0.02, 0}), head.Add(vec{0.15, 0.02, 0}), 0.05, sash)
	v.drawStreamer(s, p, head.Add(vec{0, -0.06, 0.1}), 0.11, 0.08, c.Hair)
}

func drawBone(s *scene.Scene, from, to vec, thickness float32, colour paint.Colour) {
	s.Line(from, to, thickness, colour)
	s.Disc(to, thickness/2, 8, colour)
}

// drawStreamer draws her braid or the end of her sash, which hang at a stand and fly as she runs.
func (v *view) drawStreamer(s *scene.Scene, p pose, from vec, link, thickness float32, colour paint.Colour) {
	for i := range 4 {
		wave := scene.Sin(p.phase-float32(i)*1.1)*0.45*p.effort + v.swing*0.6
		to := from.Add(vec{wave, p.effort*0.8 - 1, p.effort}.Normalize().Mul(link))
		drawBone(s, from, to, thickness*(1-0.15*float32(i)), colour)
		from = to
	}
}

// hand holds the censer out to her right, and up to the altar at the end.
func (v *view) hand(p pose) vec {
	offering := float32(0)
	if v.round.Won() {
		offering = scene.Smooth(v.Now-v.endedAt, 0.9, 1.6)
	}
	return scene.Between(p.body.At(0.52, 0.36, -0.2), p.body.At(0.42, 0.95, -0.42), offering)
}

// glow is how brightly the censer burns, from 0 to 1.
func (v *view) glow() float32 {
	return scene.EaseOut(float32(v.round.Ember.Share()), -0.01, 0.8) * (0.8 + 0.2*v.rush)
}

func (v *view) censerAt(p pose) vec {
	swing := 0.6*scene.Sin(p.phase)*p.effort + 0.25*scene.Sin(v.Now*3)*(1-p.effort) - 0.5*v.rush
	return limb(v.hand(p), 0.48, swing).Add(vec{0.45 * v.swing, 0, 0})
}

func (v *view) drawCenser(s *scene.Scene) {
	p, c := v.pose(), &v.colours
	at := v.censerAt(p)
	for _, side := range [...]float32{-0.1, 0.1} {
		s.Line(v.hand(p), at.Add(vec{side, 0, 0}), 0.018, c.Bronze)
	}
	s.Solid(bowl, scene.Upright(at.Sub(scene.Rise(0.17)), 0, 0.3, 0.17, 0.3), scene.Finish{Wall: c.Bronze, Roof: c.Hair})
	if v.round.Ember > 0 {
		s.Glow(at, 0.4+0.7*v.glow(), c.Flame.Faded(0.5))
		v.drawFlame(s, at, 0.1+0.22*v.glow()+0.2*v.rush, 0)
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
	v.motes.Burst(v.censerAt(v.pose()), 1, screens.Mote{Colour: smoke, Radius: 0.2, Life: 0.9, Soft: true, Velocity: drift}, 0.15)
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
