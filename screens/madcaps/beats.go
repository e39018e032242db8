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
		return screens.OpeningBeat(v.words.Script, false, v.altarStation(0), v.chaseStation()), true
	case "won":
		return v.ending(name, "won", 0, 1.7, altarFire), true
	case "lost_late":
		return v.ending(name, "late", 0.9, 4.2, taperFire), true
	case "lost_dark":
		return v.ending(name, "dark", 0.9, 4.2, taperFire), true
	}
	return stage.Beat{}, false
}

// ending goes to the altar and sees it lit. Its last line is said over the card.
func (v *view) ending(name, lines string, leave, lit float64, fire stage.Sound) stage.Beat {
	const speak = 1.9
	end := speak + v.words.Script[lines+"_1"].Seconds()
	return stage.NewBeat(name,
		stage.Cue{At: leave, Act: stage.Move{To: v.altarStation(-14), Seconds: 1.5 + leave}},
		stage.Cue{At: lit, Act: kindle},
		stage.Cue{At: lit, Act: fire},
		stage.Cue{At: speak, Act: stage.Say{Key: lines + "_1"}},
		stage.Cue{At: max(end, lit+1), Act: stage.ShowCard},
		stage.Cue{At: max(end, lit+1), Act: stage.Say{Key: lines + "_2", Kept: true}})
}

func (v *view) Station() stage.Station {
	switch v.round.Phase.Mode {
	case game.AtTitle:
		return v.templeStation(-13 + 3*screens.Sway(v.host, v.now*0.15))
	case game.Over:
		return v.templeStation(-16 + 3*screens.Sway(v.host, v.now*0.15))
	default:
		return v.chaseStation()
	}
}

// chaseStation holds her, all three lanes and the head of the stair.
func (v *view) chaseStation() stage.Station {
	subject := vec{v.cameraX, v.cameraY + 2.85, v.at(v.along+0.6, 0)[2]}
	station := stage.Station{Subject: subject, Half: vec{2.15, 3.35, 0}, Pitch: 14, FOV: 64}
	if !v.host.Options().ReducedMotion {
		since := v.now - v.stumbledAt
		station.Subject[0] += 0.07 * scene.Sin(since*40) * scene.Ramp(since, 0.3, 0)
		station.Half[1] += 0.3 * v.rush
		station.FOV += 4 * v.rush
	}
	return station
}

func (v *view) altarStation(yaw float32) stage.Station {
	return stage.Station{Subject: v.altar().Add(scene.Rise(1.35)), Half: vec{2.5, 2.3, 1}, Yaw: yaw, Pitch: 19, FOV: 50}
}

func (v *view) templeStation(yaw float32) stage.Station {
	return stage.Station{Subject: v.altar().Add(vec{0, 5.2, -2}), Half: vec{4.5, 7.8, 0}, Yaw: yaw, Pitch: -4, FOV: 62}
}
