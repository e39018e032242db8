package madcaps

import (
	"firstlight/game"
	"firstlight/game/night"
)

// habits are the chances that a modelled player does each thing, at each row.
type habits struct {
	// daring is leaving a move to the last moment, misreading is not seeing a row for what it is,
	// and tending is going for what feeds the censer.
	daring, misreading, tending float64
}

var habitsOf = map[game.Skill]habits{
	game.Novice:  {daring: 0.45, misreading: 0.10, tending: 0.6},
	game.Regular: {daring: 0.65, misreading: 0.05, tending: 0.75},
	game.Expert:  {daring: 0.9, misreading: 0.005, tending: 0.97},
}

const (
	// A player attends to the next row once it is this many seconds away.
	attention = 1.1
	// tapTime is the least between two presses.
	tapTime = game.StepsPerSecond / 8
	// A careful jump is made this long before the last moment that would count.
	carefulLead = 0.4
)

// player takes the stair a row at a time: it gets into a lane, then makes one timed move.
type player struct {
	round *Round
	habits
	reflexes game.Reflexes
	dashes   bool
	random   *game.Random

	// eyes show her speed and her gauge late. Where a row will be by then is easy to foresee.
	eyes game.Delay[sight]
	plan plan
	rest game.Steps
}

type sight struct {
	stride game.Length
	ready  bool
}

type plan struct {
	// row is the first thing of the row that it is for, from 1.
	row  int
	lane int
	// move is made that many steps before the row, if it is not empty.
	move game.Action
	lead game.Steps
	// noticed is how long the row has been attended to, and slow how long that takes to act on.
	noticed, slow game.Steps
}

// Player implements [game.Round].
func (r *Round) Player(skill game.Skill, random *game.Random) game.Player {
	reflexes := skill.Reflexes()
	return &player{
		round: r, habits: habitsOf[skill], reflexes: reflexes, dashes: true, random: random,
		eyes: game.NewDelay[sight](game.StepsIn(reflexes.Reaction)),
	}
}

// flawless returns a player with no delay, no error and no lapse.
func (r *Round) flawless(dashes bool) game.Player {
	return &player{round: r, habits: habits{daring: 1, tending: 1}, dashes: dashes, random: r.Seed.Stream("proof"), eyes: game.NewDelay[sight](0)}
}

func (p *player) Play(in *game.Input) {
	r := p.round
	if r.Phase != night.Play {
		return
	}
	// Nobody dashes on a dying ember, unless the dawn leaves no choice.
	seen := p.eyes.Pass(sight{r.Stride(), r.Gauge == game.Full && r.Doomed == 0 && (!r.Low() || r.Lead() < 0)})
	p.rest--
	if r.Next < len(r.Stair.Things) && seen.stride > 0 {
		p.follow(in, game.Steps((r.Stair.Things[r.Next].At-r.Along)/seen.stride)+Grace)
	}
	if p.dashes && seen.ready && p.rest <= 0 && r.Doomed == 0 {
		p.press(in, Madcap)
	}
}

func (p *player) press(in *game.Input, action game.Action) {
	in.Press(action)
	p.rest = tapTime
}

func (p *player) follow(in *game.Input, away game.Steps) {
	r, plan := p.round, &p.plan
	if away > game.StepsIn(attention) && plan.row != r.Next+1 {
		return
	}
	if plan.row != r.Next+1 {
		p.decide()
		// A row that came into attention behind the last one has already been seen for a while.
		plan.noticed = game.StepsIn(attention) - away
	}
	switch plan.noticed++; {
	case plan.noticed < plan.slow || p.rest > 0:
	case plan.lane != r.Lane:
		p.press(in, toward(r.Lane, plan.lane))
	case plan.move != "" && away <= plan.lead:
		p.press(in, plan.move)
		plan.lane, plan.move = r.Lane+map[game.Action]int{Left: -1, Right: 1}[plan.move], ""
	}
}

func toward(from, to int) game.Action {
	if to < from {
		return Left
	}
	return Right
}

func (p *player) decide() {
	r := p.round
	next, _ := r.Stair.rowAt(r.Next)
	slip := func() float64 { return p.random.NormFloat64() * p.reflexes.TimingError }
	p.plan = plan{row: r.Next + 1, lane: r.Lane, slow: game.StepsIn(p.reflexes.Reaction + slip())}
	switch thing := r.Stair.Things[r.Next]; {
	case thing.Kind.Feeds():
		// An alert gets anyone's attention, half of the times that they would have missed.
		if p.random.Float64() < p.tending || r.Low() && p.random.IntN(2) == 0 {
			p.plan.lane = thing.Lane
		}
	case p.random.Float64() < p.misreading:
	case p.random.Float64() < p.daring && p.planDare(next):
		p.plan.lead = game.StepsIn(r.Tuning.DareWindow/2 + slip())
	default:
		p.plan.lane = nearest(r.Lane, func(lane int) bool { return next[lane] == 0 })
		if p.plan.lane < 0 {
			p.plan.lane, p.plan.move = nearest(r.Lane, func(lane int) bool { return next[lane].Low() }), Jump
			p.plan.lead = game.StepsIn(min(carefulLead, r.Tuning.JumpTime*2/3) + slip())
		}
	}
}

// planDare picks the nearest thing to jump, or to swerve from into a clear lane.
func (p *player) planDare(next row) bool {
	refuge := func(from int) int {
		return nearest(from, func(lane int) bool { return next[lane] == 0 && max(lane-from, from-lane) == 1 })
	}
	lane := nearest(p.round.Lane, func(lane int) bool { return next[lane].Low() || next[lane].Tall() && refuge(lane) >= 0 })
	// There is no time in a dash to go looking for trouble.
	if lane < 0 || lane != p.round.Lane && p.round.Dash > 0 {
		return false
	}
	if p.plan.lane, p.plan.move = lane, Jump; next[lane].Tall() {
		p.plan.move = toward(lane, refuge(lane))
	}
	return true
}

// nearest returns the closest lane that suits, or -1.
func nearest(from int, suits func(lane int) bool) int {
	for _, offset := range [...]int{0, -1, 1, -2, 2} {
		if lane := from + offset; lane >= 0 && lane < Lanes && suits(lane) {
			return lane
		}
	}
	return -1
}
