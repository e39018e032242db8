package game

// Series plays round after round of one game, and sees that no request goes unanswered.
type Series struct {
	dealNext func() (Round, Seed)
	round    Round
	reported Phase
	events   []Event
}

// NewSeries starts with a round that need not be at its title. dealNext is called for each after it.
func NewSeries(first Round, dealNext func() (Round, Seed)) *Series {
	return &Series{dealNext: dealNext, round: first, reported: first.Phases().Phase}
}

// Round returns the round in play. It changes with each [Dealt] event.
func (s *Series) Round() Round { return s.round }

// Flow returns the phase machine of the round in play.
func (s *Series) Flow() *Flow { return s.round.Phases() }

// Step answers the requests and steps the round. The events are valid until the next call.
func (s *Series) Step(in Input) []Event {
	s.events = s.events[:0]
	// A press that came with a pause was aimed at the picture before it, and must not be lost.
	pauseAfter := false
	for _, request := range in.Requests {
		if request == Pause && in.Deliberate() {
			pauseAfter = true
		} else {
			s.ask(request)
			s.catchUp()
		}
	}
	s.events = append(s.events, s.round.Step(in)...)
	s.catchUp()
	if pauseAfter {
		s.ask(Pause)
		s.catchUp()
	}
	return s.events
}

// ask falls back on the plain answer, so that rules which ignore a request strand nobody.
func (s *Series) ask(request Request) {
	flow := s.Flow()
	before := flow.Phase
	s.round.Answer(request)
	if flow.Phase == before {
		flow.Answer(request)
	}
}

// catchUp replaces a round that has gone back to its title, and reports any change of phase.
func (s *Series) catchUp() {
	if spent := s.Flow(); spent.Phase == Title && s.reported != Title {
		round, seed := s.dealNext()
		s.round = round
		s.reported = Phase{}
		s.events = append(s.events, Dealt{seed})
		if spent.Again {
			s.ask(Restart)
		}
	}
	if phase := s.Flow().Phase; phase != s.reported {
		s.reported = phase
		s.events = append(s.events, PhaseChanged{phase})
	}
}
