package game

import (
	"maps"
	"slices"
)

// Marks are a game's three honours: finish, skill and mastery.
type Marks [3]bool

// With returns the marks that are in either.
func (m Marks) With(other Marks) Marks {
	for i, earned := range other {
		m[i] = m[i] || earned
	}
	return m
}

// Feat names one part of a mark.
type Feat string

// Result is how a round went.
type Result struct {
	Won bool `json:"won"`
	// Score ranks results that were both won or both lost. More is better.
	Score int `json:"score"`
	// Pace is the time at which each stage of the round was reached.
	Pace []Steps `json:"pace,omitempty"`
	// Feat is something done in this round that counts towards a mark of several rounds.
	Feat Feat `json:"feat,omitempty"`
	// Assisted is set if a Pace option was on at any time.
	Assisted bool `json:"assisted,omitempty"`
}

// Beats reports whether r is better than another. Of two equals, the unassisted one is.
func (r Result) Beats(other Result) bool {
	switch {
	case r.Won != other.Won:
		return r.Won
	case r.Score != other.Score:
		return r.Score > other.Score
	}
	return other.Assisted && !r.Assisted
}

// Variant names a way to play a game.
type Variant string

// Standard is the way that every game has.
const Standard Variant = "standard"

// Record is everything that a player has achieved in one game.
type Record struct {
	Marks Marks              `json:"marks"`
	Best  map[Variant]Result `json:"best,omitempty"`
	Feats []Feat             `json:"feats,omitempty"`
	// Nights holds the best result of each Tonight's round, by its seed.
	Nights map[Seed]Result `json:"nights,omitempty"`
}

// Merged returns the best of two records. The order does not matter, so two running copies
// of the program can each merge theirs into one file.
func (r Record) Merged(other Record) Record {
	feats := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Feats, other.Feats))))
	return Record{r.Marks.With(other.Marks), bestOf(r.Best, other.Best), feats, bestOf(r.Nights, other.Nights)}
}

func bestOf[Key comparable](ours, theirs map[Key]Result) map[Key]Result {
	if len(theirs) == 0 {
		return ours
	}
	best := maps.Clone(theirs)
	for key, result := range ours {
		if rival, has := best[key]; !has || !rival.Beats(result) {
			best[key] = result
		}
	}
	return best
}

// Check reports values that no round could have given.
func (r Record) Check() (faults Faults) {
	check := func(result Result) {
		Within(&faults, "score", result.Score, 0, 1<<30)
		for _, steps := range result.Pace {
			Within(&faults, "pace", steps, 0, 1<<30)
		}
	}
	for _, result := range r.Best {
		check(result)
	}
	for _, result := range r.Nights {
		check(result)
	}
	return faults
}
