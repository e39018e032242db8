//go:build linux

package windowtest

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"firstlight/screens/sound"
)

// tapALSA makes ALSA's default device a pipe, and returns the end to listen at.
func tapALSA(t *testing.T) *os.File {
	folder := t.TempDir()
	pipe, config := filepath.Join(folder, "pipe"), filepath.Join(folder, "alsa.conf")
	text := fmt.Sprintf("pcm.default { type file; format raw; file %q; slave.pcm { type null } }\n", pipe)
	if err := syscall.Mkfifo(pipe, 0o600); err != nil || os.WriteFile(config, []byte(text), 0o600) != nil {
		t.Fatal("cannot make the pipe:", err)
	}
	t.Setenv("ALSA_CONFIG_PATH", config)
	// Opened for writing too, it neither waits for the program nor ends before it.
	listener, err := os.OpenFile(pipe, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

// listen drains the pipe in real time, as a sound card would, and returns the left channel.
func listen(pipe *os.File, length time.Duration) (left []float64) {
	block := make([][2]float32, 441)
	_ = pipe.SetReadDeadline(time.Now().Add(length + patience))
	for start := time.Now(); sound.Rate.D(len(left)) < length; time.Sleep(time.Until(start.Add(sound.Rate.D(len(left))))) {
		if binary.Read(pipe, binary.LittleEndian, block) != nil {
			break
		}
		for _, frame := range block {
			left = append(left, float64(frame[0]))
		}
	}
	return left
}

// strength is the amplitude of one pitch, in the half second where it is greatest.
func strength(wave []float64, pitch float64) (most float64) {
	const window = int(sound.Rate) / 2
	for ; len(wave) >= window; wave = wave[window/4:] {
		var across, along float64
		for i, sample := range wave[:window] {
			sin, cos := math.Sincos(2 * math.Pi * pitch * float64(i) / float64(sound.Rate))
			across, along = across+sample*sin, along+sample*cos
		}
		most = max(most, 2*math.Hypot(across, along)/float64(window))
	}
	return most
}

func TestTheBellReachesALSAAndARehearsalEndsByItself(t *testing.T) {
	desktop.path(t)
	pipe, heard := tapALSA(t), make(chan []float64)
	go func() { heard <- listen(pipe, 3*time.Second) }()
	p := launch(t, desktop, "betocsin", "--rehearse", "won", "--size", "700x400")

	// The bell's tierce is an F, which nothing else in the mix plays.
	wave, tierce := <-heard, sound.Note(62)*1.189
	if on, off := strength(wave, tierce), strength(wave, tierce*1.5); on < 0.05 || on < 5*off {
		t.Errorf("in %d frames the tierce is %.4f, against %.4f away from it", len(wave), on, off)
	}
	p.await("beat ")
	for e := range p.Events {
		p.Past = append(p.Past, e)
	}
	if p.Count("say") != 1 || p.Count("silent") != 0 {
		t.Errorf("the trace ends:\n%s", p.Past)
	}
}

// pace is the seconds that the rules take over one of the wall clock, from the time that courses take to fall.
func (p *program) pace(courses int) float64 {
	var falling time.Duration
	for range courses {
		dropped := p.await("drop").Arrived
		falling += p.await("seat").Arrived.Sub(dropped)
	}
	return shippedTuning(p.T).FallTime * float64(courses) / falling.Seconds()
}

func TestPlayKeepsItsPaceWhenTheDeviceFailsOrIsAbsent(t *testing.T) {
	desktop.path(t)
	args := []string{"betocsin", "--autoplay", "expert", "--seed", "5", "--size", "700x400"}
	check := func(t *testing.T, p *program) {
		p.last("silent")
		if pace := p.pace(2); math.Abs(pace-1) > 0.15 {
			t.Errorf("the game runs at %.2f of its pace", pace)
		}
	}
	t.Run("fails", func(t *testing.T) {
		pipe := tapALSA(t)
		go func() {
			listen(pipe, 1500*time.Millisecond)
			pipe.Close()
		}()
		check(t, launch(t, desktop, args...))
	})
	t.Run("absent", func(t *testing.T) {
		check(t, launch(t, desktop, args...))
	})
}
