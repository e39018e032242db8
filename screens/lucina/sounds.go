package lucina

import (
	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// The beats' sounds.
const (
	dawnCrest stage.Sound = "dawn_crest"
	relight   stage.Sound = "relight"
	nightEnds stage.Sound = "night_ends"
	horn      stage.Sound = "horn"
)

var (
	// The glass is tuned to a scale with no semitones, so any plates that ring together agree.
	scale = [...]float64{69, 71, 73, 76, 78, 81, 83, 85}
	music = sound.Music{
		Chords: [][]float64{{42, 54, 57, 64}, {38, 54, 57, 61}, {45, 52, 57, 61}, {40, 52, 59, 64}},
		Pulse:  0.56, Wind: 0.7, Surf: 0.7,
	}
)

// sounds makes each event heard.
type sounds struct {
	screens.Sounds
	view *view
}

func (s sounds) panOf(cell rules.Cell) float64 {
	return 1.4*float64(cell.X)/float64(s.view.round.Level.Width-1) - 0.7
}

func (s sounds) react(event game.Event) {
	captions := &s.view.words.Sounds
	switch e := event.(type) {
	case rules.LevelStarted:
		s.Play("", s.Ratchet(9, 0.55, 0.07, 0))
	case rules.RingMoved:
		s.Play("", []sound.Layer{{Source: sound.Tone{Pitch: 1100 - 90*float64(e.Y), Partials: sound.Wood, Seconds: 0.07}, Level: 0.1, Pan: s.panOf(e.Cell)}})
	case rules.Turned:
		s.Play("", s.Ratchet(3, 0.08, 0.09, s.panOf(e.Cell)), s.Knock(sound.Handbell, 1250, 0.06, 0.09, s.panOf(e.Cell)))
	case rules.Stuck:
		s.Play(captions.Stuck, []sound.Layer{{Source: s.Hiss(700, 520, 6, 0.3), Level: 0.16, Attack: 0.03, Pan: s.panOf(e.Cell)}})
	case rules.Exposed:
		s.Play(captions.Shutter, s.Knock(sound.Wood, 300, 0.3, 0, 0), s.Knock(sound.Wood, 240, 0.2, 0.62, 0),
			[]sound.Layer{{Source: s.Hiss(900, 3200, 3, 0.9), Level: 0.07, Attack: 0.15}})
	case rules.PlateFixed:
		note := scale[(e.X+2*e.Y)%5]
		s.Play(captions.Fixed, []sound.Layer{{Source: sound.Tone{Pitch: sound.Note(note + 12), Partials: sound.Glass, Seconds: 2.4}, Level: 0.2, Delay: 0.1 + 0.05*float64(e.X), Pan: s.panOf(e.Cell)}})
	case rules.TierFixed:
		tune := s.Tune(sound.Glass, 2.6, 0.15, 0.09, scale[:e.Tier+1]...)
		s.Play(captions.Tier, sound.Delayed(glassArrives-0.09*float64(e.Tier), tune))
	case rules.Refused:
		s.Play(captions.Refused, s.Knock(sound.Wood, 170, 0.24, 0, 0))
	case rules.DoseWarning:
		s.Play(captions.Warning, s.Knock(sound.Wood, 170, 0.28, 0, 0), s.Knock(sound.Wood, 150, 0.24, 0.11, 0))
	case rules.Undone:
		s.Play("", s.Tune(sound.Glass, 0.5, 0.09, 0.06, 81, 76, 69))
	case rules.Hint:
		s.Play("", s.Tune(sound.Harp, 0.9, 0.14, 0.1, 73, 78))
	case stage.Sound:
		s.cue(e)
	}
}

func (s sounds) cue(name stage.Sound) {
	captions := &s.view.words.Sounds
	switch name {
	case dawnCrest:
		s.Play(captions.Crest, s.Tune(sound.Harp, 2.5, 0.16, 0.16, 57, 64, 69, 73), s.Gull(0.05, 0.2), s.Gull(0.03, 1.3))
	case relight:
		s.Play(captions.Relight, s.Tune(sound.Glass, 5, 0.16, 0.07, 57, 64, 69, 73, 76, 81, 85), []sound.Layer{
			{Source: s.Hiss(140, 520, 1, 2.6), Level: 0.42, Attack: 0.18},
			{Source: sound.Tone{Pitch: sound.Note(45), Partials: sound.Harp, Seconds: 5}, Level: 0.35, Attack: 0.1},
		})
	case horn:
		s.Play(captions.Horn, s.Blast(52, 1.3, 0.2, 0.5))
	case nightEnds:
		s.Play(captions.NightEnds, s.Tune(sound.Glass, 3, 0.22, 0.3, 73, 69, 66, 61), []sound.Layer{{Source: s.Hiss(900, 160, 1.5, 3.5), Level: 0.2, Attack: 0.5}})
	}
}
