package betocsin

import (
	"slices"

	"firstlight/game"
)

// The marks ask for this many perfect seats in a row, and for a ring this true.
const (
	MarkStreak = 12
	TrueRing   = 0.9
)

// Marks implements [game.Round].
func (r *Round) Marks() game.Marks {
	return game.Marks{r.Won(), r.BestStreak >= MarkStreak, r.Won() && r.Perfects == r.Tuning.Courses && r.Quality >= TrueRing}
}

// Result implements [game.Round]. A win scores the steps of the night that were left, and a
// loss its height. A still night is scored as if it had passed.
func (r *Round) Result() game.Result {
	result := game.Result{Won: r.Won(), Score: len(r.Tower), Pace: slices.Clone(r.Laid)}
	if result.Won {
		result.Score = int(max(r.Length-r.Worked, 0))
	}
	return result
}
