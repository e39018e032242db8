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

// working shows a table being played. The pictures are of no level that is ever set.
func (v *view) working(drawing string, seconds float32, cues ...screens.Cue) screens.Picture {
	r := v.round
	r.Level = rules.Drawn(2, drawing)
	r.Moment = rules.Moment{Needs: r.Level.Doses(), Ring: r.Level.After(-1)}
	v.settle()
	station := tableStation
	station.Half = vec{float32(r.Level.Width) + 0.6, float32(r.Level.Height) + 0.6, 0}.Mul(cellSize * v.zoom() / 2)
	return screens.Picture{
		Station: screens.Fixed(station), Draw: v.Draw, Step: screens.Acting(r, v, screens.Cues(cues...)),
		Seconds: seconds, Telling: seconds - 1,
		Tags: func(sight screens.Sight) []widgets.Tag { return v.tags(nil, sight, 1) },
	}
}

// lighting shows the lens's tiers take fire one by one.
func (v *view) lighting() screens.Picture {
	step := func(played game.Steps) {
		if played%game.StepsPerSecond == game.StepsPerSecond/2 && v.round.Lit < rules.Tiers {
			v.round.Lit++
			v.ignitedAt = v.Now
		}
		v.Advance(1.0 / game.StepsPerSecond)
	}
	return screens.Picture{Station: screens.Fixed(v.lensStation()), Draw: v.Draw, Step: step, Seconds: 7, Telling: 2}
}

func (l *lucina) lessons(ctx *screens.Context) []screens.Lesson {
	button, words := ctx.Prompts[rules.Turn], &l.words.Lessons
	turn := func(at float64, piece int) screens.Cue {
		return screens.Cue{At: at, Press: game.Press{Action: rules.Turn, Target: piece}}
	}
	showing := func(drawing string, seconds float32, cues ...screens.Cue) func() screens.Picture {
		return func() screens.Picture { return l.sit(ctx, 1, 0.3).working(drawing, seconds, cues...) }
	}
	return []screens.Lesson{
		words.Turn.Lesson(button, showing("v . . .\nm\\ s/ . m/", 5.6, turn(1, 4), turn(2.2, 3), turn(3.4, 4), turn(4.4, 3))),
		words.Dose.Lesson(button, showing("> s\\ . 4\n. m\\ 6 .", 4.5, screens.PressAt(1.6, rules.Shutter))),
		words.Glass.Lesson(button, showing("v . . .\nm\\ 8 . 8", 4.5, screens.PressAt(1.6, rules.Shutter))),
		words.Lens.Lesson(button, func() screens.Picture { return l.sit(ctx, 3, 0.75).lighting() }),
	}
}
