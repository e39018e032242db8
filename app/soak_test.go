package app_test

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"firstlight/app"
	"firstlight/app/headless"
	"firstlight/game"
)

const inputsInAVisit, visitsInALaunch = 500, 10

// playing is a sound device with a goroutine of its own, as a real one has.
func playing(t *testing.T) func(io.Reader) func() error {
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	return func(stream io.Reader) func() error {
		running.Go(func() {
			for buffer := make([]byte, 2048); t.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
				_, _ = stream.Read(buffer)
			}
		})
		return func() error { return nil }
	}
}

// Every fourth launch starts with no saves, and the rest take up what the last one left.
func TestSoakInRandomInput(t *testing.T) {
	hushLog(t)
	var data string
	reached := map[string]int{}
	for seed := range game.Seed(counted(20_000, 1_000_000) / inputsInAVisit / visitsInALaunch) {
		if seed%4 == 0 {
			data = t.TempDir()
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m, config := monkey{random: seed.Stream("monkey"), pads: pads{}}, headless.Config("", seed, desktop)
			config.Data, config.Pads, config.Speaker, config.Speech = data, m.pads.read, playing(t), &listener{}
			// Random input seldom wins, so some launches have a modelled player at the controls too.
			if seed%3 == 2 {
				config.Pilot = headless.Pilot(game.Expert, seed)
			}
			m.Driver = start(t, config)
			if told := notices(m.Driver); len(told) > 0 {
				t.Fatalf("the launch was told %q", told)
			}
			for visit := range visitsInALaunch {
				if !m.goHome() {
					t.Fatalf("visit %d: no way to the shelf from %v, card %q, with %+v", visit, m.Phase(), card(m.Driver), m.Options())
				}
				m.visit()
				for range inputsInAVisit {
					m.act()
				}
			}
			for _, e := range headless.Heard[app.PhaseEntered](m.Driver) {
				reached[e.Game+" "+e.Phase]++
			}
		})
	}
	for _, phase := range slices.Sorted(maps.Keys(reached)) {
		t.Log(phase, reached[phase])
	}
	for _, entry := range app.Games {
		if reached[entry.ID+" paused"] == 0 {
			t.Errorf("%s was never played", entry.ID)
		}
	}
}
