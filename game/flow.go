package game

// Mode is what the shell needs to know of a phase: who has the controls.
type Mode uint8

// The modes. Saves hold their numbers.
const (
	AtTitle Mode = iota
	Staging
	Playing
	OnPause
	Over
)

// Phase is a named state of a round.
type Phase struct {
	Name string
	Mode Mode
}

// The phases that every game has.
var (
	Title  = Phase{"title", AtTitle}
	Paused = Phase{"paused", OnPause}
)

// Cause names a way to lose.
type Cause string

// Interlude is a phase that waits for a beat. The time-out releases it if the beat never does.
type Interlude struct {
	Phase   Phase
	Timeout Steps
	Then    Phase
}

// Flow is the phase machine.
type Flow struct {
	Phase Phase
	// Cause is set once the round is lost.
	Cause Cause
	// Opening is where Start leads, and its Then is where play begins.
	Opening Interlude
	// Next is where a pause or an interlude leads.
	Next Phase
	// Timeout is what remains of an interlude.
	Timeout Steps
	// Again is set on a spent round whose successor should start at once.
	Again bool
}

// Unpaused returns the phase or, in a pause, the one that it will go back to.
func (f *Flow) Unpaused() Phase {
	if f.Phase == Paused {
		return f.Next
	}
	return f.Phase
}

// NewFlow returns a machine at the title.
func NewFlow(opening Interlude) Flow {
	return Flow{Phase: Title, Opening: opening}
}

// Phases lets a round that embeds the machine hand it out.
func (f *Flow) Phases() *Flow { return f }

// Answer gives a request its plain meaning. One that makes no sense in this phase does nothing.
// A round that is sent back to the title is spent, and the [Series] deals another.
func (f *Flow) Answer(request Request) {
	mode := f.Phase.Mode
	switch {
	case request == Start && mode == AtTitle:
		f.Stage(f.Opening)
	case request == Restart && mode == AtTitle:
		f.Phase = f.Opening.Then
	case request == Restart, request == ToTitle:
		f.Phase = Title
		f.Again = request == Restart
	case request == Pause && mode == Playing:
		f.Next = f.Phase
		f.Phase = Paused
	case request == Resume && mode == OnPause, request == Staged && mode == Staging:
		f.Phase = f.Next
	}
}

// Stage enters an interlude.
func (f *Flow) Stage(interlude Interlude) {
	f.Phase = interlude.Phase
	f.Next = interlude.Then
	f.Timeout = interlude.Timeout
}

// Wait runs an interlude's time-out for one step.
func (f *Flow) Wait() {
	f.Timeout--
	if f.Timeout <= 0 {
		f.Answer(Staged)
	}
}

// Pressure is none, unless the round says otherwise.
func (*Flow) Pressure() Pressure { return Pressure{} }

// Won reports whether the round is over and was not lost.
func (f *Flow) Won() bool {
	return f.Phase.Mode == Over && f.Cause == ""
}
