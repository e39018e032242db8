// Package stage runs beats, the staged moments between play, and solves where cameras stand.
package stage

// Beat is a staged moment, as data. Times are in seconds from its start.
type Beat struct {
	Name      string
	Duration  float64
	Skippable bool
	// Cues are in order of time.
	Cues []Cue
}

// Cue is a time and what happens then.
type Cue struct {
	At  float64
	Act Act
}

// Act is a [Move], a [Say] or a [Decision].
type Act interface {
	survivesSkip() bool
}

// Move takes the camera to a station.
type Move struct {
	To      Station
	Seconds float64
}

// Say speaks a line of the game's script.
type Say struct {
	Key string
	// Kept lines are still said after a skip.
	Kept bool
}

// Decision changes the game. A skip fires every one that remains.
type Decision string

// The decisions that the shell carries out. A game adds its own.
const (
	// Release ends the phase that waits on this beat.
	Release Decision = "release"
	// ShowCard puts up the end card.
	ShowCard Decision = "card"
)

func (Move) survivesSkip() bool     { return true }
func (s Say) survivesSkip() bool    { return s.Kept }
func (Decision) survivesSkip() bool { return true }

// EventName makes a decision a game event, so that a game's screens hear of their own.
func (Decision) EventName() string { return "decision" }
