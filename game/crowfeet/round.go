// Package crowfeet is the rules of Crowfeet: hop up a sea cliff, ahead of the tide, and reach the
// roost before the murder leaves.
package crowfeet

import (
	"slices"

	"firstlight/game"
	"firstlight/game/night"
)

// The actions.
const (
	Left  game.Action = "left"
	Right game.Action = "right"
)

// The three ways to lose.
const (
	Drowned game.Cause = "sea"
	Starved game.Cause = "starved"
	Late    game.Cause = "late"
)

// Peckish is the belly at which she is hungry.
const Peckish = game.Full / 4

// Round is one climb.
type Round struct {
	night.Night
	Tuning Tuning
	Seed   game.Seed
	Cliff  Cliff

	Crow
	Belly game.Fullness
	// Clock is the time since she set off, even in a still night. Gulls and gusts keep to it.
	Clock game.Steps
	// Highest is the best ledge that she has stood on. Each band that it passes is a split.
	Highest               game.Length
	Hops, Flutters, Falls int

	events game.Events
}

// New deals a round, at its title.
func New(tuning Tuning, seed game.Seed) *Round {
	cliff, _ := Generate(tuning, seed)
	return NewOn(tuning, seed, cliff)
}

// NewOn deals a round on a given cliff.
func NewOn(tuning Tuning, seed game.Seed, cliff Cliff) *Round {
	return &Round{
		Night: night.New(night.Play, tuning.Night, tuning.FirstLight), Tuning: tuning, Seed: seed, Cliff: slices.Clone(cliff),
		Crow: Crow{Body: Body{X: cliff[0].X, Y: cliff[0].Y}, Facing: Rightward}, Belly: game.Full,
	}
}

// Sea is the level of the tide.
func (r *Round) Sea() game.Length { return r.Tuning.SeaAt(r.Elapsed, r.Length) }

// Pressure implements [game.Round]. On the beach the night has not begun.
func (r *Round) Pressure() game.Pressure { return game.Pressure{Dawn: r.Highest > 0, Speed: true} }

// Step implements [game.Round].
func (r *Round) Step(in game.Input) []game.Event {
	r.events.Begin()
	switch r.Phase {
	case night.Opening:
		r.Wait()
	case night.Play:
		w := r.Tuning.world(r.Cliff)
		r.obey(&w, in)
		r.move(&w)
		r.weather(&w)
		r.keepTime(in)
	}
	return r.events
}

func (r *Round) tire(by game.Fullness) {
	before := r.Belly
	if r.Belly = max(r.Belly-by, 0); before > Peckish && r.Belly <= Peckish {
		r.events.Add(Hungry{})
	}
}

func (r *Round) keepTime(in game.Input) {
	r.Clock++
	// The night waits while she finds her feet on the beach.
	climbing := r.Highest > 0
	if climbing && !in.StillNight {
		r.tire(game.FullnessOf(r.Tuning.Hunger) / game.StepsPerSecond)
	}
	if climbing && r.Pass(in.StillNight) {
		r.events.Add(night.FirstLightCame{})
	}
	switch {
	case r.On == len(r.Cliff)-1:
		r.Win()
	case r.Y <= r.Sea():
		r.events.Add(r.Lose(Drowned))
	// A hop that she has paid for may still reach food, or the roost.
	case r.Belly == 0 && r.On != Aloft:
		r.events.Add(r.Lose(Starved))
	case r.Left() == 0:
		r.events.Add(r.Lose(Late))
	}
}

// Marks implements [game.Round]. A still night is marked as if it had passed.
func (r *Round) Marks() game.Marks {
	return game.Marks{r.Won(), r.BeatFirstLight(), r.Won() && r.Flutters+r.Falls == 0}
}

// Result implements [game.Round]. A loss scores its metres.
func (r *Round) Result() game.Result {
	return r.Scored(int(r.Highest / game.Metre))
}
