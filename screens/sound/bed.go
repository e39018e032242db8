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

const pulsesInBar = 16

// Bed plays music without end. Towards dawn its chords open, the harp climbs and plays more,
// and the crickets give way to birds.
type Bed struct {
	music Music
	foley Foley
	// dawn is set on the UI goroutine and read on the sound device's.
	dawn  atomic.Uint64
	notes beep.Mixer
	pulse int
	wait  int
	// hand is the harp's string, counted up through the chord.
	hand int
}

// NewBed returns the music at nightfall.
func NewBed(music Music, random *rand.Rand) *Bed { return &Bed{music: music, foley: Foley{random}} }

// SetDawn sets the time of night, from 0 to 1.
func (b *Bed) SetDawn(dawn float64) { b.dawn.Store(math.Float64bits(min(max(dawn, 0), 1))) }

// Stream implements [beep.Streamer].
func (b *Bed) Stream(out [][2]float64) (n int, ok bool) {
	for b.wait < len(out) {
		for _, layer := range b.compose(math.Float64frombits(b.dawn.Load())) {
			layer.Delay += float64(b.wait) / float64(Rate)
			b.notes.Add(layer.Streamer())
		}
		b.pulse++
		b.wait += samples(b.music.Pulse)
	}
	b.wait -= len(out)
	return b.notes.Stream(out)
}

// Err implements [beep.Streamer].
func (*Bed) Err() error { return nil }

// compose returns what starts on this pulse.
func (b *Bed) compose(dawn float64) (layers []Layer) {
	f, bar := b.foley, b.music.Pulse*pulsesInBar
	chord := b.music.Chords[b.pulse/pulsesInBar%len(b.music.Chords)]
	if b.pulse%pulsesInBar == 0 {
		layers = append(b.pad(chord, bar, dawn),
			Layer{Source: f.Hiss(300, 520, 1.6, bar*2), Level: 0.09 * b.music.Wind, Attack: bar * 0.6, Pan: f.Anywhere()})
	}
	if pitch := [...]float64{92, 0, 0, 170, 92, 0, 170, 0}[b.pulse%8]; pitch > 0 && b.music.Drum > 0 {
		layers = append(layers, Layer{Source: Tone{f.Near(pitch, 0.02), Stone, 0.3}, Level: b.music.Drum * (0.07 + 0.07*dawn), Attack: 0.004})
	}
	if b.music.Surf > 0 && b.pulse%11 == 3 {
		layers = append(layers, Layer{Source: f.Hiss(420, 1300, 0.8, 8), Level: f.Near(0.16, 0.3) * b.music.Surf, Attack: 1.7, Pan: f.Anywhere() / 2})
	}
	if stressed := float64(1 - b.pulse%2); f.Float64() < 0.06+0.2*stressed+0.45*dawn {
		upper := chord[1:]
		b.hand = min(max(b.hand+f.IntN(5)-2, int(dawn*2)), len(upper)+int(dawn*float64(len(upper))))
		note := upper[b.hand%len(upper)] + 12*float64(1+b.hand/len(upper))
		layers = append(layers, Layer{Source: Tone{Note(note), Harp, 2.2}, Level: f.Near(0.04, 0.3), Attack: 0.006, Pan: f.Anywhere() / 2})
	}
	if f.Float64() < 0.25*b.music.Crickets*(1-1.5*dawn) {
		pitch, pan := f.Near(4300, 0.04), f.Anywhere()
		for i := range 3 {
			layers = append(layers, Layer{Source: Chirp{pitch, pitch, 0.035}, Level: 0.008, Delay: 0.055 * float64(i), Pan: pan})
		}
	}
	if f.Float64() < (dawn-0.62)*0.8 {
		layers = append(layers, f.Birdsong(0.011, f.Float64()*b.music.Pulse)...)
	}
	return layers
}

func (b *Bed) pad(chord []float64, bar, dawn float64) (layers []Layer) {
	// The partials outlast the bar several times over, so the chord holds instead of dying.
	partials := []Partial{{1, 0.5, 2}, {1.003, 0.25, 2}, {2, 0.07 + 0.2*dawn, 1.7}, {3.002, 0.015 + 0.12*dawn, 1.4}}
	for i, note := range chord {
		layers = append(layers, Layer{Source: Tone{Note(note), partials, bar * 1.45}, Level: 0.1, Attack: bar * 0.3, Pan: float64(i%3-1) * 0.4, Release: bar * 0.5})
	}
	return layers
}
