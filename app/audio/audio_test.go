package audio_test

import (
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"firstlight/app/audio"
	"firstlight/game/stage"
	"firstlight/screens/sound"
)

func TestNothingGetsPastTheLimiter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var mixer audio.Mixer
		mixer.SetLevels(audio.Levels{Master: 1, Music: 1, Effects: 1, Voice: 1})
		var peak float64
		for range 4 {
			for range rapid.IntRange(3, 80).Draw(t, "bells") {
				mixer.Play(sound.Effect{Layers: []sound.Layer{{Source: sound.Tone{Pitch: 440, Partials: sound.Stone, Seconds: 0.2}, Level: 4}}})
			}
			// A device may ask for any number of frames.
			samples := make([]float32, 2*rapid.IntRange(1200, 3000).Draw(t, "frames"))
			if err := binary.Read(&mixer, binary.LittleEndian, samples); err != nil {
				t.Fatal(err)
			}
			for _, sample := range samples {
				peak = max(peak, math.Abs(float64(sample)))
			}
		}
		if !(peak > 0.7 && peak < 0.891) {
			t.Fatalf("the peak is %v", peak)
		}
	})
}

func TestOnlyADryEffectLeavesNoEcho(t *testing.T) {
	for _, dry := range []bool{false, true} {
		var mixer audio.Mixer
		mixer.SetLevels(audio.Levels{Master: 1, Effects: 1})
		// The delay lets the faders rise.
		mixer.Play(sound.Effect{Dry: dry, Layers: []sound.Layer{{Source: sound.Chirp{From: 1400, To: 1400, Seconds: 0.05}, Level: 0.3, Delay: 0.1}}})
		samples := make([]float32, sound.Rate)
		if err := binary.Read(&mixer, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		end := 2 * sound.Rate.N(180*time.Millisecond)
		if pip, echo := slices.Max(samples[:end]), slices.Max(samples[end:]); pip < 0.05 || (echo < 1e-6) != dry {
			t.Errorf("dry=%v: a pip of %v has an echo of %v", dry, pip, echo)
		}
	}
}

func TestAnEditedLineOrADamagedClipHasNoRecording(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	line := stage.Line{Text: "Hello."}
	files := fstest.MapFS{audio.ClipPath("game", "a", line): {Data: []byte("OggS, cut off")}}
	if found := audio.FindRecordings(files, "game", stage.Script{"a": {Text: "Hello!"}}); len(found) != 0 {
		t.Error("the edited line kept its clip")
	}
	if found := audio.FindRecordings(files, "game", stage.Script{"a": line}); len(found) != 1 || found["a"]() != nil {
		t.Error("the damaged clip was not found, or was played")
	}
}
