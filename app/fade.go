package app

import "firstlight/game/stage"

const liftSeconds = 0.45

// fade is how dark the world is, from 0 to 1. That moves towards a goal at a rate a second.
type fade struct{ darkness, goal, rate float32 }

func (f *fade) start(fade stage.Fade) {
	f.goal = float32(fade.To)
	f.rate = float32(1 / max(fade.Seconds, 0.01))
}

func (f *fade) lift() { f.start(stage.Fade{Seconds: liftSeconds}) }

// coverCut fades the world in from black.
func (f *fade) coverCut() {
	f.darkness = 1
	f.lift()
}

func (f *fade) pass(seconds float32) { f.darkness = toward(f.darkness, f.goal, seconds*f.rate) }

func toward(value, goal, step float32) float32 { return min(max(goal, value-step), value+step) }
