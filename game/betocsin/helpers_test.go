package betocsin_test

import (
	"math"
	"testing"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/gametest"
)

func shipped(t testing.TB) betocsin.Tuning {
	return gametest.Shipped[betocsin.Tuning](t, "betocsin/tuning.toml")
}

var drop = game.Pressing(game.Press{Action: betocsin.Drop})

func stacking(tuning betocsin.Tuning, seed game.Seed) *betocsin.Round {
	round := betocsin.New(tuning, seed)
	round.Answer(game.Restart)
	return round
}

// wait steps with no input until done is true.
func wait(round *betocsin.Round, done func() bool) (events []game.Event) {
	for !done() {
		events = append(events, round.Step(game.Input{})...)
	}
	return events
}

// lay drops the next course exactly that many metres off its seat, and returns what came of it.
func lay(round *betocsin.Round, miss float64) []game.Event {
	wait(round, func() bool { return round.Crane.Task == betocsin.Sliding })
	round.Crane.Offset = game.Length(math.Round(miss * 1e6))
	events := append([]game.Event{}, round.Step(drop)...)
	return append(events, wait(round, func() bool { return round.Crane.Task != betocsin.Falling || round.Phase != betocsin.Stacking })...)
}

func build(round *betocsin.Round, courses int) *betocsin.Round {
	for range courses {
		lay(round, 0)
	}
	return round
}

func only[E game.Event](events []game.Event) (found []E) {
	for _, event := range events {
		if e, is := event.(E); is {
			found = append(found, e)
		}
	}
	return found
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-5 }
