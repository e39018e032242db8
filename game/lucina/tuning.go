package lucina

import "firstlight/game"

// Tuning is the content of lucina/tuning.toml, in seconds.
type Tuning struct {
	Night     float64 `toml:"night"`
	Crest     float64 `toml:"crest"`
	HintCost  float64 `toml:"hint_cost"`
	FirstTier int     `toml:"first_tier"`
}

// Check implements [game.Checker].
func (t *Tuning) Check() (faults game.Faults) {
	game.Within(&faults, "first_tier", t.FirstTier, 1, Tiers)
	// Even someone who knows the answers needs time to turn the pieces.
	game.Within(&faults, "night", t.Night, 20*float64(min(max(Tiers+1-t.FirstTier, 1), Tiers)), 4*3600)
	game.Within(&faults, "crest", t.Crest, 0.1, 0.99)
	game.Within(&faults, "hint_cost", t.HintCost, 0, 600)
	return faults
}
