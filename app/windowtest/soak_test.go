//go:build linux

package windowtest

import (
	"fmt"
	"testing"

	"firstlight/app"
	"firstlight/game/gametest"
)

// changeGame opens each game in turn from the shelf, and goes back.
func (p *program) changeGame(times int) {
	for n := range times {
		for id := app.Games[n%len(app.Games)].ID; p.last("focus").Line != id; p.await("focus") {
			p.key("Tab")
		}
		p.key("Return")
		p.await("card title")
		p.key("Escape")
		p.await("card shelf")
		p.await("focus")
	}
}

// census waits until Fyne, which sweeps its caches every ten seconds, has let go of the old widgets.
func (p *program) census() event {
	for range 12 {
		p.await("frames")
	}
	_, _ = fmt.Fprintln(p.Stdin, "census")
	return p.await("census")
}

func TestSoakInChangesOfGameLeavesHeapAndGoroutinesFlat(t *testing.T) {
	t.Setenv("FYNE_CACHE", "1s")
	p, changes := launch(t, fakePads, "--size", "700x500"), gametest.Counted(20, 200)
	p.changeGame(2 * len(app.Games))
	before := p.census()
	p.changeGame(changes)
	after := p.census()
	t.Logf("over %d changes: %d KB to %d KB, and %d goroutines to %d", changes, before.Heap>>10, after.Heap>>10, before.Goroutines, after.Goroutines)
	// One view that was never let go would be more than this for each change.
	if after.Heap > before.Heap+1<<20 || after.Goroutines > before.Goroutines {
		t.Error("they grew")
	}
}
