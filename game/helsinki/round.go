// Package helsinki is the rules of Helsinki Life: a board game that runs from leaving school
// to retiring on Suomenlinna.
package helsinki

import (
	"math/rand/v2"
	"slices"

	"firstlight/game"
)

// The phases, besides [game.Title] and [game.Paused].
var (
	Setup    = game.Phase{Name: "setup", Mode: game.AtTitle}
	Intro    = game.Phase{Name: "intro", Mode: game.Staging}
	Turn     = game.Phase{Name: "turn", Mode: game.Playing}
	Spinning = game.Phase{Name: "spin", Mode: game.Playing}
	Moving   = game.Phase{Name: "move", Mode: game.Playing}
	Reading  = game.Phase{Name: "event", Mode: game.Playing}
	Choosing = game.Phase{Name: "choice", Mode: game.Playing}
	Over     = game.Phase{Name: "over", Mode: game.Over}
)

// IntroTimeout releases an intro whose beat never answers.
const IntroTimeout = 14 * game.StepsPerSecond

var opening = game.Interlude{Phase: Intro, Timeout: IntroTimeout, Then: Turn}

// Round is one game.
type Round struct {
	game.Flow
	Box
	Seed game.Seed
	// Fate turns the wheel and deals. Whims is the computer's, so that who plays a seat does not change its luck.
	Fate, Whims game.Source

	Seats []Seat
	// Reseated is set once any seat has changed hands in mid-game.
	Reseated bool
	Lives    []Life
	Current  int
	// Undrawn holds the event cards that have not been dealt since the last shuffle.
	Undrawn []int

	// Age is the time spent on the present thing: a phase, or one step of a walk.
	Age game.Steps
	// Quiet is the time since anyone pressed anything.
	Quiet   game.Steps
	Hurried bool

	// Pips is the last spin, and StepsLeft what remains of it.
	Pips, StepsLeft int
	// Branch is the way that has been chosen at the fork that the pawn is on, from 1, or else 0.
	Branch int
	Up     Up

	events game.Events
}

// Luck is how a gamble went.
type Luck string

// The two ways. An option with no gamble has neither.
const (
	Lucky   Luck = "lucky"
	Unlucky Luck = "unlucky"
)

// Up is the card on the table.
type Up struct {
	// Kind is that of the tile that raised it.
	Kind Kind
	Card Card
	// Other is the other player that it involves, and Focus the option that act would take.
	Other, Focus int
	// Luck is set when the card stays up to show how the focused option's gamble went.
	Luck Luck
}

// New returns a game at its title, with seats for the setup card to start from.
func New(box Box, seats []Seat, seed game.Seed) *Round {
	r := &Round{Flow: game.NewFlow(opening), Box: box, Seed: seed, Fate: seed.Source("fate"), Whims: seed.Source("whims"), Seats: slices.Clone(seats)}
	r.seatLives()
	return r
}

func (r *Round) seatLives() {
	r.Lives = make([]Life, len(r.Seats))
	for i := range r.Lives {
		r.Lives[i] = Life{Cash: r.Tuning.Cash, Fortunes: []int{r.Tuning.Cash}}
	}
}

// Life returns the life of the player whose turn it is.
func (r *Round) Life() *Life { return &r.Lives[r.Current] }

// Tile returns the tile that a player is on.
func (r *Round) Tile(player int) *Tile { return &r.Board.Tiles[r.Lives[player].At] }

// ComputersTurn reports whether the seat in play is a computer's.
func (r *Round) ComputersTurn() bool { return r.Seats[r.Current].Computer != "" }

// Answer implements [game.Round]. Start leads to the setup card first.
func (r *Round) Answer(request game.Request) {
	if request == game.Start && r.Phase == game.Title {
		r.Phase = Setup
		return
	}
	r.Flow.Answer(request)
}

// Step implements [game.Round].
func (r *Round) Step(in game.Input) []game.Event {
	r.events.Begin()
	for press := range in.Presses() {
		// A spent round only waits to be replaced.
		if !r.Again {
			r.press(press)
		}
	}
	switch {
	case r.Phase == Intro:
		r.Wait()
	case r.Phase.Mode == game.Playing:
		r.tick()
	}
	return r.events
}

func (r *Round) enter(phase game.Phase) { r.Phase, r.Age = phase, 0 }

func (r *Round) after(seconds float64) bool { return r.Age >= game.StepsIn(seconds) }

// roll returns a number from 0 up to but not including n.
func (r *Round) roll(n int) int { return rand.New(&r.Fate).IntN(n) }

// pay is the only way that money moves.
func (r *Round) pay(paid Paid) {
	if paid.Amount != 0 || paid.Reason == ForPayday {
		r.Lives[paid.Player].receive(paid.Amount)
		r.events.Add(paid)
	}
}
