package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/content"
	"firstlight/game"
	"firstlight/tools/headless"
	"firstlight/tools/xvfb"
)

// The targets, against the floor.
const (
	mostProcessor = 1.5
	mostLater     = 150 * time.Millisecond
	mostMemory    = 60
	mostIdleLoad  = 0.03
)

// rig runs the game and the floor in turns, at one size.
type rig struct {
	verdict
	display     *xvfb.Display
	folder      string
	shape       fyne.Size
	seed        game.Seed
	floor       reading
	floorFirst  time.Duration
	floorMemory float64
}

// timeWindows runs the real program under Xvfb.
func timeWindows(entries []app.Entry, shapes []fyne.Size, seed game.Seed, parts []string) error {
	folder, err := os.MkdirTemp("", "firstlight-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	r := rig{folder: folder, seed: seed}
	if err := errors.Join(xvfb.Build(r.path("game"), "migrated_fynedo", "firstlight"), xvfb.Build(r.path("floor"), "migrated_fynedo", "firstlight/tools/bench/floor")); err != nil {
		return err
	}
	if r.display, err = xvfb.Open(folder); err != nil {
		return err
	}
	defer r.display.Stop()
	// The first launch of each fills the caches of shaders and fonts.
	r.shape = shapes[0]
	r.end(r.launchFloor())
	r.end(r.launch())
	for _, r.shape = range shapes {
		if slices.Contains(parts, "shelf") {
			r.timeShelf()
		}
		if !slices.Contains(parts, "window") {
			continue
		}
		for _, entry := range entries {
			r.timeFloor()
			fmt.Printf("%s at %s, seed %d. The floor: %.1f ms a frame at %.0f a second, first frame %d ms, %.0f MB\n",
				entry.ID, headless.Name(r.shape), seed, r.floor.perFrame(), r.floor.perSecond(), r.floorFirst.Milliseconds(), r.floorMemory)
			r.timeCards(entry.ID)
			r.timePlay(entry.ID)
			if slices.Contains(parts, "beats") {
				r.timeBeats(entry)
			}
		}
	}
	return r.err
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) launchFloor() *meter { return launch(r.display, r.path("floor"), headless.Name(r.shape)) }

func (r *rig) launch(args ...string) *meter {
	r.note(os.RemoveAll(r.path("data")))
	return launch(r.display, r.path("game"), append(args, "--strict", "--trace", "-", "--data", r.path("data"), "--size", headless.Name(r.shape), "--seed", fmt.Sprint(r.seed))...)
}

func (r *rig) end(m *meter) (peak float64) {
	peak = m.stop()
	r.note(m.err)
	return peak
}

func (r *rig) timeFloor() {
	m := r.launchFloor()
	r.floor, r.floorFirst = m.read(3), m.firstFrame
	r.floorMemory = r.end(m)
}

func (r *rig) report(scene string, got reading) {
	ratio := got.perFrame() / r.floor.perFrame()
	fmt.Printf("  %-13s %5.1f ms  %4.2fx a frame, %4.2fx a second  %3.0f frames a second%s%s\n",
		scene, got.perFrame(), ratio, got.load()/r.floor.load(), got.perSecond(),
		r.mark(ratio <= mostProcessor), r.markAs(got.width == float64(r.shape.Width), "at lowered resolution"))
}

func (r *rig) reportIdle(scene string, got reading) {
	fmt.Printf("  %-13s %d frames, %.1f%% of a core%s\n", scene, got.frames, 100*got.load(), r.mark(got.frames == 0 && got.load() < mostIdleLoad))
}

func (r *rig) timeCards(id string) {
	m := r.launch(id)
	defer r.end(m)
	later := m.firstFrame - r.floorFirst
	fmt.Printf("  %-13s %+d ms%s\n", "first frame", later.Milliseconds(), r.mark(later <= mostLater))
	window, err := r.display.Focus("First Light")
	r.note(err)
	r.report("title card", m.read(2))
	// With the keyboard given to no window, the game is in the background.
	m.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus")
	r.reportIdle("background", m.read(2))
	m.xdotool("windowfocus", "--sync", window)
	// Enter gets through the title, any setup and the opening, and P pauses as soon as it can.
	for tries := 0; m.err == nil; tries++ {
		m.xdotool("key", "--delay", "100", "Return", "p")
		if _, err := m.program.Await(time.Second/2, "card pause"); err == nil {
			break
		} else if tries > 10 {
			m.err = err
		}
	}
	m.read(0)
	r.reportIdle("paused", m.read(2))
}

func (r *rig) timePlay(id string) {
	floor := r.launchFloor()
	defer r.end(floor)
	m := r.launch(id, "--autoplay", "expert")
	m.read(1)
	readings := readInTurns(8, floor, m)
	r.floor = readings[0]
	r.report("play", readings[1])
	more := r.end(m) - r.floorMemory
	fmt.Printf("  %-13s %+.0f MB%s\n", "peak memory", more, r.mark(more <= mostMemory))
}

func (r *rig) timeBeats(entry app.Entry) {
	loaded, err := entry.Load(new(content.Library))
	if r.note(err); err != nil {
		return
	}
	for _, rehearsal := range loaded.Rehearsals {
		m := r.launch(entry.ID, "--rehearse", rehearsal.Beat)
		r.report(rehearsal.Beat, m.read(1))
		r.end(m)
	}
}
