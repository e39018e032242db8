package lucina

import (
	"firstlight/game"
)

// Marks implements [game.Round]. A still night is marked as if it had passed.
func (r *Round) Marks() game.Marks {
	return game.Marks{r.Won(), r.Won() && r.Hints == 0, r.BeatFirstLight() && !r.Authored && r.Undos == 0}
}

// Result implements [game.Round]. A loss scores its tiers.
func (r *Round) Result() game.Result {
	result := r.Scored(r.Lit)
	result.Assisted = r.Still
	return result
}
