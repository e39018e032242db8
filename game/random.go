package game

import (
	"hash/fnv"
	"math/rand/v2"
)

// Seed names a night: the same seed gives the same round on every machine.
type Seed uint64

// Random is a seeded generator.
type Random = rand.Rand

// Source returns the seed's generator for one purpose. Each purpose has its own stream,
// so scenery and modelled players never disturb the rules.
func (s Seed) Source(purpose string) *rand.PCG {
	hash := fnv.New64a()
	hash.Write([]byte(purpose))
	return rand.NewPCG(uint64(s), hash.Sum64())
}

// Stream is [Seed.Source] with the usual distributions.
func (s Seed) Stream(purpose string) *Random {
	return rand.New(s.Source(purpose))
}
