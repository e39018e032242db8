package helsinki

import (
	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// The beats' sounds.
const (
	tramBell     stage.Sound = "tram"
	weddingBells stage.Sound = "bells"
	lullaby      stage.Sound = "lullaby"
	horn         stage.Sound = "horn"
)

var (
	music      = sound.Music{Chords: [][]float64{{41, 53, 57, 60}, {38, 53, 57, 62}, {46, 53, 58, 62}, {48, 55, 60, 64}}, Pulse: 0.3, Wind: 0.5}
	pentatonic = [...]float64{65, 67, 69, 72, 74, 77, 79, 81, 84, 86}
)

// sounds makes each event heard.
type sounds struct {
	screens.Sounds
	view *view
}

func (s sounds) click() { s.Play("", s.Ratchet(1, 0, 0.14, 0.4)) }

func (s sounds) react(event game.Event) {
	r, captions := s.view.round, &s.view.words.Sounds
	switch e := event.(type) {
	case rules.TurnBegan:
		if r.Seats[e.Player].Computer == "" {
			s.react(tramBell)
		}
	case rules.SpinResult:
		s.Play(captions.Wheel, s.Tune(sound.Handbell, 0.9, 0.16, 0, pentatonic[e.Value-1]))
	case rules.MoveStep:
		// Each step of a walk is a note higher.
		s.Play("", s.Knock(sound.Wood, sound.Note(pentatonic[max(r.Pips-r.StepsLeft-1, 0)]), 0.16, 0, 0))
	case rules.Paid:
		if e.Reason == rules.ForPayday {
			s.Play(captions.Coins, s.Tune(sound.Handbell, 0.4, 0.12, 0.055, 96, 100, 103, 108))
		} else if e.Amount < 0 && e.Player == r.Current {
			s.Play(captions.Paid, s.Tune(sound.Harp, 0.5, 0.14, 0.09, 60, 55))
		}
	case rules.Drew:
		s.Play("", []sound.Layer{{Source: s.Hiss(1500, 4200, 1.2, 0.24), Level: 0.11, Attack: 0.05}})
	case rules.Chose:
		if tune := map[rules.Luck][]float64{rules.Lucky: {72, 77, 81, 84}, rules.Unlucky: {69, 65, 62}}[e.Luck]; tune != nil {
			s.Play("", s.Tune(sound.Harp, 1, 0.2, 0.11, tune...))
		}
	case stage.Sound:
		s.cue(e)
	}
}

func (s sounds) cue(name stage.Sound) {
	captions := &s.view.words.Sounds
	switch name {
	case tramBell:
		s.Play(captions.Tram, s.Tune(sound.Bell, 0.9, 0.2, 0.14, 86, 86))
	case weddingBells:
		s.Play(captions.Bells, s.Tune(sound.Bell, 3, 0.34, 0.2, 77, 76, 74, 72, 70, 69, 67, 65))
	case lullaby:
		s.Play(captions.Lullaby, s.Tune(sound.Handbell, 1.4, 0.2, 0.22, 84, 81, 81, 82, 79, 79, 77))
	case horn:
		s.Play(captions.Horn, s.Blast(41, 1.5, 0.6, 0))
	}
}
