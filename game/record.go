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
	Won bool
	// Score ranks results that were both won or both lost. More is better.
	Score int
	// Splits are the times at which each stage of the round was reached.
	Splits []Steps
	// Feat is something done in this round that counts towards a mark of several rounds.
	Feat Feat
	// Assisted is set if a Pace option helped at any time.
	Assisted bool
	// Unranked is set if the round has no result of a person's, and so nothing to record.
	Unranked bool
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

// Choice is a way of playing. A game keeps a suspended round for each.
type Choice struct {
	Variant Variant
	// Tonight's round has the date for its seed.
	Tonight bool
}

// Record is everything that a player has achieved in one game.
type Record struct {
	Marks Marks
	Best  map[Variant]Result
	Feats []Feat
	// Nights holds the best result of each Tonight's round, by its seed.
	Nights map[Seed]Result
}

// Merged returns the best of two records. The order does not matter, so two running copies
// of the program can each merge theirs into one file.
func (r Record) Merged(other Record) Record {
	feats := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Feats, other.Feats))))
	return Record{
		Marks:  r.Marks.With(other.Marks),
		Best:   bestOf(r.Best, other.Best),
		Feats:  feats,
		Nights: bestOf(r.Nights, other.Nights),
	}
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
