package screens

import (
	"fmt"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Ending is an end card as a text file has it.
type Ending struct {
	Title string
	Note  Phrase
}

// Metres is a length as a world has it.
func Metres(length game.Length) float32 { return float32(length.Metres()) }

// Sway is the slow drift of a camera at rest, from -1 to 1.
func Sway(ctx *Context, angle float32) float32 {
	if ctx.Options.ReducedMotion {
		return 0
	}
	return scene.Sin(angle)
}

// Pick chooses a colour by noise.
func Pick(colours []paint.Colour, id, salt int) paint.Colour {
	return colours[int(scene.Noise(id, salt)*float32(len(colours)))]
}

// OpeningPause is the gap before and after an opening's two lines.
const OpeningPause = 0.2

// OpeningTimes returns when a tale's second line starts, and when its opening ends.
func OpeningTimes(script stage.Script) (second, end float64) {
	second = OpeningPause + script["opening_1"].Seconds()
	return second, second + script["opening_2"].Seconds() + OpeningPause
}

// OpeningBeat says a tale's first line on the way to one station. The second has the cues that it
// is given, which are timed from its start and must leave the camera where play begins.
func OpeningBeat(script stage.Script, kept bool, first stage.Station, then func(seconds float64) []stage.Cue) stage.Beat {
	second, end := OpeningTimes(script)
	cues := then(end - second)
	for i := range cues {
		cues[i].At += second
	}
	return stage.NewBeat("opening", append(cues,
		stage.Cue{At: 0, Act: stage.Move{To: first, Seconds: second}},
		stage.Cue{At: OpeningPause, Act: stage.Say{Key: "opening_1", Kept: kept}},
		stage.Cue{At: second, Act: stage.Say{Key: "opening_2", Kept: kept}},
		stage.Cue{At: end, Act: stage.Release})...)
}

// FlyTo ends an opening with one move.
func FlyTo(station stage.Station) func(float64) []stage.Cue {
	return func(seconds float64) []stage.Cue {
		return []stage.Cue{{At: OpeningPause, Act: stage.Move{To: station, Seconds: seconds - OpeningPause}}}
	}
}

// LastWord says a line, even after a skip, and puts up the end card when it is over.
func LastWord(script stage.Script, at float64, key string) []stage.Cue {
	return []stage.Cue{
		{At: at, Act: stage.Say{Key: key, Kept: true}},
		{At: at + script[key].Seconds(), Act: stage.ShowCard},
	}
}

// OpeningRehearsal is the way to a tale's opening.
func OpeningRehearsal(deal func(game.Seed) game.Round) Rehearsal {
	return Rehearsal{Beat: "opening", Pose: func(seed game.Seed) (game.Round, game.Input) {
		return deal(seed), game.Input{Requests: []game.Request{game.Start}}
	}}
}

// CheckTale checks a tale's script, and that its opening ends before the time-out.
func CheckTale(script stage.Script) game.Faults {
	faults := script.Check()
	longer := "opening_1"
	if script["opening_2"].Seconds() > script[longer].Seconds() {
		longer = "opening_2"
	}
	_, end := OpeningTimes(script)
	CheckScene(&faults, "script."+longer, end, night.OpeningTimeout)
	return faults
}

// CheckScene faults a key if its scene would outlast a phase's time-out.
func CheckScene(faults *game.Faults, key string, seconds float64, timeout game.Steps) {
	faults.Require(seconds < timeout.Seconds(), key,
		fmt.Sprintf("makes its scene last %.1f s, and the limit is %v s: shorten it", seconds, timeout.Seconds()))
}
