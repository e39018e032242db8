package app_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/tools/headless"
)

const inputsInAVisit, visitsInALaunch, launchesInABatch = 500, 10, 4

// playing is a sound device with a goroutine of its own, as a real one has.
type playing struct {
	headless.Tape
	t *testing.T
}

func (p *playing) Play(stream io.Reader) {
	var running sync.WaitGroup
	p.t.Cleanup(running.Wait)
	running.Go(func() {
		for buffer := make([]byte, 2048); p.t.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			_, _ = stream.Read(buffer)
		}
	})
}

// Fyne's test driver never frees a widget, so each batch of a long soak has a process of its own.
func TestSoakInRandomInput(t *testing.T) {
	batches := counted(1, 1_000_000/(inputsInAVisit*visitsInALaunch*launchesInABatch))
	if batch, err := strconv.Atoi(os.Getenv("FIRSTLIGHT_SOAK_BATCH")); err == nil || batches == 1 {
		soak(t, game.Seed(batch*launchesInABatch))
		return
	}
	for batch := range batches {
		t.Run(fmt.Sprint("batch ", batch), func(t *testing.T) {
			t.Parallel()
			child := exec.Command(os.Args[0], "-test.run=^TestSoakInRandomInput$", "-test.v")
			child.Env = append(os.Environ(), fmt.Sprint("FIRSTLIGHT_SOAK_BATCH=", batch))
			out, err := child.CombinedOutput()
			if t.Log(string(out)); err != nil {
				t.Error(err)
			}
		})
	}
}

// soak starts with no saves, and each later launch takes up what the last one left.
func soak(t *testing.T, first game.Seed) {
	hushLog(t)
	data, reached := t.TempDir(), map[string]int{}
	for seed := first; seed < first+launchesInABatch; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m, config := monkey{random: seed.Stream("monkey"), pads: pads{}}, configFor("", seed, desktop)
			config.Data, config.Pads, config.Speaker, config.Speech = data, m.pads.read, &playing{t: t}, &listener{}
			// Random input seldom wins, so some launches have a modelled player at the controls too.
			if seed%3 == 2 {
				config.Pilot = headless.Pilot(game.Expert, seed)
			}
			// Decoding the voices would be half of the soak's time.
			if seed != first {
				config.Voices = fstest.MapFS{}
			}
			m.Driver = start(t, config)
			if told := notices(m.Driver); len(told) > 0 {
				t.Fatalf("the launch was told %q", told)
			}
			for _, visit := range m.random.Perm(visitsInALaunch) {
				if !m.goHome() {
					t.Fatalf("no way to the shelf from %v, card %q, with %+v", m.Phase(), card(m.Driver), m.Options())
				}
				m.visit(games[visit%len(games)].ID)
				for range inputsInAVisit {
					m.act()
				}
			}
			for _, e := range headless.Heard[trace.PhaseEntered](m.Driver) {
				reached[e.Game+"/"+e.Phase]++
			}
		})
	}
	t.Log("phases entered:", reached)
	for _, entry := range games {
		if reached[entry.ID+"/paused"] == 0 {
			t.Errorf("%s was never played", entry.ID)
		}
	}
}
