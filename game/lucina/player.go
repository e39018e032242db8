package lucina

import (
	"firstlight/game"
	"firstlight/game/night"
)

// habits are how a modelled player goes about a level.
type habits struct {
	// thinking is the seconds spent on each exposure for each piece that turns.
	thinking float64
	// insight is the chance of seeing a winning exposure. Otherwise any legal one is made.
	insight float64
	// patience is how many dead ends in a level it takes to ask for hints.
	patience int
}

var habitsOf = map[game.Skill]habits{
	game.Novice:  {thinking: 5, insight: 0.25, patience: 2},
	game.Regular: {thinking: 4, insight: 0.6, patience: 3},
	game.Expert:  {thinking: 0.6, insight: 1},
}

// player works by the keys: it walks the ring to each piece, and turns it.
type player struct {
	round *Round
	habits
	pace   game.Steps
	random *game.Random

	wait game.Steps
	// aim is the setting that it has settled on, once decided.
	aim              Setting
	decided, backing bool
	tier, deadEnds   int
}

// Player implements [game.Round].
func (r *Round) Player(skill game.Skill, random *game.Random) game.Player {
	return &player{round: r, habits: habitsOf[skill], pace: game.StepsIn(skill.Reflexes().Reaction), random: random}
}

func (p *player) Play(in *game.Input) {
	r := p.round
	if r.Phase != night.Play || r.Task != Working {
		return
	}
	if p.wait--; p.wait > 0 {
		return
	}
	if p.wait = p.pace; p.tier != r.Tier() {
		p.tier, p.deadEnds = r.Tier(), 0
	}
	if action := p.choose(); action != "" {
		in.Press(action)
	}
}

func (p *player) choose() game.Action {
	r := p.round
	switch p.backing = p.backing && len(r.Past) > 0; {
	case p.backing:
		return Undo
	case !p.decided:
		return p.decide()
	case r.Setting == p.aim:
		p.decided = false
		return Shutter
	case r.Level.Pieces[r.Ring].bit()&(r.Setting^p.aim) != 0:
		return Turn
	}
	return Next
}

func (p *player) decide() game.Action {
	r := p.round
	helped := p.deadEnds > 0 && p.deadEnds >= p.patience && r.Left() > game.StepsIn(r.Tuning.HintCost)
	if helped && r.Hint.Advice != LightThese && r.Hint.Advice != GoBack {
		return AskHint
	}
	s, sees := newSolver(&r.Level), p.random.Float64() < p.insight
	var legal, winning []Setting
	for move, left := range s.moves(r.Needs) {
		setting := move.settings[0]
		for _, other := range move.settings {
			if nearer(other^r.Setting, setting^r.Setting) {
				setting = other
			}
		}
		if legal = append(legal, setting); move.gives == r.Hint.Gives || sees && s.solvable(left, r.ExposuresLeft()-1) {
			winning = append(winning, setting)
		}
	}
	p.wait = game.StepsIn(p.thinking * float64(r.Level.controls()) * (0.5 + p.random.Float64()))
	switch {
	case len(winning) > 0:
		p.aim, p.decided = winning[0], true
	case sees || len(legal) == 0 || r.ExposuresLeft() == 0:
		p.backing, p.deadEnds = true, p.deadEnds+1
	default:
		p.aim, p.decided = legal[p.random.IntN(len(legal))], true
	}
	return ""
}
