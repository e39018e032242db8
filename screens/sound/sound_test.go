package sound_test

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"github.com/faiface/beep"
	"pgregory.net/rapid"

	"firstlight/screens/sound"
)

func render(streamer beep.Streamer, seconds float64) (left []float64) {
	var frames [300][2]float64
	for len(left) < int(seconds*float64(sound.Rate)) {
		n, ok := streamer.Stream(frames[:])
		if !ok {
			break
		}
		for _, frame := range frames[:n] {
			left = append(left, frame[0])
		}
	}
	return left
}

// level is the strength of one pitch in a quarter of a second, in decibels.
func level(wave []float64, pitch, from float64) float64 {
	window := wave[int(from*float64(sound.Rate)):][:sound.Rate/4]
	var sum complex128
	for i, sample := range window {
		hann := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(window)))
		sum += cmplx.Rect(sample*hann, 2*math.Pi*pitch*float64(i)/float64(sound.Rate))
	}
	return 20 * math.Log10(cmplx.Abs(sum)/float64(len(window)))
}

func TestABellHasABellsPartialsAndTheHighestDieFirst(t *testing.T) {
	const prime = 300
	wave := render(sound.Layer{Source: sound.Tone{Pitch: prime, Partials: sound.Bell, Seconds: 12}, Level: 1}.Streamer(), 12)
	fall := map[string]float64{}
	for name, ratio := range map[string]float64{"hum": 0.5, "prime": 1, "tierce": 1.19, "quint": 1.5, "nominal": 2, "superquint": 3.01} {
		if over := level(wave, prime*ratio, 0) - level(wave, prime*(ratio+0.095), 0); over < 20 {
			t.Errorf("the %s is only %.0f dB over its surroundings", name, over)
		}
		fall[name] = level(wave, prime*ratio, 0) - level(wave, prime*ratio, 2)
	}
	if !(0 < fall["hum"] && fall["hum"] < fall["tierce"] && fall["tierce"] < fall["quint"] && fall["quint"] < fall["superquint"]) {
		t.Errorf("in two seconds the partials fall by %v dB", fall)
	}
}

func TestEveryLayerStartsAndEndsInSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pitch, seconds := rapid.Float64Range(30, 9000), rapid.Float64Range(0.03, 0.5).Draw(t, "seconds")
		source := rapid.SampledFrom([]sound.Source{
			sound.Tone{Pitch: pitch.Draw(t, "pitch"), Partials: sound.Bell, Seconds: seconds},
			sound.Noise{From: pitch.Draw(t, "from"), To: pitch.Draw(t, "to"), Focus: rapid.Float64Range(0, 12).Draw(t, "focus"), Seconds: seconds},
			sound.Chirp{From: pitch.Draw(t, "from"), To: pitch.Draw(t, "to"), Seconds: seconds},
		}).Draw(t, "source")
		delay := rapid.Float64Range(0, 0.1).Draw(t, "delay")
		wave := render(sound.Layer{Source: source, Level: 1, Delay: delay}.Streamer(), 9)
		if math.Abs(float64(len(wave))/float64(sound.Rate)-delay-seconds) > 0.001 || wave[int(delay*float64(sound.Rate))] != 0 || math.Abs(wave[len(wave)-1]) > 0.002 {
			t.Fatalf("%d samples, ending on %v", len(wave), wave[len(wave)-1])
		}
		for _, sample := range wave {
			if !(math.Abs(sample) < 3) {
				t.Fatalf("a sample is %v", sample)
			}
		}
	})
}

func TestTheBedBrightensTowardsDawn(t *testing.T) {
	brightness := func(dawn float64) float64 {
		bed := sound.NewMusicStream(sound.Music{Chords: [][]float64{{38, 50, 57, 64}}, Pulse: 0.36, Wind: 1, Crickets: 1}, rand.New(rand.NewPCG(1, 1)))
		bed.SetDawn(dawn)
		wave := render(bed, 30)
		var slopes, heights float64
		for i := 1; i < len(wave); i++ {
			slopes, heights = slopes+(wave[i]-wave[i-1])*(wave[i]-wave[i-1]), heights+wave[i]*wave[i]
		}
		return math.Sqrt(slopes/heights) * float64(sound.Rate) / (2 * math.Pi)
	}
	if night, dawn := brightness(0), brightness(1); dawn < 1.5*night {
		t.Errorf("its mean pitch is %.0f Hz at night and %.0f Hz at dawn", night, dawn)
	}
}
