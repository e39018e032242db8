package crowfeet

import (
	"cmp"
	"slices"

	"firstlight/game"
)

// Speeds are lengths a step, and accelerations lengths a step each step.
const (
	perSecond = game.Metre / game.StepsPerSecond
	gravity   = 18 * perSecond / game.StepsPerSecond

	// Hops leave at 68 degrees, from 4.5 to 9.7 metres a second.
	slowest, fastest = 45 * perSecond / 10, 97 * perSecond / 10
	cosine, sine     = 3746, 9272

	// Tap is the hold under which she shuffles instead of hopping.
	Tap     game.Steps = 15
	shuffle            = game.Metre / 5

	flutterUp, flutterOver = 6 * perSecond, 2 * perSecond
	lungeUp, lungeOver     = 3 * perSecond, 5 * perSecond
	weedDrag               = 11 * perSecond / game.StepsPerSecond

	// Radius keeps her body out of the buttresses.
	Radius = game.Metre / 5
)

// Aloft is the ledge of a body that is on none.
const Aloft = -1

// Body is where she is and how she is moving. Y is her feet.
type Body struct{ X, Y, VX, VY game.Length }

// world is a cliff, with the tuning that moves a body over it put into whole numbers.
type world struct {
	Cliff
	catch, wind, windy game.Length
	crouch, holds      game.Steps
}

func (t *Tuning) world(cliff Cliff) world {
	return world{
		Cliff: cliff, catch: game.LengthOf(t.Catch), windy: game.LengthOf(t.Height) * (Bands - 1) / Bands,
		wind:   game.LengthOf(t.Wind / game.StepsPerSecond / game.StepsPerSecond),
		crouch: game.StepsIn(t.CrouchTime), holds: game.StepsIn(t.ShaleHolds),
	}
}

// power is how much of a full hop a hold gives, in thousandths.
func (w *world) power(hold game.Steps) game.Length {
	return game.Length(1000 * (min(max(hold, Tap), w.crouch) - Tap) / (w.crouch - Tap))
}

func (w *world) launch(from Body, side Side, hold game.Steps) Body {
	speed := slowest + (fastest-slowest)*w.power(hold)/1000
	return Body{from.X, from.Y, side.times(speed * cosine / 10_000), speed * sine / 10_000}
}

func (w *world) bears(ledge *Ledge) bool { return ledge.Worn <= w.holds }

// flight is a body in the air.
type flight struct {
	Body
	clock game.Steps
	// below is the highest ledge that is not above it, or was not.
	below   int
	bounced bool
}

func (w *world) takeOff(body Body, clock game.Steps) flight {
	above, _ := slices.BinarySearchFunc(w.Cliff, body.Y+1, func(l Ledge, y game.Length) int { return cmp.Compare(l.Y, y) })
	return flight{Body: body, clock: clock, below: above - 1}
}

// fly takes one step, and returns the ledge that it lands on. Every ledge between where it was
// and where it would be is tried, so no speed can carry it through one.
func (w *world) fly(f *flight) (landed int) {
	if f.Y >= w.windy && w.wind > 0 {
		if stir, _, toward := GustAt(f.clock); stir == Striking {
			f.VX += toward.times(w.wind)
		}
	}
	f.clock, f.VY = f.clock+1, f.VY-gravity
	f.X, f.Y = f.X+f.VX, f.Y+f.VY
	if f.X.Abs() > HalfWidth-Radius {
		f.X, f.VX, f.bounced = sideOf(f.X).times(HalfWidth-Radius), -f.VX/2, true
	}
	for f.VY > 0 && f.below+1 < len(w.Cliff) && w.Cliff[f.below+1].Y <= f.Y {
		f.below++
	}
	for ; f.VY < 0 && f.below >= 0 && w.Cliff[f.below].Y >= f.Y; f.below-- {
		if ledge := &w.Cliff[f.below]; (f.X-ledge.X).Abs() <= ledge.Half+w.catch && w.bears(ledge) {
			f.X, f.Y, f.VY = ledge.clamp(f.X), ledge.Y, 0
			if ledge.Surface != Weed {
				f.VX = 0
			}
			return f.below
		}
	}
	return Aloft
}

func (l *Ledge) clamp(x game.Length) game.Length { return min(max(x, l.X-l.Half), l.X+l.Half) }

// slide takes one step along a ledge, and reports whether the body is still on it.
func (l *Ledge) slide(b *Body) bool {
	b.X = min(max(b.X+b.VX, Radius-HalfWidth), HalfWidth-Radius)
	b.VX = sideOf(b.VX).times(max(b.VX.Abs()-weedDrag, 0))
	return b.X == l.clamp(b.X)
}

// leave pushes a body clear of a ledge's catch, so that it does not land again where it slipped.
func (w *world) leave(b *Body, ledge *Ledge) {
	b.X = ledge.X + sideOf(b.X-ledge.X).times(ledge.Half+w.catch+1)
}

// landing follows a flight to the first ledge that it meets, or to below them all.
func (w *world) landing(f *flight) int {
	for f.below >= 0 {
		if ledge := w.fly(f); ledge != Aloft {
			return ledge
		}
	}
	return Aloft
}

// rest returns the ledge that a flight comes to rest on, or Aloft if it slides off the first that it meets.
func (w *world) rest(f flight) int {
	ledge := w.landing(&f)
	for ledge != Aloft && f.VX != 0 {
		if !w.Cliff[ledge].slide(&f.Body) {
			return Aloft
		}
	}
	return ledge
}

// hop is a run of holds that all reach one ledge.
type hop struct {
	to          int
	side        Side
	least, most game.Steps
}

// Forgiveness is the least spread of holds that makes a hop fair.
const Forgiveness = game.StepsPerSecond / 10

func (h hop) spread() game.Steps { return h.most - h.least }

// hops appends every way up from a place to one side, for a crouch that starts at a time.
func (w *world) hops(found []hop, from Body, side Side, clock game.Steps) []hop {
	start := len(found)
	for hold := Tap; hold <= w.crouch; hold++ {
		to := w.rest(w.takeOff(w.launch(from, side, hold), clock+hold))
		switch last := len(found) - 1; {
		case to == Aloft || w.Cliff[to].Y <= from.Y:
		case last >= start && found[last].to == to && found[last].most == hold-1:
			found[last].most = hold
		default:
			found = append(found, hop{to, side, hold, hold})
		}
	}
	return found
}
