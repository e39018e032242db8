package crowfeet

import "firstlight/game"

// Tuning is the content of crowfeet/tuning.toml, in metres and seconds. The belly is out of 100.
type Tuning struct {
	Night      float64 `toml:"night"`
	FirstLight float64 `toml:"first_light"`
	Height     float64 `toml:"height"`
	HighTide   float64 `toml:"high_tide"`
	FootLedge  float64 `toml:"foot_ledge"`
	TopLedge   float64 `toml:"top_ledge"`

	CrouchTime float64 `toml:"crouch_time"`
	Catch      float64 `toml:"catch"`

	Hunger      float64 `toml:"hunger"`
	LeastHop    float64 `toml:"least_hop"`
	FullHop     float64 `toml:"full_hop"`
	FlutterCost float64 `toml:"flutter_cost"`
	Food        float64 `toml:"food"`

	ShaleHolds   float64 `toml:"shale_holds"`
	ShaleReturns float64 `toml:"shale_returns"`
	Wind         float64 `toml:"wind"`
}

func (t *Tuning) checkRanges() (faults game.Faults) {
	game.Within(&faults, "night", t.Night, 20, 1200)
	game.Within(&faults, "first_light", t.FirstLight, 0.1, 0.99)
	game.Within(&faults, "height", t.Height, 12, 150)
	game.Within(&faults, "high_tide", t.HighTide, 0, t.Height-2)
	game.Within(&faults, "foot_ledge", t.FootLedge, 0.9, 1.8)
	game.Within(&faults, "top_ledge", t.TopLedge, 0.9, 1.8)
	game.Within(&faults, "crouch_time", t.CrouchTime, 0.6, 1.8)
	game.Within(&faults, "catch", t.Catch, 0, 0.15)
	game.Within(&faults, "hunger", t.Hunger, 0, 10)
	game.Within(&faults, "least_hop", t.LeastHop, 0, 10)
	game.Within(&faults, "full_hop", t.FullHop, 0, 10)
	game.Within(&faults, "flutter_cost", t.FlutterCost, 0, 100)
	game.Within(&faults, "food", t.Food, 0, 100)
	game.Within(&faults, "shale_holds", t.ShaleHolds, t.CrouchTime+0.3, 30)
	game.Within(&faults, "shale_returns", t.ShaleReturns, 0.5, 10)
	game.Within(&faults, "wind", t.Wind, 0, 6)
	return faults
}

// Check implements [game.Checker].
func (t *Tuning) Check() game.Faults {
	faults := t.checkRanges()
	if len(faults) == 0 {
		flaw := t.generator().Flaw()
		faults.Require(flaw != Late, "night", "is too short for this cliff, even for a flawless climb")
		faults.Require(flaw != Drowned, "high_tide", "comes too fast for even a flawless climb")
		faults.Require(flaw != Starved, "food", "is too little for even a flawless climb")
		faults.Require(flaw != unbuilt, "foot_ledge", "and top_ledge seldom give a fair cliff of this height: "+
			"a tall one needs a narrower foot_ledge, or a full hold lands too often")
		faults.Require(flaw != unfair, "top_ledge", "and foot_ledge seldom give a fair cliff: even a flawless climb misses a hop")
	}
	return faults
}
