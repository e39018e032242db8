package screens

import (
	"slices"

	"firstlight/game"
	"firstlight/screens/sound"
)

// Sounds makes a round's effects, and plays them.
type Sounds struct {
	sound.Foley
	out *Commands
}

// NewSounds returns effects that vary in the same way whenever a seed is played.
func NewSounds(out *Commands, seed game.Seed) Sounds {
	return Sounds{Foley: sound.Foley{Rand: seed.Stream("sounds")}, out: out}
}

// Play starts the layers as one effect. The caption may be empty.
func (s Sounds) Play(caption string, layers ...[]sound.Layer) {
	s.out.Push(Sound{sound.Effect{Caption: caption, Layers: slices.Concat(layers...)}})
}
