package game

import (
	"iter"
	"slices"
)

// Action names something that a player does. Games see actions, never keys.
type Action string

// Switch is the one action of one-switch play. Each game gives it a meaning of its own.
const Switch Action = "switch"

// Press is an action, and what it is done to.
type Press struct {
	Action Action
	// Target is the piece, seat or option acted on, for actions that have one.
	Target int
	// Text is what the player typed, for actions that take words.
	Text string
}

// Edge is an action's start, or one of its two ends.
type Edge uint8

// The edges.
const (
	Pressed Edge = iota
	Released
	// Cancelled ends an action that was never let go, as when the window loses the focus.
	Cancelled
)

// ActionEdge is one action starting or ending.
type ActionEdge struct {
	Edge Edge
	Press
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
	// Edges are in the order in which they happened.
	Edges []ActionEdge
	Aids
}

// Aids are the options that the rules obey.
type Aids struct {
	// StillNight stops the dawn, and whatever else makes a round a race.
	StillNight bool
	// OneSwitch has the round do by itself whatever [Switch] cannot.
	OneSwitch bool
	// PressTwice makes a second press do what a release would.
	PressTwice bool
}

// Pressing returns an input of nothing but presses.
func Pressing(presses ...Press) (in Input) {
	for _, press := range presses {
		in.Add(Pressed, press)
	}
	return in
}

// Ask adds a request.
func (in *Input) Ask(request Request) { in.Requests = append(in.Requests, request) }

// Add adds an edge of any action.
func (in *Input) Add(edge Edge, press Press) { in.Edges = append(in.Edges, ActionEdge{edge, press}) }

// Press adds a press of a plain action.
func (in *Input) Press(action Action) { in.Add(Pressed, Press{Action: action}) }

// Release adds its release.
func (in *Input) Release(action Action) { in.Add(Released, Press{Action: action}) }

// Cancel adds its cancelling.
func (in *Input) Cancel(action Action) { in.Add(Cancelled, Press{Action: action}) }

// Presses yields the presses, for rules in which nothing is held.
func (in *Input) Presses() iter.Seq[Press] {
	return func(yield func(Press) bool) {
		for _, e := range in.Edges {
			if e.Edge == Pressed && !yield(e.Press) {
				return
			}
		}
	}
}

// Pressed reports whether the action started.
func (in *Input) Pressed(action Action) bool {
	return slices.ContainsFunc(in.Edges, func(e ActionEdge) bool { return e.Edge == Pressed && e.Action == action })
}

// Deliberate reports whether the player pressed or released anything.
func (in *Input) Deliberate() bool {
	return slices.ContainsFunc(in.Edges, func(e ActionEdge) bool { return e.Edge != Cancelled })
}

// Clear empties the input and keeps its memory.
func (in *Input) Clear() { *in = Input{Requests: in.Requests[:0], Edges: in.Edges[:0]} }
