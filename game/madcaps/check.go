package madcaps

import (
	"cmp"
	"slices"

	"firstlight/game"
	"firstlight/game/night"
)

// Check implements [game.Checker] for a round that was saved in mid-play.
func (r *Round) Check() game.Faults {
	faults := r.Tuning.checkRanges()
	if len(faults) > 0 {
		return faults
	}
	t, things := &r.Tuning, r.Stair.Things
	faults.Require(r.Valid(night.Play, t.Night) && r.Left() > 0, "night", "does not match the tuning")
	faults.Require(r.Unpaused() == night.Play, "phase", "is not play")
	faults.Require(r.Stair.Length == t.Reach(t.Undashed), "stair", "does not match the tuning")
	faults.Require(slices.IsSortedFunc(things, func(a, b Thing) int { return cmp.Compare(a.At, b.At) }), "things", "are out of order")
	for i, thing := range things {
		faults.Require(thing.Kind.String() != "", "things", "have an unknown kind")
		game.Within(&faults, "things", thing.Lane, 0, Lanes-1)
		game.Within(&faults, "things", thing.At, 1, r.Stair.Length)
		passed := i < r.Next
		faults.Require(passed && thing.At <= r.Along || !passed && thing.At+t.dashStride()*Grace > r.Along, "nextThing", "does not match where she is")
	}
	game.Within(&faults, "nextThing", r.Next, 0, len(things))
	game.Within(&faults, "along", r.Along, 0, r.Stair.Length-1)
	game.Within(&faults, "lane", r.Lane, 0, Lanes-1)
	for _, count := range []game.Steps{r.Air, r.Recover, r.Stumble, r.Dash, r.WantsJump, r.WantsDash, r.Flailing} {
		game.Within(&faults, "runner", count, 0, 10*game.StepsPerSecond)
	}
	game.Within(&faults, "gauge", r.Gauge, 0, game.Full)
	game.Within(&faults, "ember", r.Ember, 0, game.Full)
	game.Within(&faults, "smouldered", r.SmoulderLeft(), 1, game.StepsIn(t.Smoulder))
	game.Within(&faults, "chain", r.Chain, 0, r.BestChain)
	faults.Require(len(faults) > 0 || len(r.Splits) == int(r.Along*Stages/r.Stair.Length), "pace", "does not match where she is")
	return faults
}
