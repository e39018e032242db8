package madcaps

import (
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

// scenelet is a few things, set at metres ahead of her.
type scenelet []struct {
	kind  rules.Kind
	ahead float64
	lane  int
}

// still shows her running into some things. Prepare, if set, poses her further.
func (m *madcaps) still(ctx *screens.Context, dawn float64, things scenelet, prepare func(*view)) screens.Picture {
	// A picture needs no proven stair, and the shelf should not wait for one.
	round := rules.NewBare(m.tuning)
	round.Phase, round.Elapsed = night.Play, game.Steps(dawn*float64(round.Length))
	round.Along = round.Stair.Section()*6 + 19*game.Metre
	for _, thing := range things {
		round.Stair.Things = append(round.Stair.Things, rules.Thing{Kind: thing.kind, At: round.Along + game.LengthOf(thing.ahead-0.5), Lane: thing.lane})
	}
	v := newView(m, round, ctx, new(screens.Commands))
	if prepare != nil {
		prepare(v)
	}
	for range 12 {
		v.Advance(0.03)
	}
	station := stage.Station{Subject: v.at(v.along+1.2, 0).Add(scene.Rise(0.95)), Half: vec{2.2, 1.95, 0}, Yaw: 8, Pitch: 14, FOV: 44}
	return screens.Picture{Station: station, Draw: v.Draw}
}

func leaping(v *view) { v.round.Air = game.StepsIn(v.tuning.JumpTime / 2) }

func (m *madcaps) poster(ctx *screens.Context) screens.Picture {
	still := m.still(ctx, 0.7, scenelet{{rules.Jars, 0, 1}}, leaping)
	still.Station.Subject = still.Station.Subject.Add(vec{0, 0.15, 1.2})
	still.Station.Half, still.Station.Pitch = vec{1.2, 1.65, 0}, 4
	return still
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
	showing := func(things scenelet, prepare func(*view)) func() screens.Picture {
		return func() screens.Picture { return m.still(ctx, 0.55, things, prepare) }
	}
	return []screens.Lesson{
		run.Lesson(button, showing(scenelet{{rules.Pillar, 2.5, 0}, {rules.Jars, 2.5, 2}}, nil)),
		words.Dare.Lesson(button, showing(scenelet{{rules.Gap, 0, 0}, {rules.Gap, 0, 1}, {rules.Gap, 0, 2}}, func(v *view) {
			leaping(v)
			v.React(rules.Dared{Met: rules.Met{Thing: 1}, Chain: 4})
		})),
		words.Dash.Lesson(dash, showing(scenelet{{rules.Jars, 0.5, 1}}, func(v *view) {
			v.round.Dash, v.round.Stair.Things[0].Gone = 1, true
			v.React(rules.Scattered{})
		})),
		words.Censer.Lesson(button, showing(scenelet{{rules.Incense, 2, 0}, {rules.Brazier, 3, 2}}, nil)),
	}
}
