package betocsin

import "firstlight/game"

// hesitation is the share of passes that each player lets go by.
var hesitation = map[game.Skill]float64{game.Novice: 0.35, game.Regular: 0.20, game.Expert: 0.05}

// sight is what the screen shows of the moving thing.
type sight struct {
	// course is the number of the sliding course, or 0 when none slides.
	course int
	offset game.Length
	// ringing is true while the bell swings, and lean is where it is.
	ringing bool
	lean    float64
}

// player watches the course come in, judges when it will be over the seat, and presses then.
type player struct {
	round    *Round
	reflexes game.Reflexes
	hesitate float64
	random   *game.Random

	eyes game.Delay[sight]
	last sight
	// closingFor is how long the course has been seen coming towards the seat.
	closingFor game.Steps
	// pressIn counts down to a planned press; 0 means none.
	pressIn game.Steps
}

// Player implements [game.Round].
func (r *Round) Player(skill game.Skill, random *game.Random) game.Player {
	reflexes := skill.Reflexes()
	return &player{
		round: r, reflexes: reflexes, hesitate: hesitation[skill], random: random,
		eyes: game.NewDelay[sight](game.StepsIn(reflexes.Reaction)),
	}
}

func (p *player) Play(in *game.Input) {
	if p.round.Phase == game.Paused {
		return
	}
	seen := p.eyes.Pass(p.look())
	switch {
	case seen.course != 0 && seen.course == p.last.course:
		p.judgeCourse(seen.offset, p.last.offset)
	case seen.ringing && p.last.ringing:
		p.judgeBell(seen.lean, p.last.lean)
	default:
		p.closingFor = 0
	}
	p.last = seen

	if p.pressIn > 0 {
		if p.pressIn--; p.pressIn == 0 {
			in.Press(Drop)
		}
	}
}

func (p *player) look() sight {
	switch r := p.round; {
	case r.Phase == Ring:
		return sight{ringing: true, lean: r.Swing.Lean()}
	case r.Phase == Stacking && r.Crane.Task == Sliding:
		return sight{course: r.Course(), offset: r.Crane.Offset}
	}
	return sight{}
}

func (p *player) judgeCourse(offset, before game.Length) {
	closing := before.Abs() - offset.Abs()
	if closing <= 0 {
		p.closingFor = 0
		return
	}
	// The first step after a turn is short, so the speed is judged from the second.
	if p.closingFor++; p.closingFor != 2 {
		return
	}
	if p.random.Float64() >= p.hesitate {
		p.plan(float64(offset.Abs()) / float64(closing) / game.StepsPerSecond)
	}
}

func (p *player) judgeBell(lean, before float64) {
	// The bottom of the swing is easy to see, and the top comes a quarter of a swing later.
	if p.pressIn == 0 && lean*before < 0 {
		p.plan(p.round.Tuning.SwingPeriod / 4)
	}
}

// plan aims a press at a moment that many seconds after the sight just seen.
func (p *player) plan(seconds float64) {
	wait := seconds - p.reflexes.Reaction + p.random.NormFloat64()*p.reflexes.TimingError
	p.pressIn = game.StepsIn(max(wait, 0)) + 1
}
