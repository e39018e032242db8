package crowfeet

import (
	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// The beats' sounds.
const (
	caws  stage.Sound = "caws"
	wings stage.Sound = "wings"
)

var (
	// Each landing plays a note of this scale, higher as she climbs.
	scale = [...]float64{64, 67, 69, 71, 74}
	music = sound.Music{
		Chords: [][]float64{{40, 52, 59, 62}, {36, 55, 59, 64}, {43, 55, 59, 62}, {38, 54, 57, 64}},
		Pulse:  0.42, Wind: 1, Surf: 1,
	}
)

// sounds makes each event heard.
type sounds struct {
	screens.Sounds
	view *view
}

func (s sounds) react(event game.Event) {
	captions, pan := &s.view.words.Sounds, float64(s.view.x)/6
	hiss := func(from, to, focus, seconds, level float64) []sound.Layer {
		return []sound.Layer{{Source: s.Hiss(from, to, focus, seconds), Level: level, Attack: seconds / 8, Pan: pan}}
	}
	switch e := event.(type) {
	case rules.Crouched:
		s.Play("", hiss(1400, 2200, 2, 0.16, 0.05))
	case rules.Shuffled:
		s.Play("", s.Ratchet(2, 0.08, 0.07, pan))
	case rules.Hopped:
		s.Play("", hiss(500, 1000+1200*e.Power, 2, 0.3, 0.13), []sound.Layer{{Source: sound.Chirp{From: 260, To: 380 + 260*e.Power, Seconds: 0.1}, Level: 0.09, Pan: pan}})
	case rules.Landed:
		s.land(e, pan)
	case rules.Fluttered:
		s.Play(captions.Flutter, s.Wings(0.55, 0.3))
	case rules.Bounced:
		s.Play(captions.Bounce, s.Knock(sound.Stone, 170, 0.26, 0, pan))
	case rules.Ate:
		s.Play(captions.Eat, s.Knock(sound.Wood, 900, 0.14, 0.08, pan), sound.Delayed(0.16, s.Tune(sound.Harp, 0.8, 0.16, 0.07, 76, 79, 83)))
	case rules.Crumbled:
		s.Play(captions.Crumble, hiss(2400, 600, 1, 0.9, 0.14), s.Clatter(6, 520, 0.1, 0.09))
	case rules.Shoved:
		s.Play(captions.Shove, s.Knock(sound.Wood, 190, 0.3, 0, pan), s.Wings(0.4, 0.2))
	case rules.Hungry:
		s.Play(captions.Hungry, hiss(150, 85, 6, 1.1, 0.3))
	case game.Lost:
		if sigh := s.Tune(sound.Harp, 2.2, 0.3, 0.24, 71, 67, 64, 59); e.Cause == rules.Drowned {
			s.Play(captions.Splash, hiss(2600, 500, 0.9, 1.2, 0.4), sound.Delayed(0.4, sigh))
		} else {
			s.Play("", sigh)
		}
	case stage.Sound:
		s.cue(e)
	}
}

func (s sounds) land(e rules.Landed, pan float64) {
	captions, caption := &s.view.words.Sounds, ""
	layers := s.Knock(sound.Stone, 330-25*min(e.Fell, 8), 0.17+0.03*min(e.Fell, 8), 0, pan)
	if step := int(e.Height / float64(s.view.top) * 12); e.Fell == 0 {
		layers = append(layers, s.Tune(sound.Harp, 0.9, 0.1, 0, scale[(step+e.Ledge%2)%len(scale)]+12*float64((step+e.Ledge%2)/len(scale)))...)
	}
	switch s.view.round.Cliff[e.Ledge].Surface {
	case rules.Weed:
		caption, layers = captions.Weed, append(layers, sound.Layer{Source: s.Hiss(1800, 500, 5, 0.4), Level: 0.14, Attack: 0.03, Pan: pan})
	case rules.Shale:
		caption, layers = captions.Crack, append(layers, s.Ratchet(9, s.view.round.Tuning.ShaleHolds*0.6, 0.07, pan)...)
	default:
	}
	s.Play(caption, layers)
}

func (s sounds) shriek() { s.Play(s.view.words.Sounds.Gull, s.Gull(0.09, 0)) }

// gust sounds from the side that the wind will come from.
func (s sounds) gust(toward rules.Side) {
	s.Play(s.view.words.Sounds.Gust, []sound.Layer{{Source: s.Hiss(380, 1000, 3, 4.5), Level: 0.4, Attack: 1.2, Pan: -0.6 * float64(toward)}})
}

func (s sounds) cue(name stage.Sound) {
	var layers []sound.Layer
	for crow := range 5 {
		// A caw is a rasp over a falling note.
		pitch, delay, pan := s.Near(520, 0.15), s.Near(0.05+0.17*float64(crow), 0.3), s.Anywhere()
		for harmonic := 1.0; harmonic <= 3; harmonic++ {
			layers = append(layers, sound.Layer{Source: sound.Chirp{From: pitch * harmonic, To: pitch * harmonic * 0.8, Seconds: 0.22}, Level: 0.05, Delay: delay, Pan: pan})
		}
		layers = append(layers, sound.Layer{Source: s.Hiss(1500, 1100, 4, 0.35), Level: 0.13, Delay: delay, Attack: 0.04, Pan: pan})
	}
	if name == wings {
		s.Play(s.view.words.Sounds.Wings, layers, s.Wings(2.2, 0.2))
	} else {
		s.Play(s.view.words.Sounds.Caws, layers)
	}
}
