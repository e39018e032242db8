package browser

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"io/fs"
	"log/slog"
	"strings"
	"syscall/js"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
)

// loader is what the page's own script offers.
var loader = window.Get("firstLight")

// Page is the document that the program runs in.
type Page struct {
	queue  *input.Queue
	canvas fyne.Canvas
	// stage is the element that the canvas and the mirror both fill. It keeps to the screen's safe area.
	stage js.Value
	// printed is what each key has on it, as far as that is known.
	printed map[fyne.KeyName]string
	mirror  mirror
	voices  fs.FS
	// wakeLock is a promise, while the screen is being kept awake.
	wakeLock js.Value
}

// NewPage returns the one page.
func NewPage() *Page {
	return &Page{stage: document.Call("getElementById", "stage"), printed: map[fyne.KeyName]string{}}
}

// Query implements [web.Page].
func (*Page) Query() string {
	return strings.TrimPrefix(window.Get("location").Get("search").String(), "?")
}

// Refuse implements [web.Page].
func (*Page) Refuse(cause string) { loader.Call("refuse", cause) }

// Size implements [web.Page].
func (p *Page) Size() fyne.Size {
	return fyne.NewSize(float32(p.stage.Get("clientWidth").Float()), float32(p.stage.Get("clientHeight").Float()))
}

// Touched implements [web.Page].
func (*Page) Touched() bool {
	return window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// Listen implements [web.Page].
func (p *Page) Listen(queue *input.Queue, canvas fyne.Canvas, setAway func(away bool)) {
	p.queue, p.canvas = queue, canvas
	p.listenToKeys()
	p.listenToMouse()
	p.listenToFingers()
	p.listenToMirror()

	for name, away := range map[string]bool{"blur": true, "pagehide": true, "focus": false, "pageshow": false} {
		intercept(name, func(event js.Value) {
			// Each button of the mirror has a blur and a focus of its own.
			if target := event.Get("target"); target.Equal(window) || target.Equal(document) {
				go setAway(away)
			}
		})
	}
	listen("visibilitychange", func(js.Value) { go setAway(document.Get("hidden").Bool()) })
}

// FitCanvas brings Fyne's canvas, once there is one, on to the stage.
func (p *Page) FitCanvas() error {
	canvas := document.Call("querySelector", "body > canvas")
	if canvas.IsNull() {
		return errors.New("the browser gave it nothing to draw on")
	}
	canvas.Call("setAttribute", "aria-hidden", "true")
	document.Call("getElementById", "world").Call("after", canvas)
	window.Call("dispatchEvent", window.Get("Event").New("resize"))
	return nil
}

// Reveal implements [web.Page].
func (p *Page) Reveal() {
	fetched := loader.Call("reveal")
	p.mirror.refocus()
	go func() {
		if err := p.readVoices(fetched); err != nil {
			slog.Warn("lines will be shown without their recordings", "cause", err)
		}
	}()
}

func (p *Page) readVoices(fetched js.Value) error {
	buffer, err := await(fetched)
	if err != nil {
		return err
	}
	data := bytesOf(buffer)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		p.voices = archive
	}
	return err
}

// Voices implements [web.Page].
func (p *Page) Voices() fs.FS { return p.voices }

// KeepAwake implements [web.Page].
func (p *Page) KeepAwake(awake bool) {
	held := p.wakeLock
	p.wakeLock = js.Undefined()
	if locks := navigator.Get("wakeLock"); awake && locks.Truthy() {
		p.wakeLock = locks.Call("request", "screen")
		// A browser may refuse, and the screen then dims as it would have.
		go func(request js.Value) { _, _ = await(request) }(p.wakeLock)
	}
	if held.Truthy() {
		go func() {
			if lock, err := await(held); err == nil {
				lock.Call("release")
			}
		}()
	}
}

// WorkArea implements [widgets.Frame]. A page cannot size itself, so it need not know.
func (*Page) WorkArea() image.Point { return image.Point{} }

// ShowPointer implements [widgets.Frame].
func (p *Page) ShowPointer(shown bool) { p.stage.Get("classList").Call("toggle", "no-pointer", !shown) }
