// Package madcaps is the rules of Sabaean Madcaps: run the censer up the temple's great stair,
// and light the altar at first light.
package madcaps

import (
	"slices"

	"firstlight/game"
	"firstlight/game/night"
)

// The actions.
const (
	Left   game.Action = "left"
	Right  game.Action = "right"
	Jump   game.Action = "jump"
	Madcap game.Action = "madcap"
)

// The two ways to lose.
const (
	Late game.Cause = "late"
	Dark game.Cause = "dark"
)

const (
	// Stages is how many equal parts of the stair a run's pace is kept for.
	Stages = 5 * Flights
	// A press of Madcap this soon after another, or after the run became hopeless, was meant as a dash.
	giveUpGuard = game.StepsPerSecond / 2
)

// Round is one run.
type Round struct {
	night.Night
	Tuning Tuning
	Seed   game.Seed
	Stair  Stair

	Runner
	Censer
	// Next is the first thing that she has not passed.
	Next int

	// Doomed is how long the run has been hopeless.
	Doomed                             game.Steps
	Dares, BestChain, Dashes, Stumbles int

	events game.Events
}

// New deals a round, at its title.
func New(tuning Tuning, seed game.Seed) *Round {
	stair, _ := Generate(tuning, seed)
	return roundOn(tuning, seed, stair)
}

// NewBare deals a round on a stair with nothing on it.
func NewBare(tuning Tuning) *Round {
	return roundOn(tuning, 0, Stair{Length: tuning.Reach(tuning.Undashed)})
}

func roundOn(tuning Tuning, seed game.Seed, stair Stair) *Round {
	stair.Things = slices.Clone(stair.Things)
	return &Round{
		Night: night.New(night.Play, tuning.Night, tuning.FirstLight), Tuning: tuning, Seed: seed, Stair: stair,
		Runner: newRunner(), Censer: Censer{Ember: game.Full},
	}
}

// Lead is how many seconds before Wahab'il she would arrive if she neither dashed nor stumbled again.
func (r *Round) Lead() float64 {
	return r.Left().Seconds() - (r.Stair.Length-r.Along).Metres()/r.Tuning.Speed
}

// Rival is how far up the side stair Wahab'il is. He reaches the altar exactly at dawn.
func (r *Round) Rival() game.Length { return r.Stair.Length - r.Tuning.Reach(r.Left().Seconds()) }

// MayGiveUp reports whether a press of Madcap would start again.
func (r *Round) MayGiveUp() bool { return min(r.Doomed, r.Played-r.AskedAt) > giveUpGuard }

// Step implements [game.Round].
func (r *Round) Step(in game.Input) []game.Event {
	r.events.Begin()
	switch {
	case r.Phase == night.Opening:
		r.Wait()
	case r.Phase != night.Play:
	case r.MayGiveUp() && (in.Pressed(Madcap) || in.Pressed(game.Switch)):
		r.Answer(game.Restart)
	default:
		r.steer(in)
		r.run()
		r.meet()
		r.burn()
		r.keepTime(in)
	}
	return r.events
}

func (r *Round) keepTime(in game.Input) {
	if r.Pass(in.StillNight) {
		r.events.Add(night.FirstLightCame{})
	}
	if r.Along*Stages >= r.Stair.Length*game.Length(len(r.Splits)+1) {
		r.Split()
		if len(r.Splits)%(Stages/Flights) == 0 && len(r.Splits) < Stages {
			r.events.Add(FlightBegun{len(r.Splits)*Flights/Stages + 1})
		}
	}
	switch togo := r.Stair.Length - r.Along; {
	case togo == 0 && r.Ember > 0:
		r.Win()
	case togo == 0, r.Smouldered >= game.StepsIn(r.Tuning.Smoulder):
		r.events.Add(r.Lose(Dark))
	case r.Left() == 0:
		r.events.Add(r.Lose(Late))
	case in.StillNight || togo <= r.Tuning.dashStride()*game.Length(r.Left()):
		r.Doomed = 0
	default:
		if r.Doomed++; r.Doomed == 1 {
			r.events.Add(Hopeless{})
		}
	}
}

// Marks implements [game.Round].
func (r *Round) Marks() game.Marks {
	return game.Marks{r.Won(), r.Won() && !r.WentOut, r.Won() && r.Stumbles == 0}
}

// Result implements [game.Round]. A loss scores its metres.
func (r *Round) Result() game.Result { return r.Scored(int(r.Along / game.Metre)) }
