package game

import "strconv"

// SpareSeed is the night that checking a tuning proves. Its level stands in where another seed finds none.
const SpareSeed Seed = 0

// Generator makes levels, each with a proof that it can be won.
type Generator[Level any] struct {
	// Name begins the names of its streams of randomness, and Tries is how many it takes for a seed.
	Name  string
	Tries int
	// Try makes one level, and plays it. The flaw is empty if that proved it.
	Try func(Seed, *Random) (level Level, proof Proof, flaw Cause)
}

// Generate returns a seed's level and its proof.
func (g Generator[Level]) Generate(seed Seed) (Level, Proof) {
	level, proof, flaw := g.search(seed)
	if flaw != "" {
		level, proof, _ = g.search(SpareSeed)
	}
	return level, proof
}

// Flaw returns why not even the spare level can be won, or nothing if it can.
func (g Generator[Level]) Flaw() Cause {
	_, _, flaw := g.search(SpareSeed)
	return flaw
}

func (g Generator[Level]) search(seed Seed) (level Level, proof Proof, flaw Cause) {
	for attempt := range g.Tries {
		if level, proof, flaw = g.Try(seed, seed.Stream(g.Name+" "+strconv.Itoa(attempt))); flaw == "" {
			break
		}
	}
	return level, proof, flaw
}
