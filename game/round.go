// Package game holds what the rules of every game share. Rules are plain data and a step
// function: they know nothing of windows, sound, files or the wall clock.
package game

// Round is one play of one game, from its title to its end.
// Embedding a [Flow] provides Phases, Answer and Pressure. Check is asked of one that has been read back.
type Round interface {
	Checker
	// Phases returns the round's phase machine.
	Phases() *Flow
	// Answer decides what a request means from where the round is.
	Answer(Request)
	// Step applies the input, then advances time by one step.
	// The events are valid until the next call.
	Step(Input) []Event
	// Marks returns those earned so far, and Result how the round has gone.
	Marks() Marks
	Result() Result
	// Pressure is what the player is up against in the coming step.
	Pressure() Pressure
	// Player returns a modelled player who watches this round.
	Player(Skill, *Random) Player
}

// Pressure is what makes a moment hard, and so which Pace options would help with it.
type Pressure struct {
	// Dawn is eased by a still night, and Speed by a slower game.
	Dawn, Speed bool
}

// Player is a modelled player. It sees what a person sees and sends ordinary input.
type Player interface {
	// Play is called before every step and adds the player's moves to the input.
	Play(*Input)
}

// Event is something that happened in a step. Its exported fields appear in the trace.
type Event interface {
	EventName() string
}

// Lasting is an event that a killed program must not undo, so the round is saved at once:
// a move that the player would not want to make twice, or a slip that costs a mark.
type Lasting interface{ MustBeSaved() }

// Dealt reports that a new round has replaced the last one.
type Dealt struct {
	Seed Seed `json:"seed"`
}

// PhaseChanged reports the phase that the round has entered.
type PhaseChanged struct {
	Phase Phase
}

// Lost reports why the round was lost.
type Lost struct {
	Cause Cause `json:"cause"`
}

func (Dealt) EventName() string        { return "deal" }
func (PhaseChanged) EventName() string { return "phase" }
func (Lost) EventName() string         { return "lost" }

// Events collects what happens in one step.
type Events []Event

// Begin forgets the last step's.
func (e *Events) Begin() { *e = (*e)[:0] }

// Add reports an event.
func (e *Events) Add(event Event) { *e = append(*e, event) }
