package crowfeet

import (
	"math"
	"slices"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// In the seconds after a loss: when the murder takes off, how long the roost is shown for that,
// and when the Old Crow reaches her.
const murderLeaves, roostShown, oldCrowArrives = 1.7, 3.2, 2

const (
	lens = 34
	// pointsToAMetre is the scale of play, where the screen has room for it.
	pointsToAMetre = 62
	// She is kept this far below the middle of the frame, as a share of its half-height.
	headroom = 0.26
)

func (v *view) Beat(name string) (stage.Beat, bool) {
	script := v.words.Script
	say := func(at float64, key string) stage.Cue { return stage.Cue{At: at, Act: stage.Say{Key: key, Kept: true}} }
	move := func(at float64, to stage.Station, seconds float64) stage.Cue {
		return stage.Cue{At: at, Act: stage.Move{To: to, Seconds: seconds}}
	}
	switch name {
	case "opening":
		return screens.OpeningBeat(script, true, v.roostStation(0), screens.FlyTo(v.playStation())), true
	case "firstLight":
		end := 1 + script["first_light"].Seconds()
		return stage.NewBeat(name, move(0, v.roostStation(0), 1.3), stage.Cue{At: 0.2, Act: caws}, say(1, "first_light"),
			move(end-0.4, v.playStation(), 1.1), stage.Cue{At: end + 0.7, Act: stage.Fade{}}), true
	case "won":
		second := 1.9 + script["won_1"].Seconds() + 0.2
		return stage.NewBeat(name, append(screens.LastWord(script, second, "won_2"), move(0, v.roostStation(1.3), 1.3), stage.Cue{At: 1.1, Act: caws}, say(1.9, "won_1"))...), true
	case "lost_sea", "lost_starved":
		return stage.NewBeat(name, append(screens.LastWord(script, oldCrowArrives, name), move(0, v.closeStation(), 1.4))...), true
	case "lost_late":
		return stage.NewBeat(name, slices.Concat(stage.Dissolve(0.5, v.roostStation(0)), stage.Dissolve(roostShown+0.5, v.closeStation()),
			[]stage.Cue{{At: murderLeaves, Act: wings}}, screens.LastWord(script, roostShown+oldCrowArrives, name))...), true
	}
	return stage.Beat{}, false
}

func (v *view) Station() stage.Station {
	switch r := v.round; {
	case r.Phase == game.Title, r.Won():
		station := v.roostStation(2)
		station.Yaw = -4 + 2*screens.Sway(v.ctx, v.Now*0.2)
		return station
	case r.Phase.Mode == game.Over:
		return v.closeStation()
	}
	return v.playStation()
}

// faceStation is a shot of the face, which never opens out as far as the rock's ends.
func faceStation(subject vec, halfHeight float32) stage.Station {
	return stage.Station{Subject: subject, Half: scene.Rise(halfHeight), MaxHalfW: shownHalfWidth, Pitch: 7, FOV: lens}
}

// playStation shows the climb from buttress to buttress, and more of what is above her than below.
func (v *view) playStation() stage.Station {
	screen, window := v.ctx.Screen, v.ctx.Window
	width, height := screen.Width*(window.Right-window.Left), screen.Height*(window.Bottom-window.Top)
	half := max(min(height/2/pointsToAMetre, 6.5), (screens.Metres(rules.HalfWidth)+0.15)*height/max(width, 1), 2.6)
	// The foot of the frame is not spent on empty sea.
	return faceStation(vec{0, max(v.eyeLevel+headroom*half, screens.Metres(v.round.Sea())+half*0.5), standOff}, half)
}

func (v *view) closeStation() stage.Station {
	at := v.feet()
	if r := v.round; r.Cause == rules.Late {
		at = middleOf(&r.Cliff[r.From])
	}
	return faceStation(vec{at[0] - 0.5*float32(math.Copysign(1, float64(at[0]))), at[1] + 0.6, standOff}, 3.2)
}

// roostStation holds the whole murder, and some metres of cliff under it.
func (v *view) roostStation(below float32) stage.Station {
	centre, half := v.roostSpan()
	return stage.Station{Subject: centre.Sub(scene.Rise(below / 2)), Half: half.Add(vec{0.3, below/2 + 0.5, 0}), Pitch: -2, FOV: lens}
}
