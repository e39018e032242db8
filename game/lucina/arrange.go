package lucina

import (
	"cmp"
	"math/bits"
	"slices"

	"firstlight/game"
)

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
		if kind == Post {
			open = slices.DeleteFunc(open, func(c Cell) bool { return !level.between(c, North) && !level.between(c, East) })
		}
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
	level.sortPieces()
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

// between reports whether a cell has a piece somewhere on both sides of it, along a line.
func (l *Level) between(cell Cell, way Way) bool {
	beyond := func(way Way) bool {
		step := Cell{}.Toward(way)
		return slices.ContainsFunc(l.Pieces, func(p Piece) bool {
			x, y := p.At.X-cell.X, p.At.Y-cell.Y
			return x*step.Y == y*step.X && x*step.X+y*step.Y > 0
		})
	}
	return beyond(way) && beyond(way^2)
}

// postsMatter reports whether each post keeps some light from a plate.
func (l *Level) postsMatter() bool {
	with := opticsOf(l)
	var blocked, unblocked Light
	for _, piece := range l.Pieces {
		without, matters := with, piece.Kind != Post
		without.slots[piece.At.Y][piece.At.X] = slot{}
		for setting := Setting(0); !matters && setting>>l.controls() == 0; setting++ {
			with.shine(&blocked, setting, ^plateSet(0))
			without.shine(&unblocked, setting, ^plateSet(0))
			matters = blocked.Gives != unblocked.Gives
		}
		if !matters {
			return false
		}
	}
	return true
}

// legible reports whether light never runs both ways along a line, nor more than two beams
// together, since the figures for that would bury the pieces.
func (l *Level) legible() bool {
	o := opticsOf(l)
	var light Light
	for setting := range Setting(1) << l.controls() {
		var leaving [MostSide][MostSide][ways]int8
		o.shine(&light, setting, 0)
		for _, leg := range light.Legs {
			leaving[leg.From.Y][leg.From.X][leg.Way]++
		}
		for _, leg := range light.Legs {
			if leaving[leg.From.Y][leg.From.X][leg.Way] > 2 || l.Holds(leg.To) && leaving[leg.To.Y][leg.To.X][leg.Way^2] > 0 {
				return false
			}
		}
	}
	return true
}

// reachThroughGlass returns the pieces that light could meet if every plate were clear.
func (s *solver) reachThroughGlass() uint32 { return s.outcomesFor(0)[0].reached }

func (l *Level) allReached(reached uint32) bool {
	lamp := slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Kind == Lamp })
	return bits.OnesCount32(reached|1<<lamp) == len(l.Pieces)
}

// nudge moves a piece other than the lamp to another cell, and whatever is there to where it was.
func (l *Level) nudge(random *game.Random) {
	l.Pieces = slices.Clone(l.Pieces)
	moved, to := &l.Pieces[random.IntN(len(l.Pieces))], Cell{random.IntN(l.Width), random.IntN(l.Height)}
	other := slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.At == to })
	if moved.Kind == Lamp || other >= 0 && l.Pieces[other].Kind == Lamp {
		return
	}
	if other >= 0 {
		l.Pieces[other].At = moved.At
	}
	moved.At = to
	l.sortPieces()
}

func (l *Level) sortPieces() {
	slices.SortFunc(l.Pieces, func(a, b Piece) int { return cmp.Or(a.At.Y-b.At.Y, a.At.X-b.At.X) })
}
