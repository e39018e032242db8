package betocsin

import (
	"math"
	"slices"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// Everything is tuned to D, the great bell's note.
const (
	greatBell  = 62
	watchBell  = 69
	pealStarts = 74
)

// The beats' sounds.
const (
	winch   stage.Sound = "winch"
	setDown stage.Sound = "set_down"
	rounds  stage.Sound = "rounds"
)

var (
	major = [...]float64{0, 2, 4, 5, 7, 9, 11}
	// The home chord has no third, so that it sits under both a bell's minor one and the peal's major.
	music = sound.Music{
		Chords: [][]float64{{38, 50, 57, 64}, {43, 50, 59, 62}, {47, 54, 59, 62}, {45, 52, 57, 62}},
		Pulse:  0.36, Wind: 0.8, Crickets: 1,
	}
)

// sounds makes each event heard.
type sounds struct {
	screens.Sounds
	view *view
}

func (s sounds) react(event game.Event) {
	captions := &s.view.words.Sounds
	switch e := event.(type) {
	case rules.Dropped:
		s.Play("", []sound.Layer{{Source: s.Hiss(2300, 800, 2.5, 0.22), Level: 0.1, Attack: 0.012}}, s.Knock(sound.Wood, 520, 0.08, 0, 0))
	case rules.Seated:
		s.seat(e)
	case rules.Shed:
		s.shed(e)
	case rules.WatchOpened:
		stroke := sound.Tone{Pitch: s.Near(sound.Note(watchBell), 0.002), Partials: sound.Bell, Seconds: 4}
		s.Play(captions.Watch, []sound.Layer{{Source: stroke, Level: s.Near(0.7, 0.08), Pan: -0.45}})
	case rules.Rang:
		s.Play(captions.Bell, s.stroke(e.Quality), s.Wings(1.8, 0.11))
	case game.Lost:
		if e.Cause == rules.Fell {
			s.collapse()
		} else {
			s.sunrise()
		}
	case stage.Sound:
		s.cue(e)
	}
}

func handbell(step int, level, delay, pan float64) []sound.Layer {
	note := pealStarts + 12*float64(step/len(major)) + major[step%len(major)]
	return []sound.Layer{{Source: sound.Tone{Pitch: sound.Note(note), Partials: sound.Handbell, Seconds: 1.9}, Level: level, Delay: delay, Pan: pan}}
}

// pealStep is the note for a run of perfect seats. It climbs an octave and a half, and then
// rings changes on the top notes.
func pealStep(streak int) int {
	const top = 11
	if streak <= top {
		return streak - 1
	}
	return [...]int{11, 9, 11, 14}[(streak-top-1)%4]
}

func (s sounds) seat(e rules.Seated) {
	// A smaller stone knocks higher.
	thud := s.Knock(sound.Stone, 92+130/math.Max(e.A*e.B, 0.9), 0.42, 0, 0)
	r := s.view.round
	crane := s.Ratchet(4, 0.3, 0.035, math.Copysign(0.5, r.Crane.Offset.Metres()*float64(axes[rules.AxisOf(r.Course())][0])))
	crane = sound.Delayed(0.1, crane)
	if !e.Perfect {
		s.Play(s.view.words.Sounds.Thud, thud, crane)
		return
	}
	s.Play(s.view.words.Sounds.Chime, thud, crane, handbell(pealStep(r.Streak), 0.34, 0.01, 0))
}

func (s sounds) shed(e rules.Shed) {
	pan := math.Copysign(0.55, e.Miss*float64(axes[e.Axis][0]))
	size := min(math.Abs(e.Miss), 1.5)
	lands := math.Sqrt(2 * float64(heightOf(e.Course-1)) / gravity)
	s.Play(s.view.words.Sounds.Crack,
		s.Knock(sound.Stone, 620, 0.2, 0.01, pan),
		[]sound.Layer{{Source: s.Hiss(2600, 900, 1, 0.5), Level: 0.05 + 0.05*size, Delay: 0.02, Pan: pan}},
		s.Knock(sound.Stone, 105, 0.07+0.1*size, lands, pan))
}

func (s sounds) collapse() {
	layers := []sound.Layer{
		{Source: s.Hiss(190, 60, 1, 4.2), Level: 0.55, Attack: 0.3},
		{Source: s.Hiss(1500, 350, 0.8, 3.4), Level: 0.13, Attack: 0.4},
	}
	s.Play(s.view.words.Sounds.Collapse, layers, sound.Delayed(0.12, s.Clatter(8+3*s.view.toppled, 210, 0.2, 0.095)))
}

// sunrise is a falling phrase, and the birds who beat the bell to it.
func (s sounds) sunrise() {
	layers := s.Tune(sound.Harp, 3, 0.24, 0.26, 69, 65, 62, 57)
	for bird := range 4 {
		layers = append(layers, s.Birdsong(0.035, 0.7*float64(bird))...)
	}
	s.Play(s.view.words.Sounds.Sunrise, layers)
}

// stroke is the great bell. A poor ring is quieter, shorter and has less of the bright partials.
func (s sounds) stroke(quality float64) []sound.Layer {
	partials := slices.Clone(sound.Bell)
	for i := range partials {
		partials[i].Level *= math.Pow(max(partials[i].Ratio, 1), 0.9*(quality-1))
	}
	return []sound.Layer{
		{Source: sound.Tone{Pitch: sound.Note(greatBell), Partials: partials, Seconds: 5 + 9*quality}, Level: 0.55 + 0.45*quality},
		{Source: s.Hiss(2400, 1200, 1.5, 0.08), Level: 0.16},
	}
}

// creak marks each top of the bell's swing.
func (s sounds) creak(side float64) {
	s.Play("", s.Ratchet(3, 0.07, 0.07, 0.6*side), []sound.Layer{{Source: s.Hiss(260, 420, 2, 0.9), Level: 0.1, Attack: 0.4, Delay: 0.1}})
}

// hurry marks each of the night's last seconds.
func (s sounds) hurry(left int) {
	s.Play(s.view.words.Sounds.Hurry, s.Knock(sound.Wood, 1100-35*float64(left), 0.09, 0, 0))
}

func (s sounds) cue(name stage.Sound) {
	switch name {
	case winch:
		s.Play(s.view.words.Sounds.Winch, s.Ratchet(16, 1.15, 0.11, 0.3))
	case setDown:
		s.Play("", s.Knock(sound.Wood, 135, 0.4, 0, 0))
	case rounds:
		// The town's other bells answer, from the highest down.
		var layers []sound.Layer
		for i := range 16 {
			layers = append(layers, handbell(7-i%8, 0.13, 0.2*float64(i)+0.2*float64(i/8), s.Anywhere())...)
		}
		s.Play(s.view.words.Sounds.Peal, layers)
	}
}
