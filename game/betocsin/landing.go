package betocsin

import "firstlight/game"

// land decides what becomes of the falling course, and what the round does next.
func (r *Round) land() {
	course, miss := r.Course(), r.Crane.Offset
	axis := AxisOf(course)
	kept, offcut := r.Top().Trim(axis, miss)

	perfect := miss.Abs() < game.LengthOf(r.Tuning.PerfectTolerance)
	if perfect {
		kept = r.Top().regrown(axis, game.LengthOf(r.Tuning.PerfectRegrow), game.LengthOf(r.Tuning.FullEdge))
	}
	r.score(perfect)

	touched := kept[axis].Edge() > 0
	if touched {
		r.events.Add(Seated{
			Course: course, Axis: axis, Miss: miss.Metres(), Perfect: perfect,
			A: kept[U].Edge().Metres(), B: kept[V].Edge().Metres(), CU: kept[U].Centre(), CV: kept[V].Centre(),
		})
	}
	if !perfect && miss != 0 {
		r.events.Add(Shed{Course: course, Piece: offcut, Axis: axis, Miss: miss.Metres()})
	}

	switch {
	case !touched:
		r.events.Add(r.Lose(Fell))
	case kept[axis].Edge() < game.LengthOf(r.Tuning.LeastEdge):
		r.events.Add(Crumbled{Course: course, Piece: kept})
		r.events.Add(r.Lose(Fell))
	default:
		r.raise(kept)
	}
}

func (r *Round) score(perfect bool) {
	if !perfect {
		r.Streak = 0
		return
	}
	r.Perfects++
	r.Streak++
	r.BestStreak = max(r.BestStreak, r.Streak)
}

func (r *Round) raise(course Footprint) {
	r.Tower = append(r.Tower, course)
	r.Split()
	r.fetch()
	if r.Built() {
		r.Swing = Swing{Period: game.StepsIn(r.Tuning.SwingPeriod), Span: course[U].Edge()}
		r.Stage(game.Interlude{Phase: Hoist, Timeout: HoistTimeout, Then: Ring})
	}
}
