package lucina

import "math/bits"

// Beside returns the turnable piece that lies most nearly in a direction from another, or that
// same piece if there is none.
func (l *Level) Beside(from int, way Way) int {
	origin, step := l.Pieces[from].At, Cell{}.Toward(way)
	best, least := from, 0
	for i, piece := range l.Pieces {
		x, y := piece.At.X-origin.X, piece.At.Y-origin.Y
		ahead, aside := x*step.X+y*step.Y, x*step.Y+y*step.X
		if cost := 2*ahead + 5*max(aside, -aside); piece.Turns() && ahead > 0 && (best == from || cost < least) {
			best, least = i, cost
		}
	}
	return best
}

// After returns the next turnable piece in reading order, going round. After -1 is the first.
func (l *Level) After(from int) int {
	for {
		if from = (from + 1) % len(l.Pieces); l.Pieces[from].Turns() {
			return from
		}
	}
}

// ringReachesAll reports whether directions alone lead from every turnable piece to every other.
func (l *Level) ringReachesAll() bool {
	var all uint32
	var leads [MostSide * MostSide]uint32
	for i, piece := range l.Pieces {
		for way := range ways {
			if piece.Turns() {
				all, leads[i] = all|1<<i, leads[i]|1<<i|1<<l.Beside(i, way)
			}
		}
	}
	for rest := all; rest != 0; rest &= rest - 1 {
		via := bits.TrailingZeros32(rest)
		for i := range l.Pieces {
			if leads[i]>>via&1 != 0 {
				leads[i] |= leads[via]
			}
		}
	}
	for i, piece := range l.Pieces {
		if piece.Turns() && leads[i] != all {
			return false
		}
	}
	return true
}
