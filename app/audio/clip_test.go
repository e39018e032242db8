package audio

import (
	"math"
	"os"
	"strings"
	"testing"
)

// Each file is a quarter of a second of one note: sox -n -r RATE -c CHANNELS FILE synth 0.25 sine 440
func TestOnlyAStereoClipAtTheMixersRateIsDecoded(t *testing.T) {
	files := os.DirFS("testdata")
	if clip, err := Decode(files, "stereo.ogg"); err != nil || math.Abs(clip.Seconds()-0.25) > 0.001 {
		t.Errorf("the stereo clip lasts %v s: %v", clip.Seconds(), err)
	}
	for _, name := range []string{"mono.ogg", "half-rate.ogg"} {
		if clip, err := Decode(files, name); err == nil || !strings.Contains(err.Error(), name+": want stereo") {
			t.Errorf("%s lasts %v s: %v", name, clip.Seconds(), err)
		}
	}
}
