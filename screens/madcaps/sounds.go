package madcaps

import (
	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// The beats' sounds.
const (
	altarFire stage.Sound = "altar"
	taperFire stage.Sound = "taper"
)

var (
	// A lyre's scale on D, with the flattened second and the major third.
	lyre  = [...]float64{74, 75, 78, 79, 81, 82, 86}
	music = sound.Music{
		Chords: [][]float64{{38, 54, 57, 62}, {39, 55, 58, 63}, {38, 54, 57, 62}, {36, 55, 60, 63}},
		Pulse:  0.155, Wind: 0.6, Crickets: 0.4, Drum: 1,
	}
)

// sounds makes each event heard.
type sounds struct {
	screens.Sounds
	view *view
}

func panOf(lane int) float64 { return 0.6 * float64(lane-rules.Lanes/2) }

func (s sounds) react(event game.Event) {
	captions := &s.view.words.Sounds
	switch e := event.(type) {
	case rules.Veered:
		s.Play("", []sound.Layer{{Source: s.Hiss(1500, 700, 1.5, 0.18), Level: 0.09, Attack: 0.02, Pan: panOf(e.Lane)}})
	case rules.Jumped:
		s.Play("", []sound.Layer{{Source: s.Hiss(500, 1500, 2, 0.3), Level: 0.11, Attack: 0.03}})
	case rules.Landed:
		s.Play("", s.Knock(sound.Stone, 150, 0.13, 0, 0))
	case rules.Dared:
		s.Play(captions.Dare, s.Tune(sound.Handbell, 0.8, 0.16, 0.04, lyre[min(e.Chain, len(lyre))-1]))
	case rules.GaugeFilled:
		s.Play(captions.Ready, sound.Delayed(0.1, s.Tune(sound.Handbell, 1.2, 0.15, 0.06, 81, 86, 90)))
	case rules.Dashed:
		s.Play(captions.Dash, []sound.Layer{{Source: s.Hiss(200, 1400, 1.1, 3.4), Level: 0.34, Attack: 0.1}})
	case rules.Stumbled:
		s.hit(s.view.round.Stair.Things[e.Thing].Kind)
	case rules.Scattered:
		s.hit(rules.Jars)
	case rules.Fed:
		s.Play(captions.Feed, s.Tune(sound.Harp, 0.7, 0.13, 0.05, 69, 74), []sound.Layer{{Source: s.Hiss(2600, 4200, 1.2, 0.5), Level: 0.06, Attack: 0.03}})
	case rules.EmberLow, rules.WentOut:
		s.Play(captions.Low, s.Tune(sound.Harp, 0.8, 0.2, 0.16, 63, 62, 57), []sound.Layer{{Source: s.Hiss(2400, 500, 2, 0.9), Level: 0.08, Attack: 0.05}})
	case rules.FlightBegun:
		s.Play("", s.Tune(sound.Bell, 2.4, 0.2, 0, 62))
	case night.FirstLightCame:
		s.Play(captions.FirstLight, s.Blast(57, 0.4, 0.2, 0), sound.Delayed(0.32, s.Blast(62, 1.3, 0.22, 0)))
	case game.Lost:
		s.Play("", s.Tune(sound.Harp, 2, 0.3, 0.22, 70, 69, 66, 63, 62))
	case stage.Sound:
		s.cue(e)
	}
}

func (s sounds) hit(kind rules.Kind) {
	captions, thud := &s.view.words.Sounds, s.Knock(sound.Stone, 95, 0.4, 0, 0)
	switch kind {
	case rules.Jars, rules.Rolling:
		s.Play(captions.Smash, thud, s.Clatter(6, 900, 0.11, 0.035))
	case rules.Spout:
		s.Play(captions.Splash, thud, []sound.Layer{{Source: s.Hiss(4200, 1800, 1, 1), Level: 0.2, Attack: 0.01}})
	default:
		s.Play(captions.Stumble, thud, s.Knock(sound.Stone, 130, 0.2, 0.16, 0))
	}
}

func (s sounds) footfall() {
	s.Play("", []sound.Layer{{Source: s.Hiss(900, 400, 1.2, 0.07), Level: 0.07, Pan: panOf(s.view.round.Lane) / 2}})
}

// warn sounds what is on the move, from its lane.
func (s sounds) warn(thing rules.Thing) {
	captions, pan := &s.view.words.Sounds, panOf(thing.Lane)
	switch thing.Kind {
	case rules.Spout:
		s.Play(captions.Spout, []sound.Layer{{Source: s.Hiss(600, 2600, 2.5, 2.2), Level: 0.09, Attack: 0.6, Pan: pan}})
	case rules.Gust:
		s.Play(captions.Gust, []sound.Layer{{Source: s.Hiss(350, 900, 5, 2.6), Level: 0.12, Attack: 0.8, Pan: pan}})
	case rules.Ibex:
		s.Play(captions.Ibex, s.Ratchet(7, 0.9, 0.09, pan))
	case rules.Rolling:
		s.Play(captions.Rolling, []sound.Layer{{Source: s.Hiss(130, 190, 2, 2.4), Level: 0.14, Attack: 0.9, Pan: pan}})
	default:
	}
}

func (s sounds) cue(name stage.Sound) {
	if captions := &s.view.words.Sounds; name == altarFire {
		s.Play(captions.Altar, s.Tune(sound.Harp, 3, 0.17, 0.07, 50, 57, 62, 66, 69, 74, 78), []sound.Layer{{Source: s.Hiss(160, 700, 1, 3), Level: 0.4, Attack: 0.12}})
	} else {
		s.Play(captions.Taper, []sound.Layer{{Source: s.Hiss(400, 900, 1.2, 1.2), Level: 0.14, Attack: 0.1}})
	}
}
