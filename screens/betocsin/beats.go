package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

func (v *view) Beat(name string) (stage.Beat, bool) {
	switch name {
	case "opening":
		// Endless is for those who have heard it all, and has no sunrise to speak of.
		if v.round.Endless {
			break
		}
		return v.opening(), true
	case "hoist":
		return v.hoist(), true
	case "won":
		// The bell has the night to itself before anyone speaks.
		const speak = 2.4
		line := v.wonLine()
		answer := stage.Cue{At: speak + v.words.Script[line].Seconds() - 0.2, Act: rounds}
		return v.ending(name, line, speak, v.pullBack(1.1, 3.2), answer), true
	case "lost_fell":
		return v.ending(name, name, 1.6, v.pullBack(0, 1.5)), true
	case "lost_sunrise":
		return v.ending(name, name, 1.1, v.pullBack(0, 2.8)), true
	}
	return stage.Beat{}, false
}

// hoistPause is the gap before the hoist's line.
const hoistPause = 0.5

func (w *words) hoistEnd() float64 {
	return max(hoistSeconds+0.3, hoistPause+w.Script["hoist"].Seconds())
}

// opening looks at the tower that is to be, while night falls, then comes down to the work.
func (v *view) opening() stage.Beat {
	plan := v.wholeTower(heightOf(v.round.Tuning.Courses)+belfryHeight, 14)
	return screens.OpeningBeat(v.words.Script, false, plan, screens.FlyTo(v.workStation()))
}

func (v *view) hoist() stage.Beat {
	const closeIn = 1.5
	end := v.words.hoistEnd()
	wide := stage.Station{Subject: v.top().Add(vec{1.6, 4, 0}), Half: vec{5.6, 7, 2}, Yaw: -20, Pitch: 9, FOV: 50}
	cues := []stage.Cue{
		{At: 0, Act: stage.Move{To: wide, Seconds: 1.4}},
		{At: hoistPause, Act: stage.Say{Key: "hoist"}},
		{At: end - closeIn, Act: stage.Move{To: v.bellStation(), Seconds: closeIn}},
	}
	for load := range lifts {
		cues = append(cues, stage.Cue{At: liftSeconds * (float64(load) + 0.08), Act: winch}, stage.Cue{At: liftSeconds * (float64(load) + 0.95), Act: setDown})
	}
	return stage.NewBeat("hoist", append(cues, stage.Cue{At: end, Act: stage.Release})...)
}

// ending pulls back over the whole tower, and lets the Warden have the last word.
func (v *view) ending(name, line string, speak float64, cues ...stage.Cue) stage.Beat {
	return stage.NewBeat(name, append(cues, screens.LastWord(v.words.Script, speak, line)...)...)
}

func (v *view) pullBack(at, seconds float64) stage.Cue {
	return stage.Cue{At: at, Act: stage.Move{To: v.endStation(), Seconds: seconds}}
}

func (v *view) wonLine() string {
	switch quality := v.round.Quality; {
	case quality >= rules.TrueRing:
		return "won_true"
	case quality < faintRing:
		return "won_faint"
	}
	return "won"
}

func (v *view) Station() stage.Station {
	switch phase := v.round.Phase; {
	case phase == game.Title:
		return stage.Station{
			Subject: vec{-1.2, plinthHeight + 1.4, 0}, Half: vec{6.6, 7, 2},
			Yaw: -7 + 4*screens.Sway(v.ctx, v.Now*0.17), Pitch: 11, FOV: 48,
		}
	case phase.Mode == game.Over:
		return v.endStation()
	case v.round.Built():
		return v.bellStation()
	}
	return v.workStation()
}

// workStation holds the whole slide in frame, along both axes.
func (v *view) workStation() stage.Station {
	tuning := &v.round.Tuning
	reach := float32(tuning.Reach+tuning.FullEdge) * axes[rules.U][0]
	return stage.Station{Subject: v.summit.Add(scene.Rise(1.9)), Half: vec{reach, 5.2, 2.4}, Pitch: 13.5, FOV: 48}
}

func (v *view) bellStation() stage.Station {
	return stage.Station{Subject: v.top().Add(scene.Rise(3.7)), Half: vec{2.3, 4.7, 2.3}, Yaw: -47, Pitch: 6, FOV: 46}
}

func (v *view) endStation() stage.Station {
	height := heightOf(len(v.round.Tower)) + craneHeight
	if v.round.Built() || v.round.Cause == rules.Sunrise {
		height = heightOf(v.round.Tuning.Courses) + belfryHeight
	}
	return v.wholeTower(height, -13+5*screens.Sway(v.ctx, max(v.Now-v.endedAt-4, 0)*0.15))
}

func (v *view) wholeTower(height, yaw float32) stage.Station {
	return stage.Station{Subject: scene.Rise(height * 0.52), Half: vec{7, height * 0.55, 2}, Yaw: yaw, Pitch: 13, FOV: 48}
}
