package game

// Table plays round after round of one game, and sees that no request goes unanswered.
type Table struct {
	deal     func(Seed) Round
	nextSeed func() Seed
	round    Round
	seed     Seed
	reported Phase
	events   []Event
}

// NewTable sits down at a round, which need not be at its title.
func NewTable(first Round, seed Seed, deal func(Seed) Round, nextSeed func() Seed) *Table {
	return &Table{deal: deal, nextSeed: nextSeed, round: first, seed: seed, reported: first.Phases().Phase}
}

// Opening returns the events that announce the first round, without stepping it.
func (t *Table) Opening() []Event {
	return []Event{Dealt{t.seed}, PhaseChanged{t.reported}}
}

// Round returns the round in play. It changes with each [Dealt] event.
func (t *Table) Round() Round { return t.round }

// Flow returns the phase machine of the round in play.
func (t *Table) Flow() *Flow { return t.round.Phases() }

// Step answers the requests and steps the round. The events are valid until the next call.
func (t *Table) Step(in Input) []Event {
	// A press that came with a pause was aimed at the picture before it, and must not be lost.
	pauseAfter := false
	for _, request := range in.Requests {
		if request == Pause && len(in.Presses)+len(in.Releases) > 0 {
			pauseAfter = true
		} else {
			t.answer(request)
		}
	}
	t.events = append(t.events, t.round.Step(in)...)
	t.replaceSpentRound()
	t.reportPhase()
	if pauseAfter {
		t.answer(Pause)
	}

	events := t.events
	t.events = t.events[:0]
	return events
}

func (t *Table) answer(request Request) {
	t.ask(request)
	t.replaceSpentRound()
	t.reportPhase()
}

// ask falls back on the plain answer, so that rules which ignore a request strand nobody.
func (t *Table) ask(request Request) {
	flow := t.Flow()
	before := flow.Phase
	t.round.Answer(request)
	if flow.Phase == before {
		flow.Answer(request)
	}
}

func (t *Table) replaceSpentRound() {
	if flow := t.Flow(); flow.Phase == Title && t.reported != Title {
		if t.redeal(); flow.Again {
			t.ask(Restart)
		}
	}
}

func (t *Table) redeal() {
	t.seed = t.nextSeed()
	t.round, t.reported = t.deal(t.seed), Phase{}
	t.events = append(t.events, Dealt{t.seed})
}

func (t *Table) reportPhase() {
	if phase := t.Flow().Phase; phase != t.reported {
		t.reported = phase
		t.events = append(t.events, PhaseChanged{phase})
	}
}
