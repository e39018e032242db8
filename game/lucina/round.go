// Package lucina is the rules of Lucina: give each glass plate its exact dose of light, and
// relight the lens's seven tiers before the night ends.
package lucina

import (
	"firstlight/game"
	"firstlight/game/night"
)

// The actions. A Turn whose target is 0 is of the piece with the ring; otherwise it is of piece Target-1.
const (
	Up      game.Action = "up"
	Right   game.Action = "right"
	Down    game.Action = "down"
	Left    game.Action = "left"
	Next    game.Action = "next"
	Turn    game.Action = "turn"
	Shutter game.Action = "shutter"
	Undo    game.Action = "undo"
	AskHint game.Action = "hint"
)

// Directions are the actions that move the ring, by [Way].
var Directions = [ways]game.Action{Up, Right, Down, Left}

// NightEnded is the one way to lose.
const NightEnded game.Cause = "night"

// Task is what is going on at the table. The night passes only while the player can work.
type Task uint8

// The tasks.
const (
	// Laying sets out a level, and Raising carries a finished tier up into the lens.
	Laying Task = iota
	Working
	Pondering
	Raising
)

// How long the tasks take that end by themselves.
const (
	LayTime   = game.StepsPerSecond * 7 / 10
	RaiseTime = game.StepsPerSecond * 3
)

// Moment is a position in a level.
type Moment struct {
	Setting Setting
	Needs   Doses
	// Ring is the piece that has the focus.
	Ring int
}

// Round is one night in the lamp room.
type Round struct {
	night.Night
	Tuning Tuning
	Seed   game.Seed
	// Authored is set for the first night.
	Authored bool
	// Still is set once the player has gone on past the night's end.
	Still bool

	// Lit is how many tiers are fixed. Level is the one on the table, and has no pieces before the first is laid.
	Lit   int
	Level Level
	Task  Task
	Age   game.Steps

	Moment
	// Past holds the position before each exposure of this level.
	Past []Moment
	Hint Hint

	Hints, Undos int

	coming game.Job[Level]
	advice game.Job[Hint]
	light  Light
	events game.Events
}

// New deals a generated night, at its title.
func New(tuning Tuning, seed game.Seed) *Round {
	r := deal(tuning, seed)
	r.prepare()
	return r
}

// NewFirstNight deals the seven authored levels.
func NewFirstNight(tuning Tuning, seed game.Seed) *Round {
	r := deal(tuning, seed)
	r.Authored = true
	return r
}

func deal(tuning Tuning, seed game.Seed) *Round {
	return &Round{Night: night.New(night.Play, tuning.Night, tuning.Crest), Tuning: tuning, Seed: seed, Lit: tuning.FirstTier - 1, Task: Raising, Age: RaiseTime - LayTime/2}
}

// Tier is the number of the level on the table, or of the first before it is laid.
func (r *Round) Tier() int {
	if r.Task == Raising && r.Level.Pieces != nil {
		return r.Lit
	}
	return r.Lit + 1
}

// ExposuresLeft is how many more the level allows.
func (r *Round) ExposuresLeft() int { return r.Level.Exposures - len(r.Past) }

// Answer lets a lost night go on, stilled.
func (r *Round) Answer(request game.Request) {
	if request == game.GoOn && r.Cause == NightEnded {
		r.Phase, r.Cause, r.Still = night.Play, "", true
		return
	}
	r.Night.Answer(request)
}

// Pressure implements [game.Round].
func (r *Round) Pressure() game.Pressure {
	working := r.Task == Working
	return game.Pressure{Dawn: working, Speed: working}
}

// Step implements [game.Round].
func (r *Round) Step(in game.Input) []game.Event {
	r.events.Begin()
	switch r.Phase {
	case night.Opening:
		r.Wait()
	case night.Play:
		for press := range in.Presses() {
			if r.Task == Working && r.Phase == night.Play {
				r.act(press, in)
			}
		}
		if r.Phase == night.Play {
			r.advance(in)
		}
	}
	return r.events
}

func (r *Round) begin(task Task) { r.Task, r.Age = task, 0 }

func (r *Round) timed(in game.Input) bool { return !r.Still && !in.StillNight }

func (r *Round) advance(in game.Input) {
	// A round that has been read back has no errands under way.
	if r.Age%(game.StepsPerSecond/2) == 1 && r.Task == Raising {
		r.prepare()
	}
	switch r.Age++; {
	case r.Task == Working:
		r.keepWatch(in)
	case r.Task == Pondering && r.Age >= ponderTime:
		r.giveHint()
	case r.Task == Laying && r.Age >= LayTime:
		r.begin(Working)
	case r.Task == Raising && r.Age >= RaiseTime:
		r.lay()
	}
}

func (r *Round) keepWatch(in game.Input) {
	if r.Pass(!r.timed(in)) {
		r.events.Add(DawnCrest{})
	}
	if r.timed(in) && r.Left() == 0 {
		r.events.Add(r.Lose(NightEnded))
	}
}

// prepare has the next level made, a level ahead of the player.
func (r *Round) prepare() {
	tier, seed := r.Lit+2, r.Seed
	if r.Task == Raising {
		tier--
	}
	if !r.Authored && tier <= Tiers {
		r.coming.Start(func() Level { return Generate(seed, tier) })
	}
}

func (r *Round) lay() {
	if r.Level = firstNight[r.Lit]; !r.Authored {
		r.prepare()
		r.Level = r.coming.Take()
	}
	r.Moment, r.Past, r.Hint = Moment{Needs: r.Level.Doses(), Ring: r.Level.After(-1)}, nil, Hint{}
	r.begin(Laying)
	r.prepare()
	r.events.Add(LevelStarted{r.Tier(), r.Level.Exposures})
}
