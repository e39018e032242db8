package lucina

import (
	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets"
)

func press(action game.Action) game.Input { return game.Pressing(game.Press{Action: action}) }

// posed returns the first night with a tier just laid, at a moment of dawn.
func (l *lucina) posed(seed game.Seed, tier int, dawn float64) *rules.Round {
	tuning := l.tuning
	tuning.FirstTier = tier
	round := rules.NewFirstNight(tuning, seed)
	round.Answer(game.Restart)
	for round.Task != rules.Working {
		round.Step(game.Input{})
	}
	round.SkipTo(dawn)
	return round
}

// aim turns the pieces for the next exposure of a solution.
func aim(round *rules.Round) {
	hint := rules.Hint{Advice: rules.Solvable}
	for hint.Advice != rules.OpenNow {
		if hint = round.Level.Advise(round.Moment, round.Past, hint); hint.Advice == rules.TurnThis {
			turn := game.Pressing(game.Press{Action: rules.Turn, Target: hint.Piece + 1})
			turn.StillNight = true
			round.Step(turn)
		}
	}
}

// rehearsals bring a round to the brink of each beat.
func (l *lucina) rehearsals() []screens.Rehearsal {
	return []screens.Rehearsal{
		screens.OpeningRehearsal(screens.Dealing(l.tuning, rules.NewFirstNight)),
		{Beat: "dawnCrest", Pose: func(seed game.Seed) (game.Round, game.Input) {
			return l.posed(seed, 6, l.tuning.Crest), game.Input{}
		}},
		{Beat: "relight", Pose: func(seed game.Seed) (game.Round, game.Input) {
			round := l.posed(seed, rules.Tiers, l.tuning.Crest*0.6)
			for aim(round); round.ExposuresLeft() > 1; aim(round) {
				round.Step(press(rules.Shutter))
			}
			return round, press(rules.Shutter)
		}},
		{Beat: "lost", Pose: func(seed game.Seed) (game.Round, game.Input) { return l.posed(seed, 5, 1), game.Input{} }},
	}
}

// sit shows a posed round, for a picture.
func (l *lucina) sit(ctx *screens.Context, tier int, dawn float64) *view {
	return newView(l, l.posed(1, tier, dawn), ctx, new(screens.Commands))
}

func (v *view) tableStill() screens.Picture {
	v.settle()
	station := tableStation
	station.Half = vec{float32(v.round.Level.Width) + 0.3, float32(v.round.Level.Height) + 0.2, 0}.Mul(cellSize * v.zoom() / 2)
	return screens.Picture{Station: station, Draw: v.Draw, Tags: func(sight screens.Sight) []widgets.Tag { return v.tags(nil, sight, 1) }}
}

func (l *lucina) poster(ctx *screens.Context) screens.Picture {
	v := l.sit(ctx, rules.Tiers, 0.45)
	v.round.Lit, v.ignitedAt, v.Now = rules.Tiers, 0, 2
	station := v.lensStation()
	station.Subject, station.Half = lensHeart.Add(vec{0, 0.1, 0}), vec{0.7, 1.2, 0}
	return screens.Picture{Station: station, Draw: v.Draw}
}

func (l *lucina) lessons(ctx *screens.Context) []screens.Lesson {
	button, words := ctx.Prompts[rules.Turn], &l.words.Lessons
	// The pictures are of no level that is ever set.
	showing := func(drawing string, exposed bool) func() screens.Picture {
		return func() screens.Picture {
			v := l.sit(ctx, 1, 0.3)
			r := v.round
			r.Level = rules.Drawn(2, drawing)
			if r.Moment = (rules.Moment{Needs: r.Level.Doses(), Ring: r.Level.After(-1)}); exposed {
				r.Step(press(rules.Shutter))
			}
			return v.tableStill()
		}
	}
	return []screens.Lesson{
		words.Turn.Lesson(button, showing("v . . .\nm\\ s/ . m/", false)),
		words.Dose.Lesson(button, showing("> s\\ . 4\n. m\\ 6 .", false)),
		words.Glass.Lesson(button, showing("v . . .\nm\\ 8 . 8", true)),
		words.Lens.Lesson(button, func() screens.Picture {
			v := l.sit(ctx, 5, 0.75)
			return screens.Picture{Station: v.lensStation(), Draw: v.Draw}
		}),
	}
}
