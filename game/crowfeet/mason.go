package crowfeet

import (
	"cmp"
	"slices"

	"firstlight/game"
)

const (
	centimetre = game.Metre / 100
	// A fork comes about this often, and has the food.
	forkEvery, forkHeight = 7 * game.Metre, 3 * game.Metre
	// headroom is the least height between two ledges that overlap.
	headroom       = 85 * centimetre
	stretchesTried = 4000
	// After this many failures in a row, the stretch below is taken down too.
	patience = 60
)

// mason builds a cliff from the beach up, a stretch at a time, and tries each with the game's own physics.
type mason struct {
	tuning *Tuning
	random *game.Random
	top    game.Length
	found  []hop
}

// stretch is a cliff as far as it has been built. Its last ledge is the one to go on from.
type stretch struct {
	cliff Cliff
	fedAt game.Length
	// rides counts the ledges from which a full hold gains height.
	rides int
}

func (t *Tuning) build(random *game.Random) (Cliff, bool) {
	m := mason{tuning: t, random: random, top: game.LengthOf(t.Height)}
	built, failures := []stretch{{cliff: Cliff{{Half: HalfWidth}}, fedAt: -game.Metre}}, 0
	for range stretchesTried {
		game.Yield()
		last := built[len(built)-1]
		if last.cliff.Top() == m.top {
			return last.cliff, true
		}
		if next, sound := m.extend(last, failures > patience/2); sound {
			built, failures = append(built, next), 0
		} else if failures++; failures >= patience && len(built) > 1 {
			built, failures = built[:max(len(built)-1-random.IntN(3), 1)], 0
		}
	}
	return nil, false
}

func (m *mason) between(least, most game.Length) game.Length {
	return least + centimetre*game.Length(m.random.IntN(int((most-least)/centimetre)+1))
}

func (m *mason) anySide() Side { return Side(m.random.IntN(2)*2 - 1) }

// ledge returns one of its band's width, changed by a percentage.
func (m *mason) ledge(x, y, percent game.Length) Ledge {
	foot, top := game.LengthOf(m.tuning.FootLedge), game.LengthOf(m.tuning.TopLedge)
	return Ledge{X: x, Y: y, Half: (foot + (top-foot)*y/m.top) * percent / 200}
}

// hazard gives a ledge its band's surface. The top band's is the wind, and the first hops have none.
func (m *mason) hazard(ledge Ledge) Ledge {
	if band := BandAt(ledge.Y, m.top); band < Bands-1 && ledge.Y > 3*game.Metre {
		if ledge.Surface = Weed + Surface(band); ledge.Surface == Weed {
			ledge.Half += 20 * centimetre
		}
	}
	return ledge
}

