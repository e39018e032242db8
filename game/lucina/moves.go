package lucina

import (
	"slices"

	"firstlight/game"
)

func (r *Round) act(press game.Press, in game.Input) {
	switch press.Action {
	case Up, Right, Down, Left:
		r.moveRing(r.Level.Beside(r.Ring, Way(slices.Index(Directions[:], press.Action))))
	case Next:
		r.moveRing(r.Level.After(r.Ring))
	case Turn:
		r.turn(press.Target - 1)
	case Shutter:
		r.prepare()
		r.expose()
	case Undo:
		r.undo()
	case AskHint:
		r.askHint(in)
	}
}

func (r *Round) moveRing(to int) {
	if to != r.Ring {
		r.Ring = to
		r.events.Add(RingMoved{r.Level.Pieces[to].At})
	}
}

func (r *Round) turn(which int) {
	if which < 0 || which >= len(r.Level.Pieces) {
		which = r.Ring
	}
	switch piece := r.Level.Pieces[which]; {
	case piece.Turns():
		r.Ring, r.Setting = which, r.Setting^piece.bit()
		r.events.Add(Turned{piece.At})
	case piece.Rusted():
		r.events.Add(Stuck{piece.At})
	}
}

// Pilot returns the pilot ray, which is valid until the next call or step.
func (r *Round) Pilot() *Light {
	r.Level.Shine(&r.light, r.Setting, r.Needs)
	return &r.light
}

func (r *Round) expose() {
	gives, needed := r.Pilot().Gives, r.Needs
	left, bearable := needed.after(gives)
	switch {
	case r.ExposuresLeft() == 0:
		r.events.Add(Refused{Spent})
	case !bearable:
		r.events.Add(DoseWarning{TooMuch})
	case left == needed:
		r.events.Add(DoseWarning{NoLight})
	default:
		r.Past, r.Needs, r.Hint = append(r.Past, r.Moment), left, Hint{}
		r.events.Add(Exposed{gives, r.ExposuresLeft(), needed})
		r.fix(needed)
	}
}

func (r *Round) fix(needed Doses) {
	for i, piece := range r.Level.Pieces {
		if piece.Kind != Plate {
			continue
		}
		if plate := r.Level.PlateOf(i); needed[plate] > 0 && r.Needs[plate] == 0 {
			r.events.Add(PlateFixed{piece.At})
		}
	}
	if r.Needs.Total() > 0 {
		return
	}
	r.Lit++
	r.Split()
	r.begin(Raising)
	if r.events.Add(TierFixed{r.Lit}); r.Lit == Tiers {
		r.Win()
	}
}

func (r *Round) undo() {
	last := len(r.Past) - 1
	if last < 0 {
		r.events.Add(Refused{NothingToUndo})
		return
	}
	// Advice to go back is counted down, so that it is paid for once.
	hint := Hint{}
	if r.Hint.Advice == GoBack {
		if hint = (Hint{Advice: GoBack, Undos: r.Hint.Undos - 1}); hint.Undos == 0 {
			hint.Advice = Solvable
		}
	}
	r.Moment, r.Past, r.Hint, r.Undos = r.Past[last], r.Past[:last], hint, r.Undos+1
	r.events.Add(Undone{r.ExposuresLeft()})
}
