package madcaps

import (
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// kindle lights the altar.
const kindle stage.Decision = "kindle"

// cameraSway is the share of her sideways moves that the camera follows.
const cameraSway = 0.35

func (v *view) Beat(name string) (stage.Beat, bool) {
	switch name {
	case "opening":
		return screens.OpeningBeat(v.words.Script, false, v.altarStation(0), func(seconds float64) []stage.Cue {
			return append(stage.Dissolve(0, v.rivalStation()), stage.Cue{At: seconds * 0.55, Act: stage.Move{To: v.chaseStation(), Seconds: seconds * 0.45}})
		}), true
	case "won":
		return v.ending(name, "won", []stage.Cue{{Act: stage.Move{To: v.altarStation(-14), Seconds: 1.5}}}, 1.7, altarFire), true
	case "lost_late":
		return v.ending(name, "late", stage.Dissolve(1.2, v.altarStation(-14)), 4.2, taperFire), true
	case "lost_dark":
		return v.ending(name, "dark", stage.Dissolve(1.2, v.altarStation(-14)), 4.2, taperFire), true
	}
	return stage.Beat{}, false
}

// ending goes to the altar and sees it lit. Its last line is said over the card.
func (v *view) ending(name, lines string, way []stage.Cue, lit float64, fire stage.Sound) stage.Beat {
	const speak = 1.9
	end := speak + v.words.Script[lines+"_1"].Seconds()
	return stage.NewBeat(name, append(way,
		stage.Cue{At: lit, Act: kindle},
		stage.Cue{At: lit, Act: fire},
		stage.Cue{At: speak, Act: stage.Say{Key: lines + "_1"}},
		stage.Cue{At: max(end, lit+1), Act: stage.ShowCard},
		stage.Cue{At: max(end, lit+1), Act: stage.Say{Key: lines + "_2", Kept: true}})...)
}

func (v *view) Station() stage.Station {
	switch v.round.Phase.Mode {
	case game.AtTitle:
		return v.templeStation(-13 + 3*screens.Sway(v.ctx, v.Now*0.15))
	case game.Over:
		return v.templeStation(-16 + 3*screens.Sway(v.ctx, v.Now*0.15))
	default:
		return v.chaseStation()
	}
}

// chaseStation holds her, all three lanes and the head of the stair.
func (v *view) chaseStation() stage.Station {
	subject := vec{v.cameraX, v.cameraY + 2.85, v.at(v.along+0.6, 0)[2]}
	station := stage.Station{Subject: subject, Half: vec{2.15, 3.35, 0}, Pitch: 14, FOV: 64}
	if !v.ctx.Options.ReducedMotion {
		since := v.Now - v.stumbledAt
		station.Subject[0] += 0.07 * scene.Sin(since*40) * scene.Ramp(since, 0.3, 0)
		station.Half[1] += 0.3 * v.rush
		station.FOV += 4 * v.rush
	}
	return station
}

// rivalStation shows Wahab'il, with his head start.
func (v *view) rivalStation() stage.Station {
	return stage.Station{Subject: v.at(v.rivalAlong(), sideStair).Add(scene.Rise(1.1)), Half: vec{1.2, 1.5, 0}, Yaw: -32, Pitch: 8, FOV: 44}
}

func (v *view) altarStation(yaw float32) stage.Station {
	return stage.Station{Subject: v.altar().Add(scene.Rise(1.35)), Half: vec{2.5, 2.3, 1}, Yaw: yaw, Pitch: 19, FOV: 50}
}

func (v *view) templeStation(yaw float32) stage.Station {
	return stage.Station{Subject: v.altar().Add(vec{0, 5.2, -2}), Half: vec{4.5, 7.8, 0}, Yaw: yaw, Pitch: -4, FOV: 62}
}
