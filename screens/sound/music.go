package sound

import (
	"math"
	"math/rand/v2"
	"sync/atomic"

	"github.com/faiface/beep"
)

// Music is a game's bed, as data. Notes are MIDI numbers.
type Music struct {
	// Chords follow each other round and round, a bar each. The first note is the bass.
	Chords [][]float64
	// Pulse is the seconds between the harp's chances to play. A bar has sixteen.
	Pulse float64
	// Wind, Crickets and Surf are levels from 0 to 1.
	Wind, Crickets, Surf float64
	// Drum is the level of a frame drum under it all.
	Drum float64
}

const (
	pulsesInBar = 16
	octave      = 12
	// Birds start to sing once the dawn is past this.
	firstBirds = 0.62
)

// drumPattern is the drum's pitch on each pulse, or 0 for a rest.
var drumPattern = [...]float64{92, 0, 0, 170, 92, 0, 170, 0}

// MusicStream plays music without end. Towards dawn its chords open, the harp climbs and plays more,
// and the crickets give way to birds.
type MusicStream struct {
	music Music
	foley Foley
	// dawn is set on the UI goroutine and read on the sound device's.
	dawn  atomic.Uint64
	notes beep.Mixer
	pulse int
	// untilPulse is in samples.
	untilPulse int
	// harpString is the last that was plucked, counted up through the chord.
	harpString int
}

// NewMusicStream returns the music at nightfall.
func NewMusicStream(music Music, random *rand.Rand) *MusicStream {
	return &MusicStream{music: music, foley: Foley{random}}
}

// SetDawn sets the time of night, from 0 to 1.
func (b *MusicStream) SetDawn(dawn float64) { b.dawn.Store(math.Float64bits(min(max(dawn, 0), 1))) }

// Stream implements [beep.Streamer].
func (b *MusicStream) Stream(out [][2]float64) (n int, ok bool) {
	for b.untilPulse < len(out) {
		for _, layer := range b.compose(math.Float64frombits(b.dawn.Load())) {
			layer.Delay += float64(b.untilPulse) / float64(Rate)
			b.notes.Add(layer.Streamer())
		}
		b.pulse++
		b.untilPulse += samples(b.music.Pulse)
	}
	b.untilPulse -= len(out)
	return b.notes.Stream(out)
}

// Err implements [beep.Streamer].
func (*MusicStream) Err() error { return nil }

// compose returns what starts on this pulse.
func (b *MusicStream) compose(dawn float64) (layers []Layer) {
	const wavePulses, firstWave = 11, 3
	f := b.foley
	bar := b.music.Pulse * pulsesInBar
	chord := b.music.Chords[b.pulse/pulsesInBar%len(b.music.Chords)]
	if b.pulse%pulsesInBar == 0 {
		layers = append(heldChord(chord, bar, dawn), b.wind(bar))
	}
	if pitch := drumPattern[b.pulse%len(drumPattern)]; pitch > 0 && b.music.Drum > 0 {
		layers = append(layers, b.drum(pitch, dawn))
	}
	if b.music.Surf > 0 && b.pulse%wavePulses == firstWave {
		layers = append(layers, b.wave())
	}
	stress := float64(1 - b.pulse%2)
	if f.Float64() < 0.06+0.2*stress+0.45*dawn {
		layers = append(layers, b.pluckHarp(chord[1:], dawn))
	}
	if f.Float64() < 0.25*b.music.Crickets*(1-1.5*dawn) {
		layers = b.appendCricket(layers)
	}
	if f.Float64() < (dawn-firstBirds)*0.8 {
		layers = append(layers, f.Birdsong(0.011, f.Float64()*b.music.Pulse)...)
	}
	return layers
}

func (b *MusicStream) wind(bar float64) Layer {
	return Layer{
		Source: b.foley.Hiss(300, 520, 1.6, bar*2),
		Level:  0.09 * b.music.Wind,
		Attack: bar * 0.6,
		Pan:    b.foley.Anywhere(),
	}
}

func (b *MusicStream) drum(pitch, dawn float64) Layer {
	return Layer{
		Source: Tone{Pitch: b.foley.Near(pitch, 0.02), Partials: Stone, Seconds: 0.3},
		Level:  b.music.Drum * (0.07 + 0.07*dawn),
		Attack: 0.004,
	}
}

func (b *MusicStream) wave() Layer {
	return Layer{
		Source: b.foley.Hiss(420, 1300, 0.8, 8),
		Level:  b.foley.Near(0.16, 0.3) * b.music.Surf,
		Attack: 1.7,
		Pan:    b.foley.Anywhere() / 2,
	}
}

// pluckHarp moves up to two strings either way, within a range that rises with the dawn.
func (b *MusicStream) pluckHarp(notes []float64, dawn float64) Layer {
	lowest := int(dawn * 2)
	highest := len(notes) + int(dawn*float64(len(notes)))
	step := b.foley.IntN(5) - 2
	b.harpString = min(max(b.harpString+step, lowest), highest)
	note := notes[b.harpString%len(notes)] + octave*float64(1+b.harpString/len(notes))
	return Layer{
		Source: Tone{Pitch: Note(note), Partials: Harp, Seconds: 2.2},
		Level:  b.foley.Near(0.04, 0.3),
		Attack: 0.006,
		Pan:    b.foley.Anywhere() / 2,
	}
}

func (b *MusicStream) appendCricket(layers []Layer) []Layer {
	pitch := b.foley.Near(4300, 0.04)
	pan := b.foley.Anywhere()
	for i := range 3 {
		layers = append(layers, Layer{
			Source: Chirp{From: pitch, To: pitch, Seconds: 0.035},
			Level:  0.008,
			Delay:  0.055 * float64(i),
			Pan:    pan,
		})
	}
	return layers
}

func heldChord(chord []float64, bar, dawn float64) (layers []Layer) {
	// The partials outlast the bar several times over, so the chord holds instead of dying.
	partials := []Partial{
		{Ratio: 1, Level: 0.5, Lasts: 2},
		{Ratio: 1.003, Level: 0.25, Lasts: 2},
		{Ratio: 2, Level: 0.07 + 0.2*dawn, Lasts: 1.7},
		{Ratio: 3.002, Level: 0.015 + 0.12*dawn, Lasts: 1.4},
	}
	for i, note := range chord {
		layers = append(layers, Layer{
			Source:  Tone{Pitch: Note(note), Partials: partials, Seconds: bar * 1.45},
			Level:   0.1,
			Attack:  bar * 0.3,
			Release: bar * 0.5,
			Pan:     float64(i%3-1) * 0.4,
		})
	}
	return layers
}
