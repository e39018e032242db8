package lucina

import (
	"math/bits"

	"firstlight/game"
)

// Advice is the kind of thing that a hint says.
type Advice string

// Each hint on a position goes one further than the last.
const (
	// Solvable says that the level can still be solved, and GoBack that it cannot.
	Solvable Advice = "solvable"
	GoBack   Advice = "undo"
	// LightThese says what to give the plates next.
	LightThese Advice = "plates"
	// TurnThis names a piece to turn, and OpenNow says that none is left.
	TurnThis Advice = "turn"
	OpenNow  Advice = "shutter"
)

// Hint is the solver's advice on the present position. It is an event too.
type Hint struct {
	Advice Advice `json:"advice"`
	// Undos is how many exposures to take back.
	Undos int `json:"undos,omitempty"`
	// Gives is the exposure to aim for.
	Gives Doses `json:"gives"`
	Piece int   `json:"piece,omitempty"`
	// Setting is how the pieces stood when it was given.
	Setting Setting `json:"setting"`
}

// Advise returns the hint that follows another, which is the zero hint on a new position.
// Past holds the positions before each exposure made so far.
func (l *Level) Advise(now Moment, past []Moment, last Hint) Hint {
	s, left := newSolver(l), l.Exposures-len(past)
	hint := Hint{Advice: Solvable, Setting: now.Setting}
	for needs := now.Needs; !s.solvable(needs, left+hint.Undos) && hint.Undos < len(past); needs = past[len(past)-hint.Undos].Needs {
		hint.Advice, hint.Undos = GoBack, hint.Undos+1
	}
	// Every level can be solved from its start, so saying that would be no help.
	if last.Advice == "" && len(past) == 0 {
		last.Advice = Solvable
	}
	if hint.Advice == GoBack || last.Advice == "" {
		return hint
	}
	// The winning setting that is fewest turns away, among those that keep to what was said before.
	var turns Setting
	for move, after := range s.moves(now.Needs) {
		if last.Advice != Solvable && move.gives != last.Gives || !s.solvable(after, left-1) {
			continue
		}
		for _, setting := range move.settings {
			if hint.Gives.Total() == 0 || nearer(setting^now.Setting, turns) {
				hint.Gives, turns = move.gives, setting^now.Setting
			}
		}
	}
	switch {
	case last.Advice == Solvable:
		hint.Advice = LightThese
	case turns == 0:
		hint.Advice = OpenNow
	default:
		hint.Advice, hint.Piece = TurnThis, l.turning(turns)
	}
	return hint
}

func nearer(turns, than Setting) bool {
	return bits.OnesCount16(uint16(turns)) < bits.OnesCount16(uint16(than))
}

// HintStands reports whether the last hint has yet to be acted on, so that asking again would only repeat it.
func (r *Round) HintStands() bool {
	h := r.Hint
	return h.Advice == GoBack || h.Advice == TurnThis && h.Setting == r.Setting || h.Gives.Total() > 0 && h.Gives == r.Pilot().Gives
}

// ponderTime gives the solver its head start, so that the step that needs its answer never waits.
const ponderTime = game.StepsPerSecond / 12

func (r *Round) askHint(in game.Input) {
	cost := game.StepsIn(r.Tuning.HintCost)
	switch {
	case r.HintStands():
		if r.Hint.Advice != GoBack && r.Hint.Gives == r.Pilot().Gives {
			r.Hint.Advice = OpenNow
		}
		r.point()
	case r.timed(in) && r.Left() <= cost:
		r.events.Add(Refused{NoTime})
	default:
		r.Spend(cost, !r.timed(in))
		r.Hints++
		r.begin(Pondering)
		r.ponder()
	}
}

func (r *Round) ponder() {
	level, now, past, last := r.Level, r.Moment, r.Past, r.Hint
	r.advice.Start(func() Hint { return level.Advise(now, past, last) })
}

func (r *Round) giveHint() {
	r.ponder()
	r.Hint = r.advice.Take()
	r.point()
	r.begin(Working)
}

func (r *Round) point() {
	if r.Hint.Advice == TurnThis {
		r.moveRing(r.Hint.Piece)
	}
	r.events.Add(r.Hint)
}
