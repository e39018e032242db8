package helsinki

import (
	"math"
	"math/rand/v2"

	"firstlight/game"
)

// RandomChooser is a skill for measuring against. It is never offered on the setup card.
const RandomChooser game.Skill = "random"

// misjudging is how far off each skill's reckoning of an option may be, in euros.
var misjudging = map[game.Skill]int{game.Novice: 60_000, game.Regular: 12_000, game.Expert: 500}

// Decide picks an option as a modelled player would, from the numbers on the card and the
// paydays that can be counted on the board. The fork is a matter of taste.
func (r *Round) Decide(skill game.Skill, whims rand.Source) int {
	random, options := rand.New(whims), r.Up.Card.Options
	if skill == RandomChooser || r.Up.Kind == Fork {
		return random.IntN(len(options))
	}
	paydays := r.Board.Count(r.Board.Ahead(r.Life().At, 0), Payday)
	best, most := 0, math.MinInt
	for i := range options {
		if worth := r.reckon(&options[i], paydays) + random.IntN(2*misjudging[skill]) - misjudging[skill]; worth > most {
			best, most = i, worth
		}
	}
	return best
}

// reckon is the lead that an option would leave the player with, if nothing else happened.
func (r *Round) reckon(option *Option, paydays int) int {
	life, t := *r.Life(), &r.Tuning
	life.receive(life.take(option) - option.Gift + option.Prize*option.Odds/WheelPips)
	for range paydays {
		life.receive(life.payday(t, WheelPips+1).net())
	}
	rivals := max(len(r.Lives)-1, 1)
	return life.Total(t) + option.Glory*t.Rate*option.Odds/WheelPips - (option.Gift+option.Shared*t.Rate)/rivals
}

// player plays every seat that is a person's, with ordinary presses and no hurry.
type player struct {
	round  *Round
	skill  game.Skill
	random *game.Random
}

// Player implements [game.Round].
func (r *Round) Player(skill game.Skill, random *game.Random) game.Player {
	return player{r, skill, random}
}

func (p player) Play(in *game.Input) {
	r, t := p.round, &p.round.Tuning
	if r.Phase.Mode != game.Playing || r.ComputersTurn() || r.Mashing() {
		return
	}
	switch {
	case r.Phase == Turn && r.after(t.Turn), r.Phase == Reading && r.after(t.Card):
		in.Press(Act)
	case r.Phase == Choosing && r.after(t.Choice):
		in.Add(game.Pressed, game.Press{Action: Choose, Target: r.Decide(p.skill, p.random)})
	}
}
