package crowfeet

import (
	"firstlight/game"
	"firstlight/game/night"
)

// habits are how a modelled player climbs.
type habits struct {
	// pondering is the seconds spent choosing a hop, after seeing that she has landed.
	pondering float64
	// heeding is the chance of waiting for a gull or a gust, and saving that of trying a flutter on a bad hop.
	heeding, saving float64
	// hungryAt is the belly under which food is worth the long way.
	hungryAt game.Fullness
}

var habitsOf = map[game.Skill]habits{
	game.Novice:  {pondering: 0.45, heeding: 0.6, saving: 0.4, hungryAt: game.Full * 60 / 100},
	game.Regular: {pondering: 0.35, heeding: 0.85, saving: 0.6, hungryAt: game.Full * 70 / 100},
	game.Expert:  {pondering: 0.15, heeding: 1, saving: 0.9, hungryAt: game.Full * 75 / 100},
}

// player aims each hop at the middle of the holds that would reach its ledge.
type player struct {
	round *Round
	habits
	reflexes game.Reflexes
	random   *game.Random

	// wait counts down to its next look, and holding to letting go of side.
	wait, holding game.Steps
	side          Side
	aloft, heeds  bool
	found         []hop
	// tightest is the least that any of its hops would have forgiven.
	tightest game.Steps
}

// Player implements [game.Round].
func (r *Round) Player(skill game.Skill, random *game.Random) game.Player {
	return &player{round: r, habits: habitsOf[skill], reflexes: skill.Reflexes(), random: random, wait: game.StepsPerSecond}
}

// flawless returns a player with no delay, no error and no flutter.
func (r *Round) flawless() *player {
	return &player{round: r, habits: habits{heeding: 1, hungryAt: game.Full * 3 / 4}, random: r.Seed.Stream("proof"), tightest: game.StepsPerSecond}
}

func (p *player) Play(in *game.Input) {
	r := p.round
	if r.Phase != night.Play {
		return
	}
	if p.holding > 0 {
		if p.holding--; p.holding == 0 {
			in.Release(p.side.Action())
		}
		return
	}
	if aloft := r.On == Aloft; aloft != p.aloft {
		p.notice(aloft)
	}
	if p.wait--; p.wait > 0 {
		return
	}
	if w := r.Tuning.world(r.Cliff); p.aloft {
		p.save(&w, in)
	} else if r.VX == 0 {
		p.choose(&w, in)
	}
}

func (p *player) notice(aloft bool) {
	p.aloft, p.wait = aloft, game.StepsIn(p.reflexes.Reaction)
	switch r := p.round; {
	case aloft:
		// A hop cannot be told from a bad one until she is near the top of it.
		p.wait += game.Steps(max(r.VY, 0) / gravity * 2 / 3)
	case r.Cliff[r.On].Surface == Shale || r.Cliff[r.On].Surface == Nest:
		p.wait += game.StepsIn(p.pondering / 3)
	default:
		p.wait += game.StepsIn(p.pondering)
	}
	p.heeds = p.random.Float64() < p.heeding
}

func (p *player) press(in *game.Input, side Side, hold game.Steps) {
	in.Press(side.Action())
	p.side, p.holding = side, max(hold, 1)
}

func (p *player) save(w *world, in *game.Input) {
	r := p.round
	p.wait = 1 << 20
	if p.random.Float64() >= p.saving || !r.canFlutter(w) || r.Belly < Peckish {
		return
	}
	// It is worth the belly only to be spared more than a ledge or two.
	side := r.bestFlutter(w)
	if w.rest(w.takeOff(fluttered(r.Body, side), r.Clock)) > w.rest(w.takeOff(r.Body, r.Clock))+2 {
		p.press(in, side, Tap/2)
	}
}

func (p *player) choose(w *world, in *game.Input) {
	r, ledge := p.round, &p.round.Cliff[p.round.On]
	if p.heeds && r.Y >= w.windy-highestHop && w.wind > 0 && strikesWithin(gustRhythm, r.Clock, 0, 2*w.crouch) {
		return
	}
	// Only a player who is watching the wind allows for it, and that one waits for it to drop.
	w.wind = 0
	best := p.best(w, r.Body)
	steady := ledge.Surface != Shale && ledge.Surface != Nest
	toMiddle := ledge.X - r.X
	if toMiddle.Abs() > shuffle/2 && (best.spread() < Forgiveness || steady && p.worth(p.best(w, Body{X: ledge.X, Y: r.Y})) > p.worth(best)+30*centimetre) {
		p.press(in, sideOf(toMiddle), Tap/2)
		p.wait = Tap
		return
	}
	hold := (best.least + best.most) / 2
	if p.heeds && steady && r.Cliff[best.to].Surface == Nest && strikesWithin(gullRhythm, gullClock(best.to, r.Clock), hold, hold+2*game.StepsPerSecond) {
		p.wait = Tap
		return
	}
	p.tightest = min(p.tightest, best.spread())
	p.press(in, best.side, hold+game.StepsIn(p.random.NormFloat64()*p.reflexes.TimingError))
	p.wait = Tap
}

// strikesWithin reports whether something strikes at any time between two that are counted from now.
func strikesWithin(r rhythm, now, from, to game.Steps) bool {
	into := (now + from) % r.period()
	return into+to-from >= r[Calm]+r[Warning]
}

func (p *player) best(w *world, from Body) hop {
	p.found = w.hops(w.hops(p.found[:0], from, Leftward, 0), from, Rightward, 0)
	best := hop{to: p.round.On, side: -sideOf(from.X), least: w.crouch / 2, most: w.crouch / 2}
	for _, h := range p.found {
		if p.worth(h) > p.worth(best) {
			best = h
		}
	}
	return best
}

// worth weighs a hop's height against its risk, and against a meal.
func (p *player) worth(h hop) game.Length {
	r := p.round
	// Beyond a spread of four of its own errors, a hop is as good as safe.
	safe := max(game.StepsIn(4*p.reflexes.TimingError), Forgiveness)
	worth := r.Cliff[h.to].Y + 6*game.Metre*game.Length(min(h.spread(), safe))/game.Length(safe)
	if r.Cliff[h.to].Food && r.Belly < p.hungryAt {
		worth += 150 * centimetre
	}
	if h.spread() < Forgiveness {
		worth -= 3 * game.Metre
	}
	return worth
}
