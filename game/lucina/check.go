package lucina

import (
	"slices"

	"firstlight/game"
	"firstlight/game/night"
)

const mostExposures = 5

// Check implements [game.Checker] for a round that was saved in mid-play.
func (r *Round) Check() game.Faults {
	faults := r.Tuning.Check()
	if len(faults) > 0 {
		return faults
	}
	faults.Require(r.Valid(night.Play, r.Tuning.Night) && (r.Still || r.Left() > 0), "night", "does not match the tuning")
	faults.Require(r.Unpaused() == night.Play, "phase", "is not play")
	game.Within(&faults, "lit", r.Lit, r.Tuning.FirstTier-1, Tiers-1)
	faults.Require(len(r.Splits) == r.Lit-r.Tuning.FirstTier+1, "fixed", "does not match the lens")
	game.Within(&faults, "task", r.Task, Laying, Raising)
	game.Within(&faults, "age", r.Age, 0, 1<<30)
	game.Within(&faults, "hints", r.Hints, 0, 1<<30)
	game.Within(&faults, "undos", r.Undos, 0, 1<<30)
	if r.Level.Pieces == nil && r.Task == Raising && len(r.Splits) == 0 {
		return faults
	}
	if faults = append(faults, r.Level.check()...); len(faults) == 0 {
		r.checkPosition(&faults)
	}
	return faults
}

func (l *Level) check() (faults game.Faults) {
	game.Within(&faults, "level", l.Width, 1, MostSide)
	game.Within(&faults, "level", l.Height, 1, MostSide)
	game.Within(&faults, "level", l.Shines, North, West)
	game.Within(&faults, "exposures", l.Exposures, 1, mostExposures)
	kinds, cells := map[Kind]int{}, map[Cell]bool{}
	for _, piece := range l.Pieces {
		faults.Require(l.Holds(piece.At) && !cells[piece.At], "pieces", "do not each have a cell")
		game.Within(&faults, "pieces", piece.Kind, Lamp, Post)
		game.Within(&faults, "pieces", piece.Lean, Rising, Falling)
		game.Within(&faults, "pieces", piece.Control, 0, MostControls)
		faults.Require((piece.Dose > 0) == (piece.Kind == Plate), "pieces", "have a wrong dose")
		faults.Require(!piece.Turns() || piece.Kind == Mirror || piece.Kind == Splitter, "pieces", "turn that should not")
		kinds[piece.Kind], cells[piece.At] = kinds[piece.Kind]+1, true
	}
	faults.Require(kinds[Lamp] == 1 && kinds[Plate] > 0 && kinds[Plate] <= MostPlates && l.controls() > 0, "pieces", "do not make a level")
	if len(faults) == 0 {
		faults.Require(newSolver(l).solvable(l.Doses(), l.Exposures), "level", "cannot be solved")
	}
	return faults
}

// checkPosition plays the exposures again.
func (r *Round) checkPosition(faults *game.Faults) {
	level, needs := &r.Level, r.Level.Doses()
	turnable := func(piece int) bool { return piece >= 0 && piece < len(level.Pieces) && level.Pieces[piece].Turns() }
	var light Light
	for _, moment := range append(slices.Clone(r.Past), r.Moment) {
		faults.Require(moment.Needs == needs && slices.Min(needs[:]) >= 0, "needs", "do not follow from the exposures")
		faults.Require(turnable(moment.Ring) && moment.Setting>>level.controls() == 0, "ring", "is on no piece that turns")
		level.Shine(&light, moment.Setting, needs)
		needs, _ = needs.after(light.Gives)
	}
	faults.Require(r.ExposuresLeft() >= 0 && (r.Needs.Total() == 0) == (r.Task == Raising), "past", "does not match the level")
	if len(*faults) > 0 || r.Hint.Advice == "" {
		return
	}
	// Any hint must be one that the solver could stand by.
	fresh, next := level.Advise(r.Moment, r.Past, Hint{}), level.Advise(r.Moment, r.Past, r.Hint)
	faults.Require(fresh.Undos == r.Hint.Undos && (fresh.Advice == GoBack) == (r.Hint.Advice == GoBack) &&
		(next.Advice == GoBack || next.Gives.Total() > 0) && (r.Hint.Advice != TurnThis || turnable(r.Hint.Piece)), "hint", "does not match the position")
}
