package lucina

import (
	"iter"
	"slices"
)

// outcome is one thing that an exposure can do, and every setting that does it.
type outcome struct {
	gives    Doses
	settings []Setting
	reached  uint32
}

// solver answers questions about one arrangement of pieces. Turning is free, so a position
// is only what the plates still need.
type solver struct {
	optics
	light    Light
	outcomes [1 << MostPlates][]outcome
	solved   map[position]bool
}

type position struct {
	needs     Doses
	exposures int8
}

func newSolver(level *Level) *solver {
	return &solver{optics: opticsOf(level), solved: map[position]bool{}}
}

// outcomesFor tries every setting, the first time that it is asked about a set of plates.
func (s *solver) outcomesFor(opaque plateSet) []outcome {
	if s.outcomes[opaque] != nil {
		return s.outcomes[opaque]
	}
	var found []outcome
	for setting := range Setting(1) << s.level.controls() {
		s.shine(&s.light, setting, opaque)
		at := slices.IndexFunc(found, func(o outcome) bool { return o.gives == s.light.Gives })
		if at < 0 {
			at, found = len(found), append(found, outcome{gives: s.light.Gives})
		}
		found[at].settings = append(found[at].settings, setting)
		found[at].reached |= s.light.reached
	}
	s.outcomes[opaque] = found
	return found
}

// moves yields each exposure that the shutter would allow, and what would then be needed.
func (s *solver) moves(needs Doses) iter.Seq2[*outcome, Doses] {
	return func(yield func(*outcome, Doses) bool) {
		outcomes := s.outcomesFor(needs.unfixed())
		for i := range outcomes {
			if left, bearable := needs.after(outcomes[i].gives); bearable && left != needs && !yield(&outcomes[i], left) {
				return
			}
		}
	}
}

// solvable reports whether that many exposures are enough.
func (s *solver) solvable(needs Doses, exposures int) bool {
	if total := needs.Total(); total == 0 || total > FullBeam*exposures {
		return total == 0
	}
	at := position{needs, int8(exposures)}
	solved, known := s.solved[at]
	if known {
		return solved
	}
	for _, left := range s.moves(needs) {
		if solved = s.solvable(left, exposures-1); solved {
			break
		}
	}
	s.solved[at] = solved
	return solved
}
