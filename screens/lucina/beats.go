package lucina

import (
	"slices"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// ignite lights the lens. It is a decision, so that a skip cannot leave the lens dark.
const ignite stage.Decision = "ignite"

func (v *view) Beat(name string) (stage.Beat, bool) {
	script := v.words.Script
	switch name {
	case "opening":
		return screens.OpeningBeat(script, false, boatStation, func(seconds float64) []stage.Cue {
			// A flight from the boat would brush past the table, and fill the screen with its cloth.
			return append(stage.Dissolve(0, bothStation), stage.Cue{At: seconds / 2, Act: stage.Move{To: tableStation, Seconds: seconds / 2}})
		}), true
	case "dawnCrest":
		const speak = 1.1
		end := speak + script["dawn_crest"].Seconds()
		return stage.NewBeat(name, slices.Concat(stage.Dissolve(0, dawnStation), stage.Dissolve(end, tableStation), []stage.Cue{
			{At: 0.1, Act: dawnCrest}, {At: speak, Act: stage.Say{Key: "dawn_crest"}}, {At: end + 2*stage.DissolveTime, Act: stage.Fade{}},
		})...), true
	case "won":
		return v.relight(), true
	case "lost_night":
		const speak = 1.2
		end := speak + script["lost"].Seconds()
		return stage.NewBeat("lost",
			stage.Cue{At: 0, Act: stage.Move{To: v.lensStation(), Seconds: 2.6}},
			stage.Cue{At: 0.1, Act: nightEnds},
			stage.Cue{At: speak, Act: stage.Say{Key: "lost"}},
			stage.Cue{At: 0.1, Act: stage.Fade{To: 0.85, Seconds: end}},
			stage.Cue{At: end, Act: stage.ShowCard}), true
	}
	return stage.Beat{}, false
}

func (v *view) relight() stage.Beat {
	const lit, speak = glassArrives + 0.6, glassArrives + 1.9
	second := speak + v.words.Script["relight_1"].Seconds() + 0.9
	end := second + v.words.Script["relight_2"].Seconds()
	return stage.NewBeat("relight",
		stage.Cue{At: 0.4, Act: stage.Move{To: v.lensStation(), Seconds: 1.6}},
		stage.Cue{At: lit, Act: ignite},
		stage.Cue{At: lit, Act: relight},
		stage.Cue{At: speak, Act: stage.Say{Key: "relight_1"}},
		stage.Cue{At: second - 1.2, Act: stage.Move{To: boatStation, Seconds: 2.3}},
		stage.Cue{At: second - 0.9, Act: horn},
		stage.Cue{At: second, Act: stage.Say{Key: "relight_2"}},
		stage.Cue{At: end - 0.4, Act: stage.Fade{To: 0.7, Seconds: 0.4}},
		stage.Cue{At: end, Act: stage.ShowCard})
}

// Every station is on the table's side of the room, and looks past the lens to the sea.
var (
	tableStation = stage.Station{
		Subject: tableCentre, Half: vec{tableCells * cellSize * 0.53, tableCells * cellSize * 0.515, 0}, Pitch: 7, FOV: 30, Room: room,
	}
	// bothStation holds the table and the lens, as a tier goes from one to the other.
	bothStation = stage.Station{Subject: vec{1.25, 1.45, 1.2}, Half: vec{1.8, 1.25, 0.2}, Yaw: 4, Pitch: 7, FOV: 36, Room: room}
	// boatStation's subject is the part of a pane that the boat is seen through.
	boatStation = stage.Station{Subject: vec{4.7, 1.9, -2.6}, Half: vec{0.3, 0.24, 0}, Yaw: -26, Pitch: 3.6, FOV: 15, Room: room}
	dawnStation = stage.Station{Subject: vec{4.5, 2, -2.6}, Half: vec{0.9, 0.75, 0}, Yaw: -26, Pitch: 0.5, FOV: 34, Room: room}
)

func (v *view) lensStation() stage.Station {
	return stage.Station{
		Subject: lensHeart.Sub(scene.Rise(0.1)), Half: vec{0.8, 1.42, 0.3},
		Yaw: -24 + 3*screens.Sway(v.ctx, v.Now*0.15), Pitch: 4, FOV: 40, Room: room,
	}
}

func (v *view) Station() stage.Station {
	if mode := v.round.Phase.Mode; mode == game.AtTitle || mode == game.Over {
		return v.lensStation()
	}
	if v.ctx.Options.ReducedMotion {
		return tableStation
	}
	since := v.raised()
	return tableStation.Towards(bothStation, scene.Smooth(since, 0.45, 1.3)*scene.Smooth(since, 3, 2.2))
}
