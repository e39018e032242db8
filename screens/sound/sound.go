// Package sound synthesises effects and music as beep streamers. A sound is data: layers of
// ringing tones, filtered noise and chirps. Times are in seconds and pitches in hertz.
package sound

import (
	"math"

	"github.com/faiface/beep"
)

// Rate is the sample rate of everything.
const Rate beep.SampleRate = 44100

// Every layer starts and stops over at least this long, so that none can click.
const leastAttack, leastRelease = 0.002, 0.02

// Effect is one sound of a game.
type Effect struct {
	// Caption tells the sound to those who cannot hear it. One that tells nothing has none.
	Caption string
	Layers  []Layer
	// Dry keeps it out of the hall, whose echoes would blur a rhythm.
	Dry bool
}

// Layer is a source, placed in time and between the ears.
type Layer struct {
	Source Source
	Level  float64
	// Delay comes before the layer. It fades in over Attack, and out over the last Release.
	Delay, Attack, Release float64
	// Pan runs from -1 on the left to 1 on the right.
	Pan float64
}

// Delayed puts layers off by some seconds, and returns them.
func Delayed(seconds float64, layers []Layer) []Layer {
	for i := range layers {
		layers[i].Delay += seconds
	}
	return layers
}

// Source is a [Tone], a [Noise] or a [Chirp].
type Source interface {
	start() generator
	seconds() float64
}

// generator fills a block with the next samples.
type generator func(block []float64)

// blockSize is short enough for an envelope or a sweep to be worked out once a block.
const blockSize = 64

func samples(seconds float64) int { return int(seconds * float64(Rate)) }

// Note returns the pitch of a MIDI note. Middle C is 60.
func Note(number float64) float64 {
	const concertA, concertPitch = 69, 440
	return concertPitch * math.Exp2((number-concertA)/octave)
}

// Streamer starts the layer.
func (l Layer) Streamer() beep.Streamer {
	pan := min(max(l.Pan, -1), 1)
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return &layerStream{
		generate: l.Source.start(),
		at:       -samples(l.Delay),
		length:   samples(l.Source.seconds()),
		attack:   float64(samples(max(l.Attack, leastAttack))),
		release:  float64(samples(max(l.Release, leastRelease))),
		left:     left * l.Level,
		right:    right * l.Level,
	}
}

type layerStream struct {
	generate        generator
	at, length      int
	attack, release float64
	left, right     float64
	block           [blockSize]float64
}

func (s *layerStream) Stream(out [][2]float64) (n int, ok bool) {
	if s.at < 0 {
		n = min(-s.at, len(out))
		clear(out[:n])
		s.at += n
	}
	for n < len(out) && s.at < s.length {
		block := s.block[:min(blockSize, len(out)-n, s.length-s.at)]
		s.generate(block)
		gain := s.envelope(s.at)
		slope := (s.envelope(s.at+len(block)) - gain) / float64(len(block))
		for i, sample := range block {
			out[n+i] = [2]float64{sample * gain * s.left, sample * gain * s.right}
			gain += slope
		}
		n += len(block)
		s.at += len(block)
	}
	return n, n > 0
}

func (s *layerStream) envelope(at int) float64 {
	t := min(float64(at)/s.attack, float64(s.length-at)/s.release, 1)
	return t * t * (3 - 2*t)
}

func (*layerStream) Err() error { return nil }
