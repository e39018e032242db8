package browsertest

import (
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/tools/chromium"
	"firstlight/tools/traced"
)

const (
	built = "../../dist/web"
	// folder is where on its server the site lies.
	folder = "/some one/games/"
	// Loading takes a few seconds on an idle machine.
	loadPatience = 3 * traced.Patience
)

var (
	desktop = chromium.Screen{Width: 640, Height: 400, Scale: 1}
	phone   = chromium.Screen{Width: 390, Height: 780, Scale: 3, Touched: true}
)

func TestMain(m *testing.M) {
	if _, err := os.Stat(built); err != nil {
		log.Print("skipped, since there is no dist/web: make test-web builds and tests it")
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// host is a static host, and a browser to visit it with.
type host struct {
	browser *chromium.Browser
	*httptest.Server
	handler atomic.Pointer[http.Handler]
}

func newHost(t *testing.T, settings ...chromium.Setting) *host {
	browser, err := chromium.Launch(settings...)
	must(t, err)
	t.Cleanup(browser.Stop)
	h := &host{browser: browser}
	h.serve(http.FileServer(http.Dir(built)))
	h.Server = httptest.NewServer(http.StripPrefix(strings.TrimSuffix(folder, "/"), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Nothing may owe its being kept to the browser's ordinary cache.
		w.Header().Set("Cache-Control", "no-store")
		(*h.handler.Load()).ServeHTTP(w, r)
	})))
	t.Cleanup(h.Close)
	return h
}

func (h *host) serve(handler http.Handler) { h.handler.Store(&handler) }

type event = traced.Event

type tab struct {
	*testing.T
	*chromium.Tab
	host *host
}

func newTab(t *testing.T, h *host, screen chromium.Screen) *tab {
	t.Helper()
	opened, err := h.browser.NewTab(screen)
	must(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(opened.Said())
		}
		opened.Stop()
	})
	return &tab{T: t, Tab: opened, host: h}
}

func (p *tab) must(err error) {
	p.Helper()
	must(p.T, err)
}

// before runs a script ahead of the page's own.
func (p *tab) before(script string) *tab {
	_, err := p.EvalOnNewDocument(script)
	p.must(err)
	return p
}

func (p *tab) visit(query string) { p.must(p.Navigate(p.host.URL + folder + "?" + query)) }

// launch waits for the first frame. A slow machine's stalls do not pause it.
func (p *tab) launch(query string) *tab {
	p.Helper()
	p.visit("trace=-&strict&seed=5&" + query)
	return p.loaded()
}

func (p *tab) loaded() *tab {
	p.Helper()
	_, err := p.Await(loadPatience, "ready")
	p.must(err)
	return p
}

func (p *tab) await(descriptions ...string) traced.Event {
	p.Helper()
	e, err := p.Await(traced.Patience, descriptions...)
	p.must(err)
	return e
}

func (p *tab) last(description string) traced.Event {
	p.Helper()
	e, err := p.Last(description)
	p.must(err)
	return e
}

// eval returns an expression's value as text.
func (p *tab) eval(expression string) string {
	p.Helper()
	result, err := p.Eval("async () => String(await (" + expression + "))")
	p.must(err)
	return result.Value.Str()
}

func (p *tab) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(loadPatience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never %s; the page says %q", what, p.words())
		}
	}
}

func (p *tab) words() string { return p.eval("document.body?.innerText") }

func (p *tab) untilItSays(words string) {
	p.Helper()
	p.until(words, func() bool { return strings.Contains(p.words(), words) })
}

func (p *tab) key(keys ...input.Key) { p.must(p.Keyboard.Type(keys...)) }

func (p *tab) tabTo(line string) {
	p.Helper()
	for tabs := 0; p.last("focus").Line != line; tabs++ {
		if tabs > 20 {
			p.Fatalf("no line %q on %v", line, p.last("card"))
		}
		p.key(input.Tab)
		p.await("focus")
	}
}

// choose tabs to each line in turn, and takes it.
func (p *tab) choose(lines ...string) {
	p.Helper()
	for _, line := range lines {
		p.tabTo(line)
		p.key(input.Enter)
		if p.await("card").Card != "" {
			p.await("focus")
		}
	}
}

// insist presses until the game answers, since it takes no press for a moment after a beat, however long that moment lasts.
func (p *tab) insist(press func(), answer string) {
	p.Helper()
	p.until(answer, func() bool {
		press()
		_, err := p.Await(2*time.Second, answer)
		return err == nil
	})
}

// afterBeat usually outlasts that moment, and the time between the halves of a double tap.
const afterBeat = 500 * time.Millisecond

// begin goes by keys from a title to the first moment that a game can be played.
func (p *tab) begin(game string) {
	p.Helper()
	p.choose("begin")
	if game == "helsinki" {
		p.choose("start")
	}
	p.last("beat")
	p.key(input.Space)
	p.awaitPlay(game)
}

func (p *tab) awaitPlay(game string) {
	p.Helper()
	p.await(map[string]string{
		"betocsin": "phase stacking", "lucina": "levelStart", "madcaps": "phase play", "crowfeet": "phase play", "helsinki": "phase turn",
	}[game])
	p.await("frames")
	time.Sleep(afterBeat)
	if game == "lucina" {
		time.Sleep(2 * time.Second)
	}
}

// finger is a touch at a place, in points.
type finger struct{ id, x, y float64 }

func (p *tab) touch(kind proto.InputDispatchTouchEventType, fingers ...finger) {
	p.Helper()
	points := []*proto.InputTouchPoint{}
	for _, f := range fingers {
		points = append(points, &proto.InputTouchPoint{ID: &f.id, X: f.x, Y: f.y})
	}
	p.must(proto.InputDispatchTouchEvent{Type: kind, TouchPoints: points}.Call(p))
}

const (
	down   = proto.InputDispatchTouchEventTypeTouchStart
	move   = proto.InputDispatchTouchEventTypeTouchMove
	lift   = proto.InputDispatchTouchEventTypeTouchEnd
	cancel = proto.InputDispatchTouchEventTypeTouchCancel
)

func (p *tab) tap(x, y float64) {
	p.touch(down, finger{0, x, y})
	p.touch(lift)
}

// drag rests before it lifts, so that it flings nothing.
func (p *tab) drag(x, y, byX, byY float64) {
	const steps = 4
	p.touch(down, finger{0, x, y})
	for step := 1.0; step <= steps; step++ {
		p.touch(move, finger{0, x + byX*step/steps, y + byY*step/steps})
	}
	time.Sleep(200 * time.Millisecond)
	p.touch(lift)
}

// tapItem touches the middle of a line or a control, after dragging its card until that is in view.
func (p *tab) tapItem(id string) {
	p.Helper()
	// A second tap that came sooner would be taken for half of a double one.
	time.Sleep(afterBeat)
	for range 10 {
		element, err := p.Timeout(traced.Patience).Element(`[data-item="` + id + `"]`)
		p.must(err)
		box, err := element.Eval(`() => this.getBoundingClientRect().toJSON()`)
		p.must(err)
		x, y := box.Value.Get("x").Num()+box.Value.Get("width").Num()/2, box.Value.Get("y").Num()+box.Value.Get("height").Num()/2
		middle := float64(phone.Height) / 2
		if y > 20 && y < 2*middle-20 {
			p.tap(x, y)
			return
		}
		p.drag(x, middle, 0, min(max(middle-y, -300), 300))
		time.Sleep(afterBeat)
	}
	p.Fatalf("%s never came into view", id)
}
