package audio

import (
	"github.com/faiface/beep"

	"firstlight/screens/sound"
)

// fader is a gain that glides, since a step in gain is heard as a click.
type fader struct{ gain float64 }

// apply scales frames, moving towards a gain at a rate that crosses the whole range in the given seconds.
func (f *fader) apply(frames [][2]float64, target, seconds float64) {
	step := 1 / (seconds * float64(sound.Rate))
	for i := range frames {
		switch {
		case f.gain < target:
			f.gain = min(f.gain+step, target)
		case f.gain > target:
			f.gain = max(f.gain-step, target)
		}
		frames[i][0] *= f.gain
		frames[i][1] *= f.gain
	}
}

// track is a line or a piece of music, which fades whenever it is started, held or ended.
type track struct {
	source             beep.Streamer
	fadeSeconds        float64
	fader              fader
	held, ending, done bool
}

func (t *track) sounding() bool { return !t.held && !t.done }

func (t *track) Stream(frames [][2]float64) (n int, ok bool) {
	target := 1.0
	if t.held || t.ending {
		target = 0
		if t.fader.gain == 0 {
			clear(frames)
			return len(frames), !t.ending
		}
	}
	n, ok = t.source.Stream(frames)
	t.fader.apply(frames[:n], target, t.fadeSeconds)
	t.done = !ok
	return n, ok
}

func (*track) Err() error { return nil }
