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

// land lets a course land, and some seconds go by on screen.
func (v *view) land(miss float64, seconds float32) {
	for _, event := range release(v.round, miss).Step(game.Input{Aids: game.Aids{StillNight: true}}) {
		v.React(event)
	}
	for range 8 {
		v.Advance(seconds / 8)
	}
}

func (v *view) still(lift, halfHeight float32) screens.Picture {
	station := stage.Station{Subject: v.top().Add(scene.Rise(lift)), Half: vec{3, halfHeight, 1}, Pitch: 20, FOV: 36}
	return screens.Picture{Station: station, Draw: v.Draw}
}

func (b *betocsin) poster(ctx *screens.Context) screens.Picture {
	v := b.sit(ctx, 14, 0.72)
	hang(v.round, 1.3)
	still := v.still(2, 4.6)
	still.Station.Subject[0]--
	still.Station.Yaw, still.Station.Pitch, still.Station.FOV = -8, 11, 46
	return still
}

func (b *betocsin) lessons(ctx *screens.Context) []screens.Lesson {
	button := ctx.Prompts[rules.Drop]
	words := &b.words.Lessons
	return []screens.Lesson{
		words.Drop.Lesson(button, func() screens.Picture {
			v := b.sit(ctx, 6, 0.3)
			hang(v.round, 1.2)
			return v.still(1, 2.5)
		}),
		words.Trim.Lesson(button, func() screens.Picture {
			v := b.sit(ctx, 6, 0.45)
			v.land(1, 0.24)
			return v.still(-0.7, 2)
		}),
		words.Perfect.Lesson(button, func() screens.Picture {
			v := b.sit(ctx, 10, 0.6)
			v.land(0, 0.3)
			return v.still(-0.4, 1.8)
		}),
		words.Ring.Lesson(button, func() screens.Picture {
			v := b.sit(ctx, b.tuning.Courses, 0.8)
			v.land(0, 0)
			v.round.Answer(game.Staged)
			v.round.Swing.Age = v.round.Swing.Period * 3 / 4
			v.Advance(2)
			station := v.bellStation()
			station.Subject, station.Half = v.top().Add(scene.Rise(2.8)), vec{1.5, 1.9, 1.5}
			return screens.Picture{Station: station, Draw: v.Draw}
		}),
	}
}
