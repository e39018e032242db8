package crowfeet

import (
	"firstlight/game"
	"firstlight/game/night"
)

// Check implements [game.Checker] for a round that was saved in mid-play.
func (r *Round) Check() game.Faults {
	faults := r.Tuning.checkRanges()
	faults.Require(len(r.Cliff) > 1, "cliff", "has no ledges")
	if len(faults) > 0 {
		return faults
	}
	top, below := game.LengthOf(r.Tuning.Height), game.Length(0)
	faults.Require(r.Valid(night.Play, r.Tuning.Night) && r.Left() > 0, "night", "does not match the tuning")
	faults.Require(r.Unpaused() == night.Play, "phase", "is not play")
	faults.Require(r.Cliff[0] == Ledge{Half: HalfWidth} && r.Cliff.Top() == top, "cliff", "does not run from the beach to the roost")
	for _, ledge := range r.Cliff {
		game.Within(&faults, "cliff", ledge.Y, below, below+highestHop)
		game.Within(&faults, "cliff", ledge.Half, Radius, HalfWidth-ledge.X.Abs())
		game.Within(&faults, "cliff", ledge.Surface, Rock, Nest)
		game.Within(&faults, "cliff", ledge.Worn, 0, game.StepsIn(r.Tuning.ShaleHolds+r.Tuning.ShaleReturns))
		below = ledge.Y
	}
	game.Within(&faults, "on", r.On, Aloft, len(r.Cliff)-2)
	game.Within(&faults, "from", r.From, 0, len(r.Cliff)-2)
	if len(faults) == 0 && r.On != Aloft {
		faults.Require(r.On == r.From && r.Y == r.Cliff[r.On].Y && r.X == r.Cliff[r.On].clamp(r.X), "on", "is not where she is")
	}
	game.Within(&faults, "x", r.X, -HalfWidth, HalfWidth)
	game.Within(&faults, "y", r.Y, 0, top+3*highestHop)
	game.Within(&faults, "vx", r.VX, -fastest*2, fastest*2)
	game.Within(&faults, "vy", r.VY, -game.Metre, 2*fastest)
	game.Within(&faults, "held", r.Held, Leftward, Rightward)
	faults.Require(r.Facing == Leftward || r.Facing == Rightward, "facing", "is no side")
	game.Within(&faults, "crouch", r.Crouch, 0, game.StepsIn(r.Tuning.CrouchTime))
	game.Within(&faults, "belly", r.Belly, 0, game.Full)
	game.Within(&faults, "clock", r.Clock, r.Played, 1<<30)
	game.Within(&faults, "highest", r.Highest, 0, top)
	faults.Require(len(r.Splits) == BandAt(r.Highest, top), "pace", "does not match how high she has been")
	return faults
}
