package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/widgets/scene"
)

func (v *view) Beat(name string) (stage.Beat, bool) {
	switch name {
	case "opening":
		return v.opening(), true
	case "hoist":
		return v.hoist(), true
	case "won":
		return v.ending(name, v.wonLine(), stage.Cue{At: 1.1, Act: stage.Move{To: v.endStation(), Seconds: 2.8}}, 1.4), true
	case "lost_fell":
		return v.ending(name, name, stage.Cue{Act: stage.Move{To: v.endStation(), Seconds: 1.5}}, 1.2), true
	case "lost_sunrise":
		return v.ending(name, name, stage.Cue{Act: stage.Move{To: v.endStation(), Seconds: 2.8}}, 0.4), true
	}
	return stage.Beat{}, false
}

// opening looks at the tower that is to be, while night falls, then comes down to the work.
func (v *view) opening() stage.Beat {
	const pause = 0.2
	second := pause + v.words.Script["opening_1"].Seconds()
	end := second + v.words.Script["opening_2"].Seconds() + pause
	return stage.Beat{Name: "opening", Duration: end, Skippable: true, Cues: []stage.Cue{
		{At: 0, Act: stage.Move{To: v.wholeTower(heightOf(v.round.Tuning.Courses)+belfryHeight, 14), Seconds: second}},
		{At: pause, Act: stage.Say{Key: "opening_1"}},
		{At: second, Act: stage.Say{Key: "opening_2"}},
		{At: second + pause, Act: stage.Move{To: v.workStation(), Seconds: end - second - pause}},
		{At: end, Act: stage.Release},
	}}
}

func (v *view) hoist() stage.Beat {
	const closeIn = 1.5
	wide := stage.Station{Subject: v.top().Add(vec{1.6, 4, 0}), Half: vec{5.6, 7, 2}, Yaw: -20, Pitch: 9, FOV: 50}
	return stage.Beat{Name: "hoist", Duration: hoistSeconds + 0.3, Skippable: true, Cues: []stage.Cue{
		{At: 0, Act: stage.Move{To: wide, Seconds: 1.4}},
		{At: 0.5, Act: stage.Say{Key: "hoist"}},
		{At: hoistSeconds + 0.3 - closeIn, Act: stage.Move{To: v.bellStation(), Seconds: closeIn}},
		{At: hoistSeconds + 0.3, Act: stage.Release},
	}}
}

// ending pulls back over the whole tower, and lets the Warden have the last word.
func (v *view) ending(name, line string, pullBack stage.Cue, speak float64) stage.Beat {
	end := speak + v.words.Script[line].Seconds()
	return stage.Beat{Name: name, Duration: end, Skippable: true, Cues: []stage.Cue{
		pullBack,
		{At: speak, Act: stage.Say{Key: line}},
		{At: end, Act: stage.ShowCard},
	}}
}

func (v *view) wonLine() string {
	switch quality := v.round.Quality; {
	case quality >= trueRing:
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
			Yaw: -7 + 4*v.sway(v.now*0.17), Pitch: 11, FOV: 48,
		}
	case phase.Mode == game.Over:
		return v.endStation()
	case v.built():
		return v.bellStation()
	}
	return v.workStation()
}

// workStation holds the whole slide in frame, along both axes.
func (v *view) workStation() stage.Station {
	tuning := &v.round.Tuning
	reach := float32(tuning.Reach+tuning.FullEdge) * axes[rules.U][0]
	return stage.Station{Subject: v.summit.Add(up(1.9)), Half: vec{reach, 5.2, 2.4}, Pitch: 13.5, FOV: 48}
}

func (v *view) bellStation() stage.Station {
	return stage.Station{Subject: v.top().Add(up(3.7)), Half: vec{2.3, 4.7, 2.3}, Yaw: -47, Pitch: 6, FOV: 46}
}

func (v *view) endStation() stage.Station {
	height := heightOf(len(v.round.Tower)) + craneHeight
	if v.built() || v.round.Cause == rules.Sunrise {
		height = heightOf(v.round.Tuning.Courses) + belfryHeight
	}
	return v.wholeTower(height, -13+5*v.sway(max(v.now-v.endedAt-4, 0)*0.15))
}

func (v *view) wholeTower(height, yaw float32) stage.Station {
	return stage.Station{Subject: up(height * 0.52), Half: vec{7, height * 0.55, 2}, Yaw: yaw, Pitch: 13, FOV: 48}
}

// sway is the slow drift of a camera at rest.
func (v *view) sway(angle float32) float32 {
	if v.host.Options().ReducedMotion {
		return 0
	}
	return scene.Sin(angle)
}
