package play

import "firstlight/game"

// Ahead is a game's next standard round, dealt on another goroutine before it is asked for.
type Ahead struct {
	job      game.Job[game.Round]
	seed     game.Seed
	underWay bool
}

// Prepare starts to deal one, unless there is one already. With no seed given it has a fresh one.
func (a *Ahead) Prepare(deal func(game.Seed) game.Round, fixed *game.Seed) {
	if a.underWay {
		return
	}
	seed := seedOrFresh(fixed)
	a.seed, a.underWay = seed, true
	a.job.Start(func() game.Round { return deal(seed) })
}

// take returns the round, waiting if it must, or nil if there is none for that way of playing.
func (a *Ahead) take(choice game.Choice) (game.Round, game.Seed) {
	if a == nil || !a.underWay || choice != (game.Choice{Variant: game.Standard}) {
		return nil, 0
	}
	a.underWay = false
	return a.job.Take(), a.seed
}

// Drop waits for any that is under way, and forgets it.
func (a *Ahead) Drop() { a.take(game.Choice{Variant: game.Standard}) }
