package madcaps

import (
	"slices"

	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// posed returns a run that has come a share of the way up, by a moment of dawn.
func (m *madcaps) posed(seed game.Seed, share, dawn float64) *rules.Round {
	round := rules.New(m.tuning, seed)
	round.Answer(game.Restart)
	round.Along = game.Length(share*float64(round.Stair.Length)) - 1
	round.SkipTo(dawn)
	for round.Next < len(round.Stair.Things) && round.Stair.Things[round.Next].At <= round.Along+game.Metre {
		round.Next++
	}
	round.Ember = game.Full * 2 / 3
	return round
}

// rehearsals bring a round to the brink of each beat.
func (m *madcaps) rehearsals() []screens.Rehearsal {
	return []screens.Rehearsal{
		screens.OpeningRehearsal(screens.Dealing(m.tuning, rules.New)),
		{Beat: "won", Pose: func(seed game.Seed) (game.Round, game.Input) { return m.posed(seed, 1, 0.97), game.Input{} }},
		{Beat: "lost_late", Pose: func(seed game.Seed) (game.Round, game.Input) { return m.posed(seed, 0.96, 1), game.Input{} }},
		{Beat: "lost_dark", Pose: func(seed game.Seed) (game.Round, game.Input) {
			round := m.posed(seed, 0.6, 0.6)
			round.Ember, round.Smouldered = 0, game.StepsIn(m.tuning.Smoulder)
			return round, game.Input{}
		}},
	}
}

// scenelet is a few things, each some seconds ahead of her.
type scenelet []struct {
	kind    rules.Kind
	seconds float64
	lane    int
}

// running shows her on her way through some things, with a full gauge if she is to dash.
func (m *madcaps) running(ctx *screens.Context, things scenelet, cues ...screens.Cue) screens.Picture {
	const dawn = 0.55
	// A picture needs no proven stair.
	round := rules.NewBare(m.tuning)
	round.Phase, round.Elapsed = night.Play, game.Steps(dawn*float64(round.Length))
	round.Along = round.Stair.Section()*6 + 5*game.Metre
	for _, thing := range things {
		at := round.Along + game.LengthOf(thing.seconds*m.tuning.Speed)
		round.Stair.Things = append(round.Stair.Things, rules.Thing{Kind: thing.kind, At: at, Lane: thing.lane})
	}
	if slices.ContainsFunc(cues, func(cue screens.Cue) bool { return cue.Action == rules.Madcap }) {
		round.Gauge = game.Full
	}
	round.Ember = game.Full / 2
	v := newView(m, round, ctx, new(screens.Commands))
	station := func() stage.Station {
		return stage.Station{Subject: v.at(v.along+2.2, 0).Add(scene.Rise(0.8)), Half: vec{2.9, 2.7, 0}, Yaw: 6, Pitch: 15, FOV: 46}
	}
	return screens.Picture{
		Station: station, Draw: v.Draw, Step: screens.Acting(round, v, screens.Cues(cues...)),
		Seconds: 4.6, Telling: float32(things[0].seconds),
	}
}

func (m *madcaps) lessons(ctx *screens.Context) []screens.Lesson {
	button, words := ctx.Prompts[rules.Jump], &m.words.Lessons
	dash := ctx.Prompts[rules.Madcap]
	if ctx.Pointed {
		button = m.words.Controls.Middle
	}
	run := words.Run
	if ctx.Options.OneSwitch {
		run = words.Switch
	}
	showing := func(things scenelet, cues ...screens.Cue) func() screens.Picture {
		return func() screens.Picture { return m.running(ctx, things, cues...) }
	}
	at := screens.PressAt
	return []screens.Lesson{
		run.Lesson(button, showing(
			scenelet{{rules.Jars, 1.4, 1}, {rules.Pillar, 2.7, 1}, {rules.Pillar, 4, 0}},
			at(1.05, rules.Jump), at(2.1, rules.Left), at(3.4, rules.Right))),
		words.Dare.Lesson(button, showing(
			scenelet{{rules.Jars, 1.3, 1}, {rules.Gap, 2.5, 0}, {rules.Gap, 2.5, 1}, {rules.Gap, 2.5, 2}, {rules.Pillar, 3.7, 1}},
			at(1.1, rules.Jump), at(2.3, rules.Jump), at(3.48, rules.Right))),
		words.Dash.Lesson(dash, showing(
			scenelet{{rules.Jars, 1.8, 1}, {rules.Jars, 3, 1}, {rules.Jars, 4.2, 1}},
			at(0.9, rules.Madcap))),
		words.Censer.Lesson(button, showing(
			scenelet{{rules.Incense, 1.4, 0}, {rules.Incense, 2.4, 1}, {rules.Brazier, 3.6, 2}},
			at(0.8, rules.Left), at(1.8, rules.Right), at(2.9, rules.Right))),
	}
}
