// Package stage runs beats, the staged moments between play, times what is said, and solves
// where cameras stand.
package stage

import (
	"cmp"
	"slices"
)

// Beat is a staged moment, as data. Times are in seconds from its start.
type Beat struct {
	Name      string
	Duration  float64
	Skippable bool
	// Cues are in order of time.
	Cues []Cue
}

// NewBeat returns a skippable beat that lasts until its last cue. The cues may come in any order.
func NewBeat(name string, cues ...Cue) Beat {
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	return Beat{Name: name, Duration: cues[len(cues)-1].At, Skippable: true, Cues: cues}
}

// Dissolve cuts to a station behind a fade, for where a flight would sweep too much across the screen.
// The cut comes [DissolveTime] after it starts, and it is over after as long again.
func Dissolve(at float64, to Station) []Cue {
	cut := at + DissolveTime
	return []Cue{
		{At: at, Act: Fade{To: 1, Seconds: DissolveTime}},
		{At: cut, Act: Move{To: to}},
		{At: cut, Act: Fade{To: 0, Seconds: DissolveTime}},
	}
}

// DissolveTime is half of a [Dissolve].
const DissolveTime = 0.35

// Cue is a time and what happens then.
type Cue struct {
	At  float64
	Act Act
}

// Act is a [Move], a [Fade], a [Say], a [Sound] or a [Decision].
type Act interface {
	survivesSkip() bool
}

// Move takes the camera to a station.
type Move struct {
	To      Station
	Seconds float64
}

// Fade darkens the world, from 0 for not at all to 1 for black. It lifts when the beat ends.
type Fade struct{ To, Seconds float64 }

// Say speaks a line of the game's script.
type Say struct {
	Key string
	// Kept lines are still said after a skip.
	Kept bool
}

// Sound names one of the game's own sounds.
type Sound string

// Decision changes the game. A skip fires every one that remains.
type Decision string

// The decisions that the shell carries out. A game adds its own.
const (
	// Release ends the phase that waits on this beat.
	Release Decision = "release"
	// ShowCard puts up the end card.
	ShowCard Decision = "card"
)

func (Move) survivesSkip() bool     { return false }
func (Fade) survivesSkip() bool     { return false }
func (s Say) survivesSkip() bool    { return s.Kept }
func (Sound) survivesSkip() bool    { return false }
func (Decision) survivesSkip() bool { return true }

// Sounds and decisions are events too, which is how a game's screens hear of their own.

func (Sound) EventName() string    { return "sound" }
func (Decision) EventName() string { return "decision" }
