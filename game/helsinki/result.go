package helsinki

import (
	"slices"

	"firstlight/game"
)

// The two feats that together earn the third mark.
const (
	WonWithDegree    game.Feat = "degree"
	WonWithoutDegree game.Feat = "no_degree"
)

const expertsToBeat = 3

// bestPerson returns the best placed of the lives that people have played throughout, once the game is over.
func (r *Round) bestPerson() (Standing, bool) {
	if r.Phase != Over {
		return Standing{}, false
	}
	ranking := r.Ranking()
	if i := slices.IndexFunc(ranking, func(s Standing) bool { return !r.Lives[s.Player].ByComputer }); i >= 0 {
		return ranking[i], true
	}
	return Standing{}, false
}

// Marks implements [game.Round]. The third takes two games, and so comes from feats.
func (r *Round) Marks() game.Marks {
	_, finished := r.bestPerson()
	experts := 0
	for _, seat := range r.Seats {
		if seat.Computer == game.Expert {
			experts++
		}
	}
	return game.Marks{finished, r.Result().Feat != "" && experts >= expertsToBeat}
}

// Result implements [game.Round]. The score is the best person's total, and any finished life
// counts as won, so that the best result is simply the richest life.
func (r *Round) Result() game.Result {
	best, finished := r.bestPerson()
	result := game.Result{Won: finished, Score: max(best.Total, 0), Unranked: !finished}
	if finished && best.Place == 1 && len(r.Seats) > 1 && !r.Reseated {
		if result.Feat = WonWithoutDegree; r.Lives[best.Player].Degree {
			result.Feat = WonWithDegree
		}
	}
	return result
}
