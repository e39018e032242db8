// Package betocsin is the rules of Betocsin: raise a bell tower course by course, and ring
// the bell before sunrise.
package betocsin

import (
	"math"

	"firstlight/game"
	"firstlight/game/night"
)

// Drop lets a course go and, at the top, rings the bell.
const Drop game.Action = "drop"

// Betocsin's own phases.
var (
	Stacking = game.Phase{Name: "stacking", Mode: game.Playing}
	Hoist    = game.Phase{Name: "hoist", Mode: game.Staging}
	Ring     = game.Phase{Name: "ring", Mode: game.Playing}
)

// The two ways to lose.
const (
	Fell    game.Cause = "fell"
	Sunrise game.Cause = "sunrise"
)

// HoistTimeout releases a hoist whose beat never answers.
const HoistTimeout = 6 * game.StepsPerSecond

// Round is one night's tower.
type Round struct {
	night.Night
	Tuning Tuning
	Seed   game.Seed
	Sides  game.Source
	// Endless rounds have no dawn and no top.
	Endless bool

	// Tower holds the courses that stand, from the bottom.
	Tower []Footprint
	Crane Crane
	Watch int
	Swing Swing

	Perfects, Streak, BestStreak int
	Quality                      float64

	events game.Events
}

// New deals a round, at its title.
func New(tuning Tuning, seed game.Seed) *Round {
	r := &Round{
		Night:  night.New(Stacking, tuning.Night, 0),
		Tuning: tuning,
		Seed:   seed,
		Sides:  seed.Source("sides"),
		Tower:  make([]Footprint, 0, tuning.Courses),
	}
	r.Crane.NextSide = r.pickSide()
	r.fetch()
	return r
}

// NewEndless deals a round that ends only when the tower falls.
func NewEndless(tuning Tuning, seed game.Seed) *Round {
	r := New(tuning, seed)
	r.Endless = true
	return r
}

// Built reports whether the last course is laid.
func (r *Round) Built() bool { return !r.Endless && len(r.Tower) == r.Tuning.Courses }

// Course is the number of the course on the crane.
func (r *Round) Course() int { return len(r.Tower) + 1 }

// Plinth is the full lozenge that the first course lands on.
func (r *Round) Plinth() Footprint { return fullLozenge(game.LengthOf(r.Tuning.FullEdge)) }

// Top is the footprint that the next course lands on, and so that course's own shape.
func (r *Round) Top() Footprint {
	if len(r.Tower) == 0 {
		return r.Plinth()
	}
	return r.Tower[len(r.Tower)-1]
}

// Slide is how far the course moves along its axis in a step, with its sign.
func (r *Round) Slide() game.Length {
	if r.Crane.Task != Sliding {
		return 0
	}
	next := r.Crane
	next.Age++
	next.slide(r.Tuning.speed(r.Course()), game.LengthOf(r.Tuning.Reach))
	return next.Offset - r.Crane.Offset
}

// UntilTrue is the seconds until the course is next over the seat, or the bell at the top of its
// swing. It is 0 when neither is on its way.
func (r *Round) UntilTrue() float64 {
	switch {
	case r.Phase == Ring:
		half := r.Swing.Period / 2
		return (half - (r.Swing.Age+half/2)%half).Seconds()
	case r.Phase == Stacking && r.Crane.Task == Sliding:
		pass := 2 * r.Tuning.Reach / r.Tuning.speed(r.Course()).Metres()
		return pass - math.Mod(r.Crane.Age.Seconds()+pass/2, pass)
	}
	return 0
}

// Pressure implements [game.Round].
func (r *Round) Pressure() game.Pressure {
	return game.Pressure{Dawn: r.Phase == Stacking && !r.Endless, Speed: true}
}

// Step implements [game.Round].
func (r *Round) Step(in game.Input) []game.Event {
	r.events.Begin()
	switch r.Phase {
	case night.Opening, Hoist:
		r.Wait()
	case Stacking:
		r.stack(in)
	case Ring:
		r.ring(pressed(in))
	}
	return r.events
}

func pressed(in game.Input) bool { return in.Pressed(Drop) || in.Pressed(game.Switch) }

func (r *Round) stack(in game.Input) {
	if pressed(in) && r.Crane.Task == Sliding {
		r.Crane.begin(Falling)
		r.events.Add(Dropped{r.Course()})
	}
	r.Pass(in.StillNight || r.Endless)
	if !r.Endless {
		r.keepWatch()
	}
	// The crane goes first, so a last course that seats as the sun rises still counts.
	r.workCrane()
	if r.Phase == Stacking && r.Left() == 0 {
		r.events.Add(r.Lose(Sunrise))
	}
}

func (r *Round) keepWatch() {
	for r.Watch < len(r.Tuning.Watches) && r.Dawn() >= r.Tuning.Watches[r.Watch] {
		r.Watch++
		r.events.Add(WatchOpened{r.Watch})
	}
}

func (r *Round) workCrane() {
	crane := &r.Crane
	crane.Age++
	switch {
	case crane.Task == Sliding:
		crane.slide(r.Tuning.speed(r.Course()), game.LengthOf(r.Tuning.Reach))
	case crane.Task == Falling && crane.Age >= game.StepsIn(r.Tuning.FallTime):
		r.land()
	case crane.Task == Fetching && crane.Age >= game.StepsIn(r.Tuning.FetchTime):
		crane.begin(Sliding)
	}
}

func (r *Round) fetch() {
	side := r.Crane.NextSide
	r.Crane = Crane{Task: Fetching, Side: side, NextSide: r.pickSide(), Offset: side * game.LengthOf(r.Tuning.Reach)}
}

func (r *Round) pickSide() game.Length { return game.Length(r.Sides.Uint64()&2) - 1 }

func (r *Round) ring(struck bool) {
	if struck {
		r.Quality = r.Swing.quality()
	} else if r.Swing.Age++; r.Swing.Age < game.StepsIn(r.Tuning.RingWindow) {
		return
	}
	r.events.Add(Rang{r.Quality})
	r.Win()
}
