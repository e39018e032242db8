package lucina

import (
	"cmp"
	"math/bits"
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
	{width: 5, height: 4, mirrors: 4, splitters: 2, plates: 3, exposures: 3, leastLuck: 70, mostLuck: 120, deep: true},
	{width: 5, height: 5, mirrors: 4, splitters: 3, plates: 4, posts: 1, rusted: 1, exposures: 3, leastLuck: 45, mostLuck: 70, deep: true},
	{width: 5, height: 5, mirrors: 5, splitters: 3, plates: 4, pairs: 1, exposures: 3, leastLuck: 25, mostLuck: 45, deep: true},
	{width: 5, height: 5, mirrors: 6, splitters: 3, plates: 4, posts: 1, rusted: 1, pairs: 2, exposures: 4, mostLuck: 25, deep: true},
}

const (
	// One digit reads at a glance.
	mostDose = 9
	// Tracing an arrangement costs far more than trying doses on it.
	dosingsTried = 60
)

// Generate returns a tier, from 1, of a seed's night. It can take a good part of a second.
func Generate(seed game.Seed, tier int) Level {
	return grades[tier-1].generate(seed.Stream("tier " + strconv.Itoa(tier)))
}

func (g grade) generate(random *game.Random) Level {
	for {
		level, placed := g.arrange(random)
		if !placed || !level.fillsTable() || !level.ringReachesAll() {
			continue
		}
		s, all := newSolver(&level), plateSet(1)<<g.plates-1
		if !level.allReached(s.reachThroughGlass()) {
			continue
		}
		for range dosingsTried {
			if doses, dealt := g.dose(s, all, random); dealt && g.suits(s, doses) {
				level.setDoses(doses)
				return level
			}
		}
	}
}

// arrange puts each piece where a beam might come, given those before it.
func (g grade) arrange(random *game.Random) (level Level, placed bool) {
	level = Level{Width: g.width, Height: g.height, Shines: Way(random.IntN(int(ways))), Exposures: g.exposures}
	lamp := Cell{random.IntN(g.width), random.IntN(g.height)}
	for behind := level.Shines ^ 2; level.Holds(lamp.Toward(behind)); {
		lamp = lamp.Toward(behind)
	}
	level.Pieces = []Piece{{Kind: Lamp, At: lamp}}
	kinds := slices.Concat(slices.Repeat([]Kind{Mirror}, g.mirrors), slices.Repeat([]Kind{Splitter}, g.splitters))
	random.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	controls := random.Perm(len(kinds))
	for i, kind := range slices.Concat(kinds, slices.Repeat([]Kind{Plate}, g.plates), slices.Repeat([]Kind{Post}, g.posts)) {
		open := level.openCells()
		if len(open) == 0 {
			return level, false
		}
		piece := Piece{Kind: kind, At: open[random.IntN(len(open))]}
		if i < len(kinds) {
			// The lowest numbers are rusted, and the highest wrap round to share a control.
			piece.Lean = Lean(random.IntN(2))
			if turning := controls[i] - g.rusted; turning >= 0 {
				piece.Control = 1 + turning%(len(kinds)-g.rusted-g.pairs)
			}
		}
		level.Pieces = append(level.Pieces, piece)
	}
	slices.SortFunc(level.Pieces, func(a, b Piece) int { return cmp.Or(a.At.Y-b.At.Y, a.At.X-b.At.X) })
	return level, true
}

// fillsTable reports whether every row and column has a piece in it.
func (l *Level) fillsTable() bool {
	var columns, rows uint8
	for _, piece := range l.Pieces {
		columns, rows = columns|1<<piece.At.X, rows|1<<piece.At.Y
	}
	return bits.OnesCount8(columns) == l.Width && bits.OnesCount8(rows) == l.Height
}

// openCells lists the empty cells that a beam might cross, whichever way things stand.
func (l *Level) openCells() (open []Cell) {
	o := opticsOf(l)
	var entered [MostSide][MostSide][ways]bool
	var spread func(Cell, Way)
	spread = func(from Cell, way Way) {
		at := from.Toward(way)
		if !l.Holds(at) || entered[at.Y][at.X][way] {
			return
		}
		entered[at.Y][at.X][way] = true
		kind := o.slots[at.Y][at.X].kind
		if kind == nothing && !slices.Contains(open, at) {
			open = append(open, at)
		}
		if kind == nothing || kind == Plate || kind == Splitter {
			spread(at, way)
		}
		if kind == Mirror || kind == Splitter {
			spread(at, Rising.reflect(way))
			spread(at, Falling.reflect(way))
		}
	}
	spread(o.lamp, l.Shines)
	return open
}

// reachThroughGlass returns the pieces that light could meet if every plate were clear.
func (s *solver) reachThroughGlass() uint32 { return s.outcomesFor(0)[0].reached }

func (l *Level) allReached(reached uint32) bool {
	lamp := slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Kind == Lamp })
	return bits.OnesCount32(reached|1<<lamp) == len(l.Pieces)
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
