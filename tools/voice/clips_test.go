package main

import (
	"io/fs"
	"slices"
	"testing"

	"firstlight/app"
	"firstlight/app/audio"
	"firstlight/app/content"
	"firstlight/assets"
	"firstlight/screens/sound"
)

// pitchOf is the median, over the stretches that are clearly voiced, of the period at which
// the wave best repeats. It looks from 50 to 400 Hz, so half and double speed both show.
func pitchOf(clip audio.Clip) float64 {
	const window, stride, rate = 1800, 4, int(sound.Rate)
	var pitches []float64
	for at := 0; at+window+rate/50 < len(clip); at += window {
		product := func(lag int) (sum float32) {
			for i := at; i < at+window; i += stride {
				sum += clip[i] * clip[i+lag]
			}
			return sum
		}
		best, bestLag := 0.6*product(0)+0.01, 0
		for lag := rate / 400; lag < rate/50; lag++ {
			// A longer period must be clearly better, since any multiple repeats too.
			if sum := product(lag); sum > best && (bestLag == 0 || lag < bestLag*3/2 || sum > best*1.2) {
				best, bestLag = sum, lag
			}
		}
		if bestLag > 0 {
			pitches = append(pitches, float64(rate)/float64(bestLag))
		}
	}
	if len(pitches) == 0 {
		return 0
	}
	slices.Sort(pitches)
	return pitches[len(pitches)/2]
}

func TestEveryLineHasAClipOfTheRightPitchAndLength(t *testing.T) {
	for _, entry := range app.Games() {
		loaded, err := entry.Load(new(content.Library))
		if err != nil {
			t.Fatal(err)
		}
		script := loaded.Script
		for key, line := range script {
			clip, err := audio.Decode(assets.Voices, audio.ClipPath(entry.ID, key, line))
			if err != nil {
				t.Errorf("%v: run go run ./tools/voice", err)
				continue
			}
			part, pitch := cast[line.Speaker], pitchOf(clip)
			t.Logf("%s: %.0f Hz, %.2f s of %.2f", key, pitch, clip.Seconds(), line.Seconds())
			if pitch < part.lowest || pitch > part.highest || clip.Seconds() > line.Seconds() || clip.Seconds() < 0.55*line.Seconds() {
				t.Errorf("%s is at %.0f Hz and lasts %.2f s, for %.2f s of reading", key, pitch, clip.Seconds(), line.Seconds())
			}
		}
		if clips, _ := fs.Glob(assets.Voices, "voice/"+entry.ID+"/*"); len(clips) != len(script) {
			t.Errorf("%s has %d clips for %d lines", entry.ID, len(clips), len(script))
		}
	}
}
