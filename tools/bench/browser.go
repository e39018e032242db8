package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing/fstest"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/chromium"
	"firstlight/tools/traced"
	"firstlight/tools/web/site"
)

const (
	leastPageRate = 55
	leastOfFloor  = 0.9
	mostDownload  = 13_000_000
	// The browser compiles the busiest code again in its first seconds.
	warmUpSeconds, countedSeconds = 4, 10
)

// barePage runs the floor as Fyne's own page would.
const barePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
	const go = new Go();
	go.argv = ["floor", "320x320"];
	WebAssembly.instantiateStreaming(fetch("floor.wasm"), go.importObject).then(made => go.run(made.instance));
</script>`

// gapCounter counts each chunk of sound that is late, or does not start where the last one ended.
const gapCounter = `{
	heard = {seconds: 0, gaps: 0};
	let ends;
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (at) {
		if (at < this.context.currentTime || Math.abs(at - (ends ?? at)) > 1e-6) heard.gaps++;
		heard.seconds += this.buffer.duration;
		ends = at + this.buffer.duration;
		start.call(this, at);
	};
}`

// pageRig runs pages in Chromium, one at a time.
type pageRig struct {
	verdict
	browser *chromium.Browser
	address string
	seed    game.Seed
}

// pageRun is one page's. After a failure it does nothing, and keeps the error.
type pageRun struct {
	*chromium.Tab
	err error
}

func timeBrowser(entries []app.Entry, seed game.Seed) error {
	served, download, err := buildPages()
	if err != nil {
		return err
	}
	server := httptest.NewServer(http.FileServerFS(served))
	defer server.Close()
	r := pageRig{address: server.URL, seed: seed}
	if r.browser, err = chromium.Launch(); err != nil {
		return err
	}
	defer r.browser.Stop()

	fmt.Printf("In Chromium, seed %d. Before the shelf shows it fetches %.1f MB%s\n", seed, float64(download)/1e6, r.mark(download <= mostDownload))
	for _, entry := range entries {
		r.timeGame(entry.ID)
	}
	return r.err
}

// buildPages also returns the size of all that the game needs before its first frame.
func buildPages() (served fstest.MapFS, download int, err error) {
	built, err := site.Build("firstlight")
	if err != nil {
		return nil, 0, err
	}
	files, filesErr := built.Files()
	floor, floorErr := site.Compile("build", "-tags", site.Tags, "-trimpath", "firstlight/tools/bench/floor")
	served = fstest.MapFS{
		"floor/index.html": {Data: []byte(barePage)}, "floor/floor.wasm": {Data: floor}, "floor/wasm_exec.js": {Data: built["wasm_exec.js"]},
	}
	for name, data := range files {
		served[name] = &fstest.MapFile{Data: data}
		if !strings.HasPrefix(name, "voices") {
			download += len(data)
		}
	}
	return served, download, errors.Join(filesErr, floorErr)
}

func (r *pageRig) timeGame(id string) {
	path := fmt.Sprintf("/?game=%s&autoplay=expert&strict&trace=-&seed=%d", id, r.seed)
	small, large := chromium.Screen{Width: 800, Height: 450, Scale: 1}, chromium.Screen{Width: 1280, Height: 720, Scale: 1}
	phone := chromium.Screen{Width: 390, Height: 780, Scale: 1, Touched: true}
	fmt.Println(id)

	run := r.open(path, small)
	rate, width := run.count(countedSeconds)
	fmt.Printf("  800x450              %2.0f a second, %4.0f across%s%s\n", rate, width,
		r.mark(rate >= leastPageRate), r.markAs(width == float64(small.Width), "at lowered resolution"))
	seconds, gaps := run.listen(time.Minute)
	fmt.Printf("  sound                %d gaps in %d s%s\n", gaps, seconds, r.mark(gaps == 0 && seconds >= 59))
	r.end(run)

	floor, _ := r.rateOf("/floor/", large, 1)
	rate, width = r.rateOf(path, large, 1)
	fmt.Printf("  1280x720             %2.0f a second, %4.0f across; a bare page makes %.0f%s\n", rate, width, floor, r.mark(rate >= leastOfFloor*floor))
	rate, width = r.rateOf(path, phone, 2)
	fmt.Printf("  390x780, half speed  %2.0f a second, %4.0f across%s\n", rate, width, r.mark(rate >= leastPageRate))
}

func (r *pageRig) rateOf(path string, screen chromium.Screen, slowedBy float64) (rate, width float64) {
	run := r.open(path, screen)
	defer r.end(run)
	if run.err == nil {
		run.err = proto.EmulationSetCPUThrottlingRate{Rate: slowedBy}.Call(run)
	}
	return run.count(countedSeconds)
}

// open presses a key, so that the sound is playing in all that is measured.
func (r *pageRig) open(path string, screen chromium.Screen) *pageRun {
	run := new(pageRun)
	if run.Tab, run.err = r.browser.NewTab(screen); run.err != nil {
		return run
	}
	_, err := run.EvalOnNewDocument(gapCounter)
	run.err = cmp.Or(err, run.Navigate(r.address+path))
	run.await("ready")
	run.err = cmp.Or(run.err, run.Keyboard.Type(input.KeyZ))
	run.count(warmUpSeconds)
	return run
}

func (r *pageRig) end(run *pageRun) {
	r.note(run.err)
	if run.Tab != nil {
		run.Stop()
	}
}

func (run *pageRun) await(description string) (e traced.Event) {
	if run.err == nil {
		e, run.err = run.Await(traced.Patience, description)
	}
	return e
}

// count returns the frames in a second, and the width of the narrowest.
func (run *pageRun) count(seconds int) (rate, width float64) {
	var frames int
	began := run.await("frames")
	last := began
	for range seconds {
		last = run.await("frames")
		frames, width = frames+last.Count, min(cmp.Or(width, last.Width), last.Width)
	}
	return float64(frames) / last.Arrived.Sub(began.Arrived).Seconds(), width
}

// listen waits until so much sound has been played, counting from the first.
func (run *pageRun) listen(length time.Duration) (seconds, gaps int) {
	for deadline := time.Now().Add(length); run.err == nil && seconds < int(length.Seconds()) && time.Now().Before(deadline); {
		run.count(4)
		heard, err := run.Eval("() => heard")
		if run.err = cmp.Or(run.err, err); err == nil {
			seconds, gaps = heard.Value.Get("seconds").Int(), heard.Value.Get("gaps").Int()
		}
	}
	return seconds, gaps
}
