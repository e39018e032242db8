package betocsin

import (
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

// Result implements [game.Round]. A loss scores its height.
func (r *Round) Result() game.Result { return r.Scored(len(r.Tower)) }
