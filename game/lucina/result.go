package lucina

import (
	"slices"

	"firstlight/game"
)

// Marks implements [game.Round]. A still night is marked as if it had passed.
func (r *Round) Marks() game.Marks {
	early := float64(r.Worked) < r.Tuning.Crest*float64(r.Length)
	return game.Marks{r.Won(), r.Won() && r.Hints == 0, r.Won() && !r.Authored && early && r.Undos == 0}
}

// Result implements [game.Round]. A win scores the steps of the night that were left, and a loss its tiers.
func (r *Round) Result() game.Result {
	result := game.Result{Won: r.Won(), Score: r.Lit, Pace: slices.Clone(r.Fixed), Assisted: r.Still}
	if result.Won {
		result.Score = int(max(r.Length-r.Worked, 0))
	}
	return result
}
