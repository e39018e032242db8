package betocsin

import (
	"firstlight/game"
)

// Watches is the most that a night can have.
const Watches = 4

// Check implements [game.Checker].
func (t *Tuning) Check() (faults game.Faults) {
	game.Within(&faults, "courses", t.Courses, 2, 200)
	game.Within(&faults, "full_edge", t.FullEdge, 1, 4)
	game.Within(&faults, "least_edge", t.LeastEdge, 0.1, t.FullEdge)
	game.Within(&faults, "perfect_tolerance", t.PerfectTolerance, 0, max(t.Reach, 1)/2)
	game.Within(&faults, "perfect_regrow", t.PerfectRegrow, 0, 4)
	game.Within(&faults, "first_speed", t.FirstSpeed, 0.5, 15)
	game.Within(&faults, "last_speed", t.LastSpeed, 0.5, 15)
	game.Within(&faults, "reach", t.Reach, 1, 5)
	game.Within(&faults, "fall_time", t.FallTime, 0.05, 2)
	game.Within(&faults, "fetch_time", t.FetchTime, 0.05, 2)
	game.Within(&faults, "night", t.Night, 10, 3600)
	game.Within(&faults, "swing_period", t.SwingPeriod, 1, 6)
	game.Within(&faults, "ring_window", t.RingWindow, t.SwingPeriod, 60)

	rising := len(t.Watches) > 0 && len(t.Watches) <= Watches && t.Watches[0] == 0
	for i := 1; rising && i < len(t.Watches); i++ {
		rising = t.Watches[i] > t.Watches[i-1] && t.Watches[i] < 1
	}
	faults.Require(rising, "watches", "must be one to four rising shares of the night, from 0 to under 1, such as [0.0, 0.5]")
	if len(faults) > 0 {
		return faults
	}

	cause := t.flawlessLoss()
	faults.Require(cause != Sunrise, "night", "is too short to lay every course, even without waiting")
	faults.Require(cause != Fell, "perfect_tolerance", "is too small for these speeds: even the best timing collapses")
	return faults
}

// flawlessLoss plays a round at 60 frames a second, dropping each course on the best frame of
// its first pass. It returns how that is lost, if it is.
func (t *Tuning) flawlessLoss() game.Cause {
	r := New(*t, 0)
	r.Answer(game.Restart)
	for r.Phase == Stacking {
		var in game.Input
		if r.Crane.Task == Sliding && r.Crane.Offset.Abs() <= t.speed(r.Course())/game.StepsPerSecond+1 {
			in.Press(Drop)
		}
		r.Step(in)
		r.Step(game.Input{})
	}
	return r.Cause
}

// Check implements [game.Checker] for a round that was saved in mid-play.
func (r *Round) Check() game.Faults {
	faults := r.Tuning.Check()
	if len(faults) > 0 {
		return faults
	}
	t, built := &r.Tuning, r.Built()
	faults.Require(r.Valid(Stacking, t.Night), "night", "does not match the tuning")

	phase := r.Unpaused()
	hoisting := r.Phase == Hoist && r.Next == Ring && r.Timeout > 0 && r.Timeout <= HoistTimeout
	faults.Require(phase == Stacking && !built && r.Left() > 0 || built && (hoisting || phase == Ring), "phase", "does not match the tower")
	faults.Require(r.Endless || len(r.Tower) <= t.Courses, "tower", "is too tall")
	faults.Require(len(r.Splits) == len(r.Tower), "laid", "does not match the tower")

	below := r.Plinth()
	for _, course := range r.Tower {
		for axis, span := range course {
			game.Within(&faults, "tower", span.Edge(), game.LengthOf(t.LeastEdge), game.LengthOf(t.FullEdge))
			game.Within(&faults, "tower", span.From, below[axis].From-game.LengthOf(t.FullEdge), below[axis].To)
		}
		below = course
	}

	game.Within(&faults, "crane", r.Crane.Task, Sliding, Fetching)
	game.Within(&faults, "crane", r.Crane.Age, 0, r.Played)
	game.Within(&faults, "crane", r.Crane.Offset, -game.LengthOf(t.Reach), game.LengthOf(t.Reach))
	faults.Require(r.Crane.Side.Abs() == 1 && r.Crane.NextSide.Abs() == 1, "crane", "has no side")
	game.Within(&faults, "watch", r.Watch, 0, len(t.Watches))
	game.Within(&faults, "perfects", r.Perfects, 0, len(r.Tower))
	game.Within(&faults, "bestStreak", r.BestStreak, 0, r.Perfects)
	game.Within(&faults, "streak", r.Streak, 0, r.BestStreak)
	game.Within(&faults, "swing", r.Swing.Age, 0, game.StepsIn(t.RingWindow))
	faults.Require(r.Quality == 0 && (!built || r.Swing.Period == game.StepsIn(t.SwingPeriod) && r.Swing.Span == r.Top()[U].Edge()), "swing", "does not match the tower")
	return faults
}
