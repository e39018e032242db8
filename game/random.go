package game

import (
	"encoding/hex"
	"hash/fnv"
	"math/rand/v2"
)

// Seed names a night: the same seed gives the same round on every machine.
type Seed uint64

// Random is a seeded generator.
type Random = rand.Rand

// Source is a generator whose state can be saved with a round.
type Source struct{ rand.PCG }

// MarshalText implements [encoding.TextMarshaler].
func (s Source) MarshalText() ([]byte, error) {
	state, err := s.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Source) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.UnmarshalBinary(state)
}

// Source returns the seed's generator for one purpose. Each purpose has its own stream,
// so scenery and modelled players never disturb the rules.
func (s Seed) Source(purpose string) Source {
	hash := fnv.New64a()
	hash.Write([]byte(purpose))
	return Source{*rand.NewPCG(uint64(s), hash.Sum64())}
}

// Stream is [Seed.Source] with the usual distributions.
func (s Seed) Stream(purpose string) *Random {
	return rand.New(new(s.Source(purpose)))
}
