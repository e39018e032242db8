package screens

import (
	"fmt"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The moments of dawn that every tale's sky shows outside play.
const (
	// Dusk is the title's, which looks as this moment of dawn does.
	Dusk = 0.66
	// Morning has the sun clear of the horizon.
	Morning = 1.08
)

// Never is the time of something that has not happened.
const Never = float32(1e9)

// Ending is an end card as a text file has it.
type Ending struct {
	Title string
	Note  Phrase
}

// Metres is a length as a world has it.
func Metres(length game.Length) float32 { return float32(length.Metres()) }

// EaseDawn moves a sky towards the time that it should show: briskly in play, and slowly in a beat.
func EaseDawn(shown, wanted float32, phase game.Phase, seconds float32) float32 {
	rate := float32(2.5)
	if phase.Mode == game.Staging || phase.Mode == game.Over {
		rate = 0.7
	}
	return scene.Lerp(shown, wanted, scene.Approach(rate, seconds))
}

// Sway is the slow drift of a camera at rest, from -1 to 1.
func Sway(host Host, angle float32) float32 {
	if host.Options().ReducedMotion {
		return 0
	}
	return scene.Sin(angle)
}

// Pick chooses a colour by noise.
func Pick(colours []paint.Colour, id, salt int) paint.Colour {
	return colours[int(scene.Noise(id, salt)*float32(len(colours)))]
}

// TimeLeft is what a dawn rail says of a night.
func TimeLeft(words *Words, left game.Steps, still bool) string {
	if still {
		return words.Night.Still
	}
	return words.Night.ToSunrise.Fill(Blanks{"time": Minutes(left)})
}

// PaceMarker is the share of a night at which the best round reached a stage, or -1 if it never did.
func PaceMarker(best game.Result, stage int, night game.Steps) float32 {
	if stage >= len(best.Pace) {
		return -1
	}
	return float32(best.Pace[stage]) / float32(night)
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
	return []stage.Cue{{At: at, Act: stage.Say{Key: key, Kept: true}}, {At: at + script[key].Seconds(), Act: stage.ShowCard}}
}

// OpeningRehearsal is the way to a tale's opening.
func OpeningRehearsal(deal func(game.Seed) game.Round) Rehearsal {
	return Rehearsal{Beat: "opening", Pose: func(seed game.Seed) (game.Round, game.Input) {
		return deal(seed), game.Input{Requests: []game.Request{game.Start}}
	}}
}

// CheckTale checks a tale's script, and that its opening ends before the time-out.
func CheckTale(script stage.Script) game.Faults {
	faults, longer := script.Check(), "opening_1"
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
