package browser

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"firstlight/widgets"
)

// A wheel that counts in lines scrolls this many points for each.
const pointsInALine = 32

var mouseButtons = map[int]widgets.PointerKind{0: widgets.LeftMouse, 2: widgets.RightMouse}

// placeOf is in Fyne's points, which differ a little from the page's where the screen's scale is no round number.
func (p *Page) placeOf(event js.Value) fyne.Position {
	box, size := p.stage.Call("getBoundingClientRect"), p.canvas.Size()
	across := (event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	down := (event.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float()
	return fyne.NewPos(float32(across)*size.Width, float32(down)*size.Height)
}

// isForElement is true of a press on a field or a link, and of one that a screen reader makes up for a button.
func isForElement(event js.Value) bool {
	target := event.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", "#mirror, #cover").Truthy()
}

// listenToMouse uses its own events, since a second button brings no pointer event.
func (p *Page) listenToMouse() {
	intercept("mousedown", func(event js.Value) {
		if kind, used := mouseButtons[event.Get("button").Int()]; used && !isForElement(event) {
			// The focus stays on the mirror. A page in a frame must then take the keyboard itself.
			event.Call("preventDefault")
			window.Call("focus")
			p.queue.PointerDown(widgets.Pointer{Kind: kind, At: p.placeOf(event)})
		}
	})
	intercept("mouseup", func(event js.Value) {
		if kind, used := mouseButtons[event.Get("button").Int()]; used {
			p.queue.PointerUp(widgets.Pointer{Kind: kind, At: p.placeOf(event)})
		}
	})
	intercept("mousemove", func(event js.Value) { p.queue.PointerMoved(widgets.Pointer{At: p.placeOf(event)}) })
	intercept("mouseout", func(event js.Value) {
		if event.Get("relatedTarget").IsNull() && event.Get("buttons").Int() == 0 {
			p.queue.PointerLost(widgets.Pointer{})
		}
	})
	intercept("contextmenu", func(event js.Value) {
		if !isForElement(event) {
			event.Call("preventDefault")
		}
	})
	intercept("wheel", func(event js.Value) {
		if isShortcut(event) {
			return
		}
		event.Call("preventDefault")
		points := float32(event.Get("deltaY").Float())
		if event.Get("deltaMode").Int() != 0 {
			points *= pointsInALine
		}
		p.queue.Scrolled(points)
	})
}

// listenToFingers counts a pen as one.
func (p *Page) listenToFingers() {
	for name, report := range map[string]func(widgets.Pointer){
		"pointerdown": p.queue.PointerDown, "pointermove": p.queue.PointerMoved,
		"pointerup": p.queue.PointerUp, "pointercancel": p.queue.PointerLost,
	} {
		listen(name, func(event js.Value) {
			if kind := event.Get("pointerType").String(); kind != "touch" && kind != "pen" || isForElement(event) {
				return
			}
			// Otherwise the mouse's events would follow.
			event.Call("preventDefault")
			report(widgets.Pointer{Kind: widgets.Finger, ID: event.Get("pointerId").Int(), At: p.placeOf(event)})
		})
	}
	// A tap ends in a click on whatever has come under it since, such as a field.
	listen("touchend", func(event js.Value) {
		if !isForElement(event) && event.Get("cancelable").Bool() {
			event.Call("preventDefault")
		}
	})
}
