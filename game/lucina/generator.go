package lucina

import (
	"slices"
	"strconv"

	"firstlight/game"
)

// Tiers is how many levels a night has.
const Tiers = 7

// grade is what one tier of a generated night is made of, and how hard it must be.
type grade struct {
	width, height                   int
	mirrors, splitters, plates      int
	posts, rusted, pairs, exposures int
	// Random play must solve it between these shares of the time, in thousandths.
	leastLuck, mostLuck int
	// A deep level needs glass and defeats greed.
	deep bool
}

var grades = [Tiers]grade{
	{width: 4, height: 3, mirrors: 3, splitters: 1, plates: 2, exposures: 2, leastLuck: 400, mostLuck: 1000},
	{width: 4, height: 4, mirrors: 3, splitters: 2, plates: 3, exposures: 2, leastLuck: 250, mostLuck: 400},
	{width: 5, height: 4, mirrors: 4, splitters: 2, plates: 3, posts: 1, exposures: 2, leastLuck: 120, mostLuck: 250},
	{width: 5, height: 4, mirrors: 4, splitters: 3, plates: 3, exposures: 3, leastLuck: 70, mostLuck: 120, deep: true},
	{width: 5, height: 5, mirrors: 5, splitters: 3, plates: 4, posts: 1, rusted: 1, exposures: 3, leastLuck: 38, mostLuck: 70, deep: true},
	{width: 5, height: 5, mirrors: 5, splitters: 3, plates: 4, pairs: 1, exposures: 3, leastLuck: 22, mostLuck: 38, deep: true},
	{width: 5, height: 5, mirrors: 6, splitters: 3, plates: 4, posts: 1, rusted: 1, pairs: 2, exposures: 4, mostLuck: 22, deep: true},
}

const (
	// One digit reads at a glance.
	mostDose = 9
	// Tracing an arrangement costs far more than trying doses on it.
	dosingsTried = 60
	nudgesTried  = 600
)

// Generate returns a tier, from 1, of a seed's night. It can take a good part of a second.
func Generate(seed game.Seed, tier int) Level {
	return grades[tier-1].generate(seed.Stream("tier " + strconv.Itoa(tier)))
}

// generate wanders from one sound arrangement to the next, because few fresh ones are sound
// and many of a sound one's neighbours are.
func (g grade) generate(random *game.Random) Level {
	var sound Level
	for nudges := 0; ; nudges-- {
		game.Yield()
		level, placed := sound, true
		if nudges > 0 {
			level.nudge(random)
		} else {
			level, placed = g.arrange(random)
		}
		if !placed || !level.fillsTable() || !level.ringReachesAll() || !level.legible() || !level.postsMatter() {
			continue
		}
		s, all := newSolver(&level), plateSet(1)<<g.plates-1
		if !level.allReached(s.reachThroughGlass()) {
			continue
		}
		if sound = level; nudges <= 0 {
			nudges = nudgesTried
		}
		for range dosingsTried {
			game.Yield()
			if doses, dealt := g.dose(s, all, random); dealt && g.suits(s, doses) {
				level.setDoses(doses)
				return level
			}
		}
	}
}

// dose plays random exposures, and asks of each plate what it has had when it is picked to be fixed.
func (g grade) dose(s *solver, opaque plateSet, random *game.Random) (doses Doses, dealt bool) {
	for left := g.exposures; left > 0; left-- {
		outcomes := s.outcomesFor(opaque)
		start := random.IntN(len(outcomes))
		var gives Doses
		for i := range outcomes {
			gives = outcomes[(start+i)%len(outcomes)].gives
			if lit := gives.unfixed(); lit == opaque || left > 1 && lit != 0 {
				break
			}
		}
		for plate, dose := range gives {
			if doses[plate] += dose; dose > 0 && (left == 1 || random.IntN(2) == 0) {
				opaque &^= 1 << plate
			}
		}
	}
	return doses, opaque == 0 && slices.Max(doses[:]) <= mostDose
}

func (g grade) suits(s *solver, doses Doses) bool {
	if s.solvable(doses, g.exposures-1) || g.deep && !s.defeatsGreed(doses, g.exposures) {
		return false
	}
	// There must be something to turn before the first exposure.
	for move, left := range s.moves(doses) {
		if move.settings[0] == 0 && s.solvable(left, g.exposures-1) {
			return false
		}
	}
	luck := s.luck(doses, g.exposures) * 1000
	return luck > g.leastLuck*Certain && luck <= g.mostLuck*Certain &&
		(!g.deep || s.needsGlass(doses, g.exposures)) && s.level.allReached(s.reach(doses, g.exposures))
}

func (l *Level) setDoses(doses Doses) {
	for i := range l.Pieces {
		if l.Pieces[i].Kind == Plate {
			l.Pieces[i].Dose = doses[l.PlateOf(i)]
		}
	}
}
