package game

// Tally is how a modelled player fared.
type Tally struct {
	Rounds int           `json:"rounds"`
	Won    int           `json:"won"`
	Lost   map[Cause]int `json:"lost"`
	// MeanSeconds is the average time from the start of play to the end of a round.
	MeanSeconds float64 `json:"meanSeconds,omitempty"`
}

// Tallied lets a fuller report that embeds the tally be used as one.
func (t Tally) Tallied() Tally { return t }

// Playtest has a modelled player play the rounds of consecutive seeds, with no screens attached.
func Playtest(deal func(Seed) Round, skill Skill, first Seed, rounds int) Tally {
	tally := Tally{Rounds: rounds, Lost: map[Cause]int{}}
	for n := range rounds {
		seed := first + Seed(n)
		round := deal(seed)
		played := PlayOut(round, round.Player(skill, seed.Stream("player")))
		tally.MeanSeconds += played.Seconds() / float64(rounds)
		if flow := round.Phases(); flow.Won() {
			tally.Won++
		} else {
			tally.Lost[flow.Cause]++
		}
	}
	return tally
}

// PlayOut plays a round from its title to its end, skipping every beat.
func PlayOut(round Round, player Player) (played Steps) {
	round.Answer(Restart)
	var in Input
	for flow := round.Phases(); flow.Phase.Mode != Over; played++ {
		round.Answer(Staged)
		player.Play(&in)
		round.Step(in)
		in.Clear()
	}
	return played
}
