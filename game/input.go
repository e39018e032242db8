package game

import "slices"

// Action names something that a player does. Games see actions, never keys.
type Action string

// Switch is the one action of one-switch play. Each game gives it a meaning of its own.
const Switch Action = "switch"

// Press is an action starting.
type Press struct {
	Action Action
	// Target is the piece, seat or option acted on, for actions that have one.
	Target int
	// Text is what the player typed, for actions that take words.
	Text string
}

// Request is what a card or a beat asks of the phase machine.
type Request string

// The requests. [Flow.Answer] gives each its plain meaning.
const (
	Start   Request = "start"
	Pause   Request = "pause"
	Resume  Request = "resume"
	Restart Request = "restart"
	ToTitle Request = "title"
	Staged  Request = "staged"
	// GoOn has no plain meaning. It takes up a lost round, in a game that allows that.
	GoOn Request = "goOn"
)

// Input is everything that arrived since the last step.
type Input struct {
	Requests []Request
	Presses  []Press
	Releases []Action
	// Cancels end actions that were never let go, as when the window loses focus.
	Cancels []Action
	// StillNight stops the dawn, and whatever else makes a round a race.
	StillNight bool
	// OneSwitch has the round do by itself whatever [Switch] cannot.
	OneSwitch bool
	// PressTwice makes a second press do what a release would.
	PressTwice bool
}

// Ask adds a request.
func (in *Input) Ask(request Request) {
	in.Requests = append(in.Requests, request)
}

// Press adds a press of a plain action.
func (in *Input) Press(action Action) {
	in.Presses = append(in.Presses, Press{Action: action})
}

// Pressed reports whether the action started.
func (in *Input) Pressed(action Action) bool {
	return slices.ContainsFunc(in.Presses, func(p Press) bool { return p.Action == action })
}

// Clear empties the input and keeps its memory.
func (in *Input) Clear() {
	*in = Input{Requests: in.Requests[:0], Presses: in.Presses[:0], Releases: in.Releases[:0], Cancels: in.Cancels[:0]}
}
