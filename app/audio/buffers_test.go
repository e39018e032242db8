package audio

import (
	"testing"
	"time"

	"firstlight/screens/sound"
)

// backEnd is how one of oto 3.4's drivers takes frames from a player, as its source has it.
type backEnd struct {
	system, name string
	// pull is the frames of one pull, given the device buffer that was asked for, or 0.
	pull func(asked int) int
	// together is the most pulls that can come before the player is next filled.
	together int
}

func orDefault(usual int, ofAsked func(asked int) int) func(int) int {
	return func(asked int) int {
		if asked == 0 {
			return usual
		}
		return ofAsked(asked)
	}
}

var backEnds = []backEnd{
	{"linux", "ALSA", orDefault(1024, func(asked int) int { return asked / 2 }), 2},
	{"windows", "WASAPI", orDefault(sound.Rate.N(50*time.Millisecond), func(asked int) int { return asked }), 1},
	{"windows", "WinMM", orDefault(512, func(asked int) int { return asked }), 2},
	{"darwin", "AudioQueue", orDefault(1536, func(asked int) int { return asked / 4 }), 2},
	{"ios", "AudioQueue", orDefault(1536, func(asked int) int { return asked / 4 }), 2},
	// The phone chooses its own buffer. These are a quick one's and a slow one's.
	{"android", "Oboe, 384 frames", orDefault(3*384, func(asked int) int { return 3 * asked }), 2},
	{"android", "Oboe, 2048 frames", orDefault(3*2048, func(asked int) int { return 3 * asked }), 1},
}

// silence is the share of frames that oto would pad. It adds a whole buffer whenever the player has less than one.
func (b backEnd) silence(buffers Buffers) float64 {
	size, pull := sound.Rate.N(buffers.Player), b.pull(sound.Rate.N(buffers.Device))
	var held, pulled, padded int
	for range 1000 {
		if held < size {
			held += size
		}
		for range b.together {
			padded += max(pull-held, 0)
			held = max(held-pull, 0)
			pulled += pull
		}
	}
	return float64(padded) / float64(pulled)
}

func TestNoBackEndFindsThePlayerShort(t *testing.T) {
	for _, b := range backEnds {
		if share := b.silence(BuffersOn(b.system)); share > 0 {
			t.Errorf("%s, %s: %.0f%% is silence", b.system, b.name, 100*share)
		}
	}
}

func TestTheModelFindsTheGapsInBuffersThatAreTooShort(t *testing.T) {
	oboe := backEnds[len(backEnds)-1]
	if share := oboe.silence(Buffers{Device: 40 * time.Millisecond, Player: 80 * time.Millisecond}); share < 0.2 {
		t.Errorf("only %.0f%% is silence", 100*share)
	}
}