// extend adds a hop or a fork. When pressed it puts off a fork that is due, and lets a plain hop
// use up one of the free rides that forks need.
func (m *mason) extend(s stretch, pressed bool) (stretch, bool) {
	from := s.cliff[len(s.cliff)-1]
	var ways [][]Ledge
	switch left, overdue := m.top-from.Y, from.Y+forkHeight-s.fedAt-forkEvery; {
	case left <= 150*centimetre:
		ways = [][]Ledge{{from, {Y: m.top, Half: HalfWidth}}}
	case overdue >= 0 && left > forkHeight+150*centimetre && from.Surface == Rock && (!pressed || overdue > forkHeight):
		ways, s.fedAt = m.fork(s.cliff), s.fedAt+forkEvery
	default:
		next := m.ledge(from.X+m.anySide().times(m.between(140*centimetre, 220*centimetre)), from.Y+m.between(90*centimetre, 130*centimetre), 100)
		if from.Surface == Rock && m.random.IntN(3) > 0 {
			next = m.hazard(next)
		}
		if m.fits(s.cliff, next) {
			ways = [][]Ledge{{from, next}}
		}
	}
	if ways == nil {
		return s, false
	}
	next := stretch{cliff: slices.Concat(append([][]Ledge{s.cliff[:len(s.cliff)-1]}, ways...)...), fedAt: s.fedAt}
	slices.SortFunc(next.cliff, func(a, b Ledge) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	next.cliff = slices.Compact(next.cliff)
	before, after := m.still(s.cliff), m.still(next.cliff)
	next.rides = s.rides - before.freeRides(from.Y-highestHop) + after.freeRides(from.Y-highestHop)
	// The roost takes a full hold from any ledge near it, so those have their share set aside.
	allowed := len(next.cliff)/5 + 2 - int(next.cliff.Top()*5/m.top)
	switch {
	case next.cliff.Top() == m.top:
		allowed = (len(next.cliff) - 1) / 5
	case len(ways) == 1 && !pressed:
		allowed = s.rides
	}
	return next, next.rides <= allowed && m.sound(&after, ways)
}

// still is a cliff with no wind on it.
func (m *mason) still(cliff Cliff) world {
	w := m.tuning.world(cliff)
	w.wind = 0
	return w
}

// fork returns two ways to one ledge: two hard hops, or three or four easy ones with food on the first.
func (m *mason) fork(cliff Cliff) [][]Ledge {
	from, side := cliff[len(cliff)-1], m.anySide()
	risky := m.hazard(m.ledge(from.X+side.times(m.between(160*centimetre, 210*centimetre)), from.Y+m.between(135*centimetre, 155*centimetre), 88))
	join := m.ledge(risky.X-side.times(m.between(160*centimetre, 210*centimetre)), risky.Y+m.between(135*centimetre, 155*centimetre), 110)
	hops, near := game.Length(3+m.random.IntN(2)), cliff[max(len(cliff)-4, 0):]
	if !m.fits(near, risky) || !m.fits(near, join) {
		return nil
	}
	for range patience {
		fed, toward := []Ledge{from}, -side
		for n := game.Length(1); n < hops; n++ {
			x := fed[n-1].X + toward.times(m.between(120*centimetre, 210*centimetre))
			fed, toward = append(fed, m.ledge(x, from.Y+(join.Y-from.Y)*n/hops, 100)), m.anySide()
		}
		if last := (fed[hops-1].X - join.X).Abs(); last >= 120*centimetre && last <= 240*centimetre && m.allFit(slices.Concat(near, Cliff{risky, join}), fed[1:]) {
			fed[1].Food = true
			return [][]Ledge{{from, risky, join}, append(fed, join)}
		}
	}
	return nil
}

// fits reports whether a ledge is between the buttresses and clear of the others.
func (m *mason) fits(cliff Cliff, ledge Ledge) bool {
	return ledge.X.Abs()+ledge.Half <= HalfWidth && m.top-ledge.Y >= headroom && !slices.ContainsFunc(cliff, func(other Ledge) bool {
		return (other.Y-ledge.Y).Abs() < headroom && (other.X-ledge.X).Abs() < other.Half+ledge.Half+30*centimetre
	})
}

func (m *mason) allFit(cliff Cliff, ledges []Ledge) bool {
	for _, ledge := range ledges {
		if !m.fits(cliff, ledge) {
			return false
		}
		cliff = append(cliff, ledge)
	}
	return true
}

// sound reports whether the new ways can be climbed, and the ledges under them still lead up.
func (m *mason) sound(w *world, ways [][]Ledge) bool {
	cliff, from := w.Cliff, ways[0][0]
	for _, way := range ways {
		for i, ledge := range way[:len(way)-1] {
			to := slices.Index(cliff, way[i+1])
			if !m.leads(w, ledge, sideOf(way[i+1].X-ledge.X), to) {
				return false
			}
		}
	}
	for _, ledge := range cliff {
		if ledge.Y < from.Y && ledge.Y > from.Y-highestHop+70*centimetre && !m.leads(w, ledge, Leftward, Aloft) && !m.leads(w, ledge, Rightward, Aloft) {
			return false
		}
	}
	return true
}

// highestHop is a little over what a full hold reaches.
const highestHop = 225 * centimetre

// leads reports whether a fair hop goes from a ledge's middle to another, or with Aloft to any that is higher.
func (m *mason) leads(w *world, from Ledge, side Side, to int) bool {
	m.found = w.hops(m.found[:0], Body{X: from.X, Y: from.Y}, side, 0)
	return slices.ContainsFunc(m.found, func(h hop) bool { return (h.to == to || to == Aloft) && h.spread() > Forgiveness })
}

// freeRides counts the ledges, from a height up, from whose middle a full hold gains height.
func (w *world) freeRides(lowest game.Length) (count int) {
	for _, ledge := range w.Cliff[w.takeOff(Body{Y: lowest - 1}, 0).below+1:] {
		gains := func(side Side) bool {
			// Even weed that she slides off counts, since she may drop to a ledge that is still higher.
			to := w.landing(new(w.takeOff(w.launch(Body{X: ledge.X, Y: ledge.Y}, side, w.crouch), 0)))
			return to != Aloft && w.Cliff[to].Y > ledge.Y
		}
		if gains(Leftward) || gains(Rightward) {
			count++
		}
	}
	return count
}
