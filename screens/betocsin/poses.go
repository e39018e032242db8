package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
)

var dropping = game.Pressing(game.Press{Action: rules.Drop})

// hang holds the next course at that many metres from its seat.
func hang(round *rules.Round, metres float64) {
	round.Crane.Task, round.Crane.Offset = rules.Sliding, game.Length(metres*1e6)
}

// release drops a course, and stops with it one step short of landing.
func release(round *rules.Round, miss float64) *rules.Round {
	hang(round, miss)
	round.Crane.Task, round.Crane.Age = rules.Falling, game.StepsIn(round.Tuning.FallTime)
	return round
}

// posed returns a round with courses laid by a good mason, at a moment of dawn.
func (b *betocsin) posed(seed game.Seed, courses int, dawn float64) *rules.Round {
	round := rules.New(b.tuning, seed)
	round.Answer(game.Restart)
	round.SkipTo(dawn)
	slip := (b.tuning.FullEdge - b.tuning.LeastEdge) / 11
	for course := 0; course < courses && round.Phase == rules.Stacking; course++ {
		release(round, slip*[...]float64{0, 0, 1, 0, 0, -1}[course%6]).Step(game.Input{Aids: game.Aids{StillNight: true}})
	}
	return round
}

// rehearsals bring a round to the brink of each beat.
func (b *betocsin) rehearsals() []screens.Rehearsal {
	courses := b.tuning.Courses
	return []screens.Rehearsal{
		screens.OpeningRehearsal(screens.Dealing(b.tuning, rules.New)),
		{Beat: "hoist", Pose: func(seed game.Seed) (game.Round, game.Input) {
			return release(b.posed(seed, courses-1, 0.7), 0), game.Input{}
		}},
		{Beat: "won", Pose: func(seed game.Seed) (game.Round, game.Input) {
			round := b.posed(seed, courses, 0.7)
			round.Answer(game.Staged)
			round.Swing.Age = round.Swing.Period / 4
			return round, dropping
		}},
		{Beat: "lost_fell", Pose: func(seed game.Seed) (game.Round, game.Input) {
			return release(b.posed(seed, courses/2, 0.4), b.tuning.FullEdge-b.tuning.LeastEdge/2), game.Input{}
		}},
		{Beat: "lost_sunrise", Pose: func(seed game.Seed) (game.Round, game.Input) {
			return b.posed(seed, courses*2/3, 1), game.Input{}
		}},
	}
}
