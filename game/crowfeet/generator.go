package crowfeet

import (
	"strconv"

	"firstlight/game"
)

const (
	cliffsTried = 16
	// spareSeed is the night that checking a tuning proves. It stands in if another finds no cliff.
	spareSeed game.Seed = 0
	// unfair is the flaw of a cliff that could not be built, or has a hop that forgives too little.
	unfair game.Cause = "unfair"
)

// Generate returns a seed's cliff, and a climb that wins it with no flutter and no fall, in which
// every hop forgives a tenth of a second.
func Generate(tuning Tuning, seed game.Seed) (Cliff, game.Proof) {
	cliff, proof, flaw := tuning.prove(seed)
	if flaw != "" {
		cliff, proof, _ = tuning.prove(spareSeed)
	}
	return cliff, proof
}

func (t *Tuning) prove(seed game.Seed) (cliff Cliff, proof game.Proof, flaw game.Cause) {
	for attempt := range cliffsTried {
		var built bool
		if cliff, built = t.build(seed.Stream("cliff " + strconv.Itoa(attempt))); !built {
			flaw = unfair
			continue
		}
		trial := NewOn(*t, seed, cliff)
		climber := trial.flawless()
		switch proof = game.Prove(trial, climber); {
		case trial.Falls > 0 || climber.tightest < Forgiveness:
			flaw = unfair
		case !trial.Won():
			flaw = trial.Cause
		default:
			return cliff, proof, ""
		}
	}
	return cliff, proof, flaw
}
