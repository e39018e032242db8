package helsinki

import (
	"slices"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// introTimes returns when each of the three lines starts, and when the beat ends.
func (w *words) introTimes() (times [4]float64) {
	times[0] = 0.4
	for i, key := range [...]string{"intro_1", "intro_2", "intro_3"} {
		times[i+1] = times[i] + w.Script[key].Seconds() + 0.1
	}
	return times
}

func (v *view) Beat(name string) (stage.Beat, bool) {
	fly := func(at float64, to spot, half float32, seconds float64) stage.Cue {
		return stage.Cue{At: at, Act: stage.Move{To: stationOver(to, half, half), Seconds: seconds}}
	}
	speak := 1.3
	end := speak + v.words.Script[name].Seconds()
	party := func(sound stage.Sound, last stage.Decision, cues ...stage.Cue) stage.Beat {
		return stage.NewBeat(name, append(cues,
			fly(0, v.party, 2.2, 1), stage.Cue{Act: sound}, stage.Cue{At: 0.3, Act: confetti},
			stage.Cue{At: speak, Act: stage.Say{Key: name, Kept: last == stage.ShowCard}}, stage.Cue{At: end, Act: last})...)
	}
	switch name {
	case "intro":
		// The flyover runs the life backwards, from the island to the school.
		t := v.words.introTimes()
		return stage.NewBeat(name,
			stage.Cue{Act: tramBell}, fly(0, spot{19.6, 25.6}, 3.4, t[1]*0.8), stage.Cue{At: t[0], Act: stage.Say{Key: "intro_1"}},
			fly(t[1], spot{13.4, 17.4}, 3, (t[2]-t[1])*0.75), stage.Cue{At: t[1], Act: stage.Say{Key: "intro_2"}},
			fly(t[2], v.spotOf(0), 2.4, t[3]-t[2]), stage.Cue{At: t[2], Act: stage.Say{Key: "intro_3"}},
			stage.Cue{At: t[3], Act: stage.Release}), true
	case "wedding":
		return party(weddingBells, partyOver), true
	case "family":
		return party(lullaby, partyOver), true
	case "over":
		v.party = v.spotOf(v.round.Life().At)
		return party(horn, stage.ShowCard, stage.Cue{At: end - 2, Act: stage.Move{To: wholeCity, Seconds: 2}}), true
	}
	return stage.Beat{}, false
}

// landed returns a game of one person and a computer, with the person's card up on the first tile of a kind.
func (h *helsinki) landed(seed game.Seed, kind rules.Kind) *rules.Round {
	r := rules.New(h.box, []rules.Seat{{Name: h.box.Names[0]}, {Name: h.box.Names[1], Computer: game.Regular}}, seed)
	r.Answer(game.Restart)
	at := max(slices.IndexFunc(r.Board.Tiles, func(t rules.Tile) bool { return t.Kind == kind }), 0)
	r.Lives[0].At, r.Lives[1].At = at, at
	r.Phase, r.Age = rules.Moving, game.StepsIn(r.Tuning.Land)
	r.Step(game.Input{})
	r.Age, r.Quiet = game.StepsIn(max(r.Tuning.Card, r.Tuning.Choice)), game.StepsPerSecond
	return r
}

func (h *helsinki) rehearsals() []screens.Rehearsal {
	acting := func(beat string, kind rules.Kind) screens.Rehearsal {
		return screens.Rehearsal{Beat: beat, Pose: func(seed game.Seed) (game.Round, game.Input) {
			return h.landed(seed, kind), game.Pressing(game.Press{Action: rules.Act})
		}}
	}
	return []screens.Rehearsal{
		{Beat: "intro", Pose: func(seed game.Seed) (game.Round, game.Input) {
			return h.deal(seed), game.Input{Requests: []game.Request{game.Start, game.Start}}
		}},
		acting("wedding", rules.WeddingStop), acting("family", rules.FamilyStop), acting("over", rules.End),
	}
}

// touring circles slowly over a part of the city.
func (h *helsinki) touring(ctx *screens.Context, kind rules.Kind, centre spot, half float32) screens.Picture {
	v := newView(h, h.landed(1, kind), ctx, new(screens.Commands))
	var turn float32
	step := func(played game.Steps) {
		turn = float32(played.Seconds()) * 0.3
		v.Advance(1.0 / game.StepsPerSecond)
	}
	station := func() stage.Station {
		over := stationOver(centre, half, half)
		over.Subject = over.Subject.Add(scene.Vec{scene.Sin(turn), 0, scene.Sin(turn * 0.7)}.Mul(over.Half[0] * 0.3))
		return over
	}
	return screens.Picture{Station: station, Draw: v.Draw, Step: step}
}

func (h *helsinki) lessons(ctx *screens.Context) []screens.Lesson {
	lesson := func(words screens.LessonWords, kind rules.Kind, centre spot, half float32) screens.Lesson {
		return words.Lesson(ctx.Prompts[rules.Act], func() screens.Picture { return h.touring(ctx, kind, centre, half) })
	}
	words := &h.words.Lessons
	return []screens.Lesson{
		lesson(words.Spin, rules.CareerStop, spot{12.8, 8.6}, 1.4),
		lesson(words.Fork, rules.Fork, spot{15, 6.6}, 3.9),
		lesson(words.Choose, rules.HomeStop, spot{13.2, 12.6}, 1.6),
		lesson(words.End, rules.End, spot{20.4, 26.4}, 1.9),
	}
}
