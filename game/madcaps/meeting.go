package madcaps

import "firstlight/game"

// chainSteps is how many dares in a row double what one pays.
const chainSteps = 4

// meet settles the row that she reached a moment ago, so that a late press still counts.
func (r *Round) meet() {
	things := r.Stair.Things
	if r.Next == len(things) || things[r.Next].At+r.Stride()*Grace > r.Along {
		return
	}
	first := r.Next
	_, r.Next = r.Stair.rowAt(first)
	dared, obstacles := -1, false
	for i := first; i < r.Next; i++ {
		thing := &things[i]
		here, met := thing.Lane == r.Lane, Met{i, thing.Kind.String()}
		obstacles = obstacles || !thing.Kind.Feeds()
		switch {
		case thing.Kind.Feeds():
			if here {
				thing.Gone = true
				r.feed(thing.Kind, met)
			}
		case !here:
			if r.lately(r.LeftAt[thing.Lane]) {
				dared = i
			}
		case thing.Kind.Low() && r.Air > 0:
			if r.Cleared = true; r.lately(r.JumpedAt) && !r.Wild {
				dared = i
			}
		case thing.Kind.Low() && thing.Kind != Gap && r.Dash > 0:
			thing.Gone = true
			r.events.Add(Scattered{met})
		default:
			thing.Gone = thing.Kind == Jars || thing.Kind == Rolling
			r.stumble(thing.Kind, met)
			return
		}
	}
	if dared >= 0 {
		r.dare(Met{dared, things[dared].Kind.String()})
	} else if obstacles && r.Dash == 0 {
		r.Chain = 0
	}
}

func (r *Round) lately(at game.Steps) bool { return r.Played-at < game.StepsIn(r.Tuning.DareWindow) }

func (r *Round) dare(met Met) {
	pay := game.FullnessOf(r.Tuning.DareFill) * game.Fullness(chainSteps+min(r.Chain, chainSteps)) / chainSteps
	r.Chain, r.Dares = r.Chain+1, r.Dares+1
	r.BestChain = max(r.BestChain, r.Chain)
	// A dash is paid for by the daring before it, and earns none.
	if r.events.Add(Dared{met, r.Chain}); r.Dash == 0 && r.Gauge < game.Full {
		if r.Gauge = min(r.Gauge+pay, game.Full); r.Gauge == game.Full {
			r.events.Add(GaugeFilled{})
		}
	}
}

func (r *Round) stumble(kind Kind, met Met) {
	dims := r.Tuning.StumbleDims
	switch kind {
	case Spout:
		dims = r.Tuning.WaterDims
	case Gust:
		dims = r.Tuning.GustDims
	default:
	}
	// She goes at half speed, and so for twice the time that it costs.
	r.Stumble, r.Dash, r.Gauge, r.Chain = game.StepsIn(2*r.Tuning.StumbleCost), 0, r.Gauge/2, 0
	r.Stumbles++
	r.events.Add(Stumbled{met})
	r.dim(game.FullnessOf(dims))
}
