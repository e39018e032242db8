// Bench measures the painter beside Go's 2D libraries, the work of a frame, the mixer, and the real
// window and page beside bare ones. Everything compared is timed in the same run, in turns. It fails if a
// target is missed.
//
//	go run ./tools/bench [GAME...] [--only PART,...] [--shape WxH,...] [--seed N] [--profile FILE]
package main

import (
	"log"
	"os"
	"runtime/pprof"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/spf13/pflag"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/headless"
)

var allShapes = []fyne.Size{{Width: 360, Height: 700}, {Width: 1280, Height: 720}, {Width: width, Height: height}}

func main() {
	number := pflag.Uint64("seed", uint64(time.Now().YearDay()), "the night to measure; it changes daily, so nothing is tuned to one")
	all := []string{"outlines", "scrolling", "painter", "chores", "mixer", "frames", "shelf", "window", "beats", "browser"}
	parts := pflag.StringSlice("only", all, "the parts to run")
	sizes := pflag.StringSlice("shape", []string{"360x700", "1280x720", "1920x1080"}, "the sizes to run")
	profile := pflag.String("profile", "", "write a processor profile of this process to a file")
	pflag.Parse()
	seed := game.Seed(*number)
	shapes := slices.DeleteFunc(allShapes, func(shape fyne.Size) bool { return !slices.Contains(*sizes, headless.Name(shape)) })
	entries := slices.DeleteFunc(slices.Clone(app.Games()), func(e app.Entry) bool { return pflag.NArg() > 0 && !slices.Contains(pflag.Args(), e.ID) })
	if len(shapes) == 0 || len(entries) == 0 {
		log.Fatalf("bench: name some of %s, and of the sizes in --help", app.Games())
	}

	var v verdict
	run := func(part string, work func() error) {
		if slices.Contains(*parts, part) {
			v.note(work())
		}
	}
	v.note(profiled(*profile, func() error {
		run("outlines", compareOutlines)
		run("scrolling", timeScrolling)
		for _, entry := range entries {
			run("painter", func() error { return comparePainters(entry.ID, seed) })
			run("chores", func() error { return timeJobs(entry, seed) })
			run("mixer", func() error { return timeMixing(entry.ID, seed) })
			run("frames", func() error { return timeFrames(entry.ID, shapes, seed) })
		}
		return nil
	}))
	if slices.Contains(*parts, "window") || slices.Contains(*parts, "shelf") {
		v.note(timeWindows(entries, shapes, seed, *parts))
	}
	run("browser", func() error { return timeBrowser(entries, seed) })
	if v.err != nil {
		log.Fatal("bench: ", v.err)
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
