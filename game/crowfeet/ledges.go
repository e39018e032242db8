package crowfeet

import "firstlight/game"

func (r *Round) move(w *world) {
	if r.On == Aloft {
		f := w.takeOff(r.Body, r.Clock)
		to := w.fly(&f)
		if r.Body = f.Body; f.bounced {
			r.Facing = sideOf(-r.X)
			r.events.Add(Bounced{})
		}
		if to != Aloft {
			r.land(to)
		}
		return
	}
	if r.Held != 0 {
		r.Crouch = min(r.Crouch+1, w.crouch)
	} else {
		r.Stood++
	}
	if ledge := &r.Cliff[r.On]; r.VX != 0 && !ledge.slide(&r.Body) {
		w.leave(&r.Body, ledge)
		r.drop()
	}
}

// drop takes her ledge from under her. A crouch is lost with it.
func (r *Round) drop() { r.On, r.Held, r.Crouch = Aloft, 0, 0 }

func (r *Round) land(on int) {
	ledge := &r.Cliff[on]
	fell := max(r.Cliff[r.From].Y-ledge.Y, 0)
	if r.On, r.From, r.Spent, r.Stood = on, on, false, 0; fell > 0 {
		r.Falls++
	}
	for r.Highest = max(r.Highest, ledge.Y); game.Length(len(r.Splits)+1)*r.Cliff.Top() <= r.Highest*Bands; {
		r.Split()
	}
	r.events.Add(Landed{on, r.X.Metres(), ledge.Y.Metres(), fell.Metres()})
	if ledge.Food {
		ledge.Food, r.Belly = false, min(r.Belly+game.FullnessOf(r.Tuning.Food), game.Full)
		r.events.Add(Ate{At{on}})
	}
	if ledge.Surface == Shale {
		ledge.Worn = max(ledge.Worn, 1)
	}
	if r.Held != 0 {
		r.Facing = r.Held
		r.events.Add(Crouched{r.Held})
	}
}

// weather wears the shale, and has each gull lunge in its turn.
func (r *Round) weather(w *world) {
	for i := range r.Cliff {
		ledge := &r.Cliff[i]
		if ledge.Worn == 0 {
			continue
		}
		ledge.Worn = (ledge.Worn + 1) % (w.holds + game.StepsIn(r.Tuning.ShaleReturns))
		if ledge.Worn == w.holds+1 {
			if r.events.Add(Crumbled{At{i}}); r.On == i {
				r.drop()
			}
		}
	}
	if r.On == Aloft || r.Cliff[r.On].Surface != Nest {
		return
	}
	if stir, _ := GullAt(r.On, r.Clock); stir == Striking {
		ledge := &r.Cliff[r.On]
		r.events.Add(Shoved{At{r.On}})
		r.VX, r.VY = -ledge.NestSide().times(lungeOver), lungeUp
		r.drop()
	}
}
