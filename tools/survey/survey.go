// Package survey has modelled players play many rounds, with no screens attached.
package survey

import "firstlight/game"

// Tally is how a modelled player fared.
type Tally struct {
	Rounds int                `json:"rounds"`
	Won    int                `json:"won"`
	Lost   map[game.Cause]int `json:"lost"`
	// MeanSeconds is the average time from the start of play to the end of a round.
	MeanSeconds float64 `json:"meanSeconds,omitempty"`
}

// Playtest has a modelled player play the rounds of consecutive seeds, with no screens attached.
func Playtest(deal func(game.Seed) game.Round, skill game.Skill, first game.Seed, rounds int) Tally {
	tally := Tally{Rounds: rounds, Lost: map[game.Cause]int{}}
	for n := range rounds {
		seed := first + game.Seed(n)
		round := deal(seed)
		played := game.PlayOut(round, round.Player(skill, seed.Stream("player")))
		tally.MeanSeconds += played.Seconds() / float64(rounds)
		if flow := round.Phases(); flow.Won() {
			tally.Won++
		} else {
			tally.Lost[flow.Cause]++
		}
	}
	return tally
}
