// Bench measures the painter beside Go's 2D libraries, the cost of a whole frame, and the mixer.
// Everything compared is timed in the same run, in turns. It fails if a target is missed.
//
//	go run ./tools/bench [GAME...] [--seed N] [--profile FILE]
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"firstlight/app"
	"firstlight/game"
)

func main() {
	seed := pflag.Uint64("seed", uint64(time.Now().YearDay()), "the night to measure; it changes daily, so nothing is tuned to one")
	profile := pflag.String("profile", "", "write a processor profile of the whole frames to this file")
	pflag.Parse()

	var err error
	for _, entry := range app.Games {
		if pflag.NArg() > 0 && !slices.Contains(pflag.Args(), entry.ID) {
			continue
		}
		fmt.Printf("%s, seed %d\n", entry.ID, *seed)
		err = errors.Join(err, comparePainters(entry.ID, game.Seed(*seed)))
		err = errors.Join(err, timeChores(entry, game.Seed(*seed)))
		err = errors.Join(err, timeMixing(entry.ID, game.Seed(*seed)))
		err = errors.Join(err, profiled(*profile, func() error { return timeFrames(entry.ID, game.Seed(*seed)) }))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func profiled(path string, work func() error) error {
	if path == "" {
		return work()
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	defer pprof.StopCPUProfile()
	return work()
}

// samples are timings of one thing.
type samples []time.Duration

func (s *samples) time(work func()) {
	start := time.Now()
	work()
	*s = append(*s, time.Since(start))
}

// millis returns a quantile in milliseconds.
func (s samples) millis(quantile float64) float64 {
	sorted := slices.Sorted(slices.Values(s))
	return sorted[int(quantile*float64(len(sorted)-1))].Seconds() * 1000
}
