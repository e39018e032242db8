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
		for id := app.Games()[n%len(app.Games())].ID; p.last("focus").Line != id; p.await("focus") {
			p.key("Tab")
		}
		p.key("Return")
		p.await("card title")
		p.key("Escape")
		p.await("card shelf")
		p.await("focus")
	}
}

func (p *program) census() event {
	_, _ = fmt.Fprintln(p.Stdin, "census")
	return p.await("census")
}

// settledCensus waits for Fyne to let go of the old widgets. It sweeps its caches every ten
// seconds, and the first sweep may come too soon for the newest of them.
func (p *program) settledCensus() event {
	for range 14 {
		p.await("frames")
	}
	return p.census()
}

func TestSoakInChangesOfGameLeavesHeapAndGoroutinesFlat(t *testing.T) {
	// The tables of Fyne's caches never shrink, so each burst is the size of the one before the first census.
	const burst = 20
	t.Setenv("FYNE_CACHE", "1s")
	p, changes := launch(t, fakePads, "--size", "700x500"), gametest.Counted(burst, 200)
	p.changeGame(burst)
	before := p.settledCensus()
	var after event
	for range changes / burst {
		p.changeGame(burst)
		after = p.settledCensus()
	}
	t.Logf("over %d changes: %d KB to %d KB, and %d goroutines to %d", changes, before.Heap>>10, after.Heap>>10, before.Goroutines, after.Goroutines)
	// One view that was never let go would be more than this for each change.
	if after.Heap > before.Heap+1<<20 || after.Goroutines > before.Goroutines {
		t.Error("they grew")
	}
}

func TestWhatLeavesTheScreenKeepsNoPicturesInFynesCaches(t *testing.T) {
	const changes, mostEach = 10, 3 << 19
	p := launch(t, fakePads, "--size", "1280x720")
	p.changeGame(len(app.Games()))
	before := p.census()
	p.changeGame(changes)
	// A card's panel alone is more than this.
	each := (p.census().Heap - before.Heap) / changes
	if t.Logf("each change holds %d KB", each>>10); each > mostEach {
		t.Fail()
	}
}
