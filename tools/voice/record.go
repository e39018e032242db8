package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"firstlight/game/stage"
	"firstlight/screens/sound"
)

// part is how one speaker is voiced.
type part struct {
	// voice is one of flite's.
	voice string
	// treatment is the sox effects that put the voice in its world, and tail the seconds that they add.
	treatment string
	tail      float64
	// The voice's pitch lies between these, in hertz.
	lowest, highest float64
}

// level evens out the loudness of every voice.
const level = " compand 0.004,0.12 -60,-60,-32,-19,0,-8 -3 -90 0.004 "

var cast = map[string]part{
	// A calm announcement, through a small loudspeaker.
	"The tram": {
		voice:     "slt",
		treatment: "highpass 160 lowpass 5200 equalizer 2000 1q 3" + level + "reverb 20 70 25 0 6 -6",
		tail:      0.1, lowest: 145, highest: 220,
	},
	// An old woman, through a long brass pipe.
	"The Keeper": {
		voice:     "slt",
		treatment: "pitch -160 highpass 260 lowpass 3600 equalizer 900 2q 5 equalizer 2100 2q 4 equalizer 1400 4q 4" + level + "reverb 35 40 8 0 4 -4",
		tail:      0.08, lowest: 130, highest: 205,
	},
	// A clear voice, carrying down a stone court.
	"The priestess": {
		voice:     "slt",
		treatment: "pitch 40 highpass 110 equalizer 3000 1q 3" + level + "reverb 45 40 70 0 22 -5",
		tail:      0.2, lowest: 150, highest: 230,
	},
	// An unhurried old man, in the same court.
	"Wahab'il": {
		voice:     "awb",
		treatment: "pitch -140 highpass 70 equalizer 2400 1q 3" + level + "reverb 30 50 60 0 16 -6",
		tail:      0.16, lowest: 85, highest: 150,
	},
	// A rasp, on the wind.
	"The Old Crow": {
		voice:     "slt",
		treatment: "pitch -330 highpass 170 overdrive 9 tremolo 46 48 equalizer 1500 1.5q 5 lowpass 5200" + level + "reverb 18 60 60 0 30 -9",
		tail:      0.12, lowest: 115, highest: 190,
	},
	// An old man, calling across the square from the mast.
	"The Warden": {
		voice:     "rms",
		treatment: "pitch -90 highpass 70 equalizer 180 1q 2 equalizer 2600 1q 4" + level + "reverb 30 60 45 0 14 -5",
		tail:      0.16, lowest: 75, highest: 125,
	},
}

const (
	// lead lets the other channels duck before the first word.
	lead = 0.05
	// A line that must be hurried more than this to fit its reading time should be rewritten.
	mostHurry = 1.25
)

func record(line stage.Line, path string) error {
	part, cast := cast[line.Speaker]
	if !cast {
		return fmt.Errorf("nobody is cast as %q", line.Speaker)
	}
	scratch, err := os.MkdirTemp("", "voice")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	raw, trimmed, treated := filepath.Join(scratch, "raw.wav"), filepath.Join(scratch, "trimmed.wav"), filepath.Join(scratch, "treated.wav")

	var studio studio
	studio.run("flite", "-voice", part.voice, "-t", line.Text, "-o", raw)
	studio.sox(raw, trimmed, "%[1]s reverse %[1]s reverse", "silence 1 0.01 0.3% fade h 0.012")
	spoken, _ := strconv.ParseFloat(studio.run("sox", "--info", "-D", trimmed), 64)
	hurry := max(spoken/(line.Seconds()-lead-part.tail-0.08), 1)
	if hurry > mostHurry {
		return fmt.Errorf("%q takes %.1f s to say and %.1f s to read", line.Text, spoken, line.Seconds())
	}
	studio.sox(trimmed, treated, "gain -9 rate %d tempo -s %.3f pad %g %g %s fade h 0.01 -0 0.1 gain -n -4 channels 2",
		sound.Rate, hurry, lead, part.tail, part.treatment)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	studio.run("oggenc", "--quiet", "--quality", "2", "--serial", "1", "--artist", "synthetic speech", "-o", path, treated)
	return studio.err
}

// studio runs programs until one fails.
type studio struct{ err error }

func (s *studio) run(program string, args ...string) string {
	if s.err != nil {
		return ""
	}
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		s.err = fmt.Errorf("%s: %w %s", program, err, out)
	}
	return strings.TrimSpace(string(out))
}

// sox runs with -R, so that the same line always gives the same file.
func (s *studio) sox(from, to, effects string, values ...any) {
	s.run("sox", append([]string{"-R", from, to}, strings.Fields(fmt.Sprintf(effects, values...))...)...)
}
