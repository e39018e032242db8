package main

import (
	"fmt"

	"firstlight/app"
	"firstlight/tools/headless"
	"firstlight/tools/traced"
)

const (
	mostShelfLater = 100
	// Two ticks this many milliseconds apart have had a frame dropped between them.
	droppedFrame = 33
)

// timeShelf times the shelf's first frame, and the changes between it and each title.
func (r *rig) timeShelf() {
	var floor, shelf samples
	for range 5 {
		bare := r.launchFloor()
		r.end(bare)
		m := r.launch()
		r.end(m)
		floor, shelf = append(floor, bare.firstFrame), append(shelf, m.firstFrame)
	}
	later := shelf.millis(0.5) - floor.millis(0.5)
	fmt.Printf("The shelf at %s: first frame %+.0f ms on the floor's %.0f%s\n",
		headless.Name(r.shape), later, floor.millis(0.5), r.mark(later <= mostShelfLater))

	m := r.launch()
	defer r.end(m)
	_, err := r.display.Focus("First Light")
	r.note(err)
	m.read(2)
	fmt.Printf("  %-9s longest frame %d ms\n", "at rest", r.longestAfter(m, "Shift_L"))
	for _, entry := range app.Games() {
		there, back := r.longestAfter(m, "Return"), r.longestAfter(m, "Escape")
		fmt.Printf("  %-9s longest frame %d ms to its title, and %d back%s\n", entry.ID, there, back, r.mark(max(there, back) < droppedFrame))
		m.xdotool("key", "Tab")
	}
}

// longestAfter presses a key at the start of one of the trace's seconds, and returns that second's longest frame.
func (r *rig) longestAfter(m *meter, key string) int {
	m.read(0)
	m.xdotool("key", key)
	second, err := m.program.Await(traced.Patience, "frames")
	r.note(err)
	return second.Longest
}
