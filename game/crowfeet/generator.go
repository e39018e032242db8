package crowfeet

import "firstlight/game"

const (
	// unbuilt is the flaw of a cliff that the mason gave up on. Wide ledges give more free rides than
	// a cliff may have, and they narrow with the share of the height, so a tall one sticks near its foot.
	unbuilt game.Cause = "unbuilt"
	// unfair is the flaw of a cliff with a hop that forgives too little.
	unfair game.Cause = "unfair"
)

// Generate returns a seed's cliff, and a climb that wins it with no flutter and no fall, in which
// every hop forgives a tenth of a second.
func Generate(tuning Tuning, seed game.Seed) (Cliff, game.Proof) {
	return tuning.generator().Generate(seed)
}

func (t *Tuning) generator() game.Generator[Cliff] {
	return game.Generator[Cliff]{Name: "cliff", Tries: 16, Misses: 2, Try: t.try}
}

func (t *Tuning) try(seed game.Seed, random *game.Random) (Cliff, game.Proof, game.Cause) {
	cliff, built := t.build(random)
	if !built {
		return nil, nil, unbuilt
	}
	trial := NewOn(*t, seed, cliff)
	climber := trial.flawless()
	proof := game.Prove(trial, climber)
	if trial.Falls > 0 || climber.tightest < Forgiveness {
		return cliff, proof, unfair
	}
	return cliff, proof, trial.Cause
}
