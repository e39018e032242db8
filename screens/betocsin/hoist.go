package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

// lift is one of the three loads of the hoist.
type lift int

const (
	frameLift lift = iota
	bellLift
	roofLift
	lifts
)

const (
	liftSeconds  = 1.6
	hoistSeconds = liftSeconds * float64(lifts)
	// By hoistOver the hook has been wound away too.
	hoistOver = float32(hoistSeconds) + 1
	// hoistHeadroom is how much higher the crane must stand to clear the spire.
	hoistHeadroom = belfryHeight + 1.4 - trackHeight
)

// liftHooks are the heights above the tower's top at which each load hangs when it is home.
var liftHooks = [lifts]float32{eavesHeight + 1.2, yokeHeight + 0.3, belfryHeight - 0.9}

// advanceHoist follows the rules' hoist and swing. After a skip the loads hurry home,
// and after the stroke the bell swings on and dies away.
func (v *view) advanceHoist(seconds float32) {
	switch r := v.round; {
	case r.Phase == rules.Hoist:
		v.hoisted = float32(v.ctx.Lead.After(rules.HoistTimeout - r.Timeout))
	case v.round.Built():
		v.hoisted += seconds * 14
		swing, after := r.Swing, max(v.Now-v.rangAt, 0)
		v.lean = float32(swing.LeanWith(v.ctx.Lead+game.Lead(after*game.StepsPerSecond))*swing.Amplitude()) / (1 + after*0.12)
	}
	v.hoisted = min(v.hoisted, hoistOver)
}

// carried returns how far a load is from home: it rises from the square beside the tower,
// runs in along the track, and is set down.
func (v *view) carried(load lift) (offset vec, lifting bool) {
	t := v.hoisted/liftSeconds - float32(load)
	clearance := float32(0.5)
	if load == bellLift {
		clearance += eavesHeight - yokeHeight + bellDrop
	}
	rise := scene.Lerp(-v.top()[1]-liftHooks[load]+3, clearance, scene.EaseOut(t, 0.08, 0.55)) - clearance*scene.Smooth(t, 0.66, 0.96)
	run := float32(v.round.Tuning.Reach) * scene.Smooth(t, 0.72, 0.36)
	return axes[rules.U].Mul(run).Add(scene.Rise(rise)), t > 0.08 && t < 0.97
}

func (v *view) hoistTackle() tackle {
	top := v.top()
	load := lift(min(v.hoisted/liftSeconds, float32(roofLift)))
	offset, _ := v.carried(load)
	t := tackle{along: axes[rules.U], run: offset.Dot(axes[rules.U]), hook: top[1] + liftHooks[load] + offset[1]}
	t.along = scene.Between(trackFor(len(v.round.Tower)), t.along, 0.5+scene.EaseOut(v.hoisted, 0, 0.3)/2).Normalize()
	t.hub = vec{v.summit[0], v.summit[1] + trackHeight + hoistHeadroom*scene.Smooth(v.hoisted, 0, 0.8), v.summit[2]}

	// Between loads the empty hook runs out for the next; after the last it is wound up and away.
	since := v.hoisted - float32(load)*liftSeconds
	out := scene.Smooth(since, 0, 0.08*liftSeconds)
	t.run, t.hook = t.run*out, scene.Lerp(t.hub[1]-1.5, t.hook, out)
	away := scene.Smooth(v.hoisted, float32(hoistSeconds)-0.1, float32(hoistSeconds)+0.6)
	t.run, t.hook = scene.Lerp(t.run, -3, away), scene.Lerp(t.hook, t.hub[1]-1.2, away)
	return t
}
