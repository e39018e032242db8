package screens

import (
	"slices"

	"firstlight/game"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const mostMotes = 160

// Mote is a spark, a shard, a drop or a puff. None touches the rules.
type Mote struct {
	At, Velocity scene.Vec
	Colour       paint.Colour
	// Life is in seconds, and Fall in metres a second each second.
	Radius, Life, Fall float32
	// Soft motes are clouds, which swell as they fade.
	Soft bool

	age float32
}

// Motes is those in the air.
type Motes struct {
	random *game.Random
	all    []Mote
}

// NewMotes returns clear air.
func NewMotes(seed game.Seed) Motes { return Motes{seed.Stream("motes"), make([]Mote, 0, mostMotes)} }

// Burst throws copies of a mote from a point, each up to a speed in some direction.
func (m *Motes) Burst(at scene.Vec, count int, mote Mote, speed float32) {
	spread := func() float32 { return (2*m.random.Float32() - 1) * speed }
	for range min(count, mostMotes-len(m.all)) {
		thrown := mote
		thrown.At = at
		thrown.Velocity = mote.Velocity.Add(scene.Vec{spread(), spread() / 2, spread() / 2})
		thrown.Radius *= 0.7 + 0.6*m.random.Float32()
		m.all = append(m.all, thrown)
	}
}

// Advance moves them, and drops those that are spent.
func (m *Motes) Advance(seconds float32) {
	for i := range m.all {
		mote := &m.all[i]
		mote.Velocity[1] -= mote.Fall * seconds
		mote.At = mote.At.Add(mote.Velocity.Mul(seconds))
		mote.age += seconds
	}
	m.all = slices.DeleteFunc(m.all, func(mote Mote) bool { return mote.age >= mote.Life })
}

// Draw draws them over whatever is there.
func (m *Motes) Draw(s *scene.Scene) {
	for i := range m.all {
		mote := &m.all[i]
		if t := mote.age / mote.Life; mote.Soft {
			s.Puff(mote.At, mote.Radius*(0.5+1.2*t), mote.Colour.Faded((1-t)*scene.Ramp(t, 0, 0.08)))
		} else {
			s.Disc(mote.At, mote.Radius, 4, mote.Colour.Faded(scene.Ramp(t, 1, 0.6)))
		}
	}
}
