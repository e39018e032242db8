package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// sit shows a posed round, for a picture.
func (b *betocsin) sit(ctx *screens.Context, courses int, dawn float64) *view {
	return newView(b, b.posed(12, min(courses, b.tuning.Courses-1), dawn), ctx, new(screens.Commands))
}

// laying shows the next courses being dropped, each that many metres off.
func (v *view) laying(miss float64, telling float32) screens.Picture {
	var before game.Length
	drop := func(game.Steps) (in game.Input) {
		off := v.round.Crane.Offset - game.LengthOf(miss)
		if v.round.Crane.Task == rules.Sliding && (off < 0) != (before < 0) && v.round.Crane.Age > 2 {
			in.Press(rules.Drop)
		}
		before = off
		return in
	}
	station := func() stage.Station {
		return stage.Station{Subject: v.summit.Add(scene.Rise(0.6)), Half: vec{4, 2.9, 1}, Pitch: 18, FOV: 38}
	}
	return screens.Picture{Station: station, Draw: v.Draw, Step: screens.Acting(v.round, v, drop), Seconds: 6, Telling: telling}
}

// ringing shows the bell rung at the top of its swing.
func (v *view) ringing() screens.Picture {
	for _, event := range release(v.round, 0).Step(game.Input{Aids: game.Aids{StillNight: true}}) {
		v.React(event)
	}
	v.round.Answer(game.Staged)
	v.Advance(2)
	station := v.bellStation()
	station.Subject, station.Half = v.top().Add(scene.Rise(2.8)), vec{2, 2.6, 2}
	top := (v.round.Swing.Period * 3 / 4).Seconds()
	step := screens.Acting(v.round, v, screens.Cues(screens.PressAt(top, rules.Drop)))
	return screens.Picture{Station: screens.Fixed(station), Draw: v.Draw, Step: step, Seconds: float32(top) + 3, Telling: float32(top) - 0.02}
}

func (b *betocsin) lessons(ctx *screens.Context) []screens.Lesson {
	button := ctx.Prompts[rules.Drop]
	words := &b.words.Lessons
	return []screens.Lesson{
		words.Drop.Lesson(button, func() screens.Picture { return b.sit(ctx, 6, 0.3).laying(0.25, 0.9) }),
		words.Trim.Lesson(button, func() screens.Picture { return b.sit(ctx, 6, 0.45).laying(0.7, 2) }),
		words.Perfect.Lesson(button, func() screens.Picture { return b.sit(ctx, 10, 0.6).laying(0, 2) }),
		words.Ring.Lesson(button, func() screens.Picture { return b.sit(ctx, b.tuning.Courses, 0.8).ringing() }),
	}
}
