package browser

import (
	"fmt"
	"slices"
	"syscall/js"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/app/web"
)

// The live region keeps this many pieces of news, for a player to read back.
const mostNews = 6

var tags = map[web.Role]string{web.Text: "p", web.Heading: "h1", web.Button: "button", web.Field: "input"}

// mirror is the screen as elements that cannot be seen. Each is kept for as long as its item is,
// so that a screen reader keeps its place. Words are only ever set as text.
type mirror struct {
	elements map[string]*element
	focus    string
	// changing is set while the mirror itself moves the focus.
	changing bool
}

type element struct {
	js.Value
	shown web.Item
	// within is the size of screen that it was placed for.
	within fyne.Size
}

func isField(target js.Value) bool { return target.Get("tagName").Equal(js.ValueOf("INPUT")) }

func (p *Page) listenToMirror() {
	for name, verb := range map[string]input.ItemVerb{"click": input.PressItem, "focusin": input.FocusItem, "input": input.TypeInItem} {
		listen(name, func(event js.Value) {
			target := event.Get("target")
			if !isForElement(event) || p.mirror.changing || isField(target) && verb == input.PressItem {
				return
			}
			use := input.ItemUse{Verb: verb, Item: target.Get("dataset").Get("item").String()}
			if verb == input.TypeInItem {
				use.Typed = target.Get("value").String()
			}
			p.queue.Push(input.Event{Kind: input.ItemUsed, Use: &use})
		})
	}
}

// Mirror implements [web.Page].
func (p *Page) Mirror(screen web.Mirror) {
	m, root := &p.mirror, document.Call("getElementById", "mirror")
	if m.elements == nil {
		m.elements = map[string]*element{}
	}
	for id, e := range m.elements {
		if !slices.ContainsFunc(screen.Items, func(item web.Item) bool { return item.ID == id }) {
			e.Call("remove")
			delete(m.elements, id)
		}
	}
	for i, item := range screen.Items {
		if m.elements[item.ID] == nil {
			m.elements[item.ID] = newElement(item)
		}
		e := m.elements[item.ID]
		if there := root.Get("children").Call("item", i); !there.Equal(e.Value) {
			root.Call("insertBefore", e.Value, there)
		}
		e.show(item, p.canvas.Size())
	}
	// Between moves of the ring, the focus is the screen reader's to move.
	if screen.Focus != m.focus || document.Get("activeElement").Equal(document.Get("body")) {
		m.focus = screen.Focus
		m.refocus()
	}
}

func (m *mirror) refocus() {
	if e := m.elements[m.focus]; e != nil {
		m.changing = true
		e.Call("focus", map[string]any{"preventScroll": true})
		m.changing = false
	}
}

func newElement(item web.Item) *element {
	e := &element{Value: document.Call("createElement", tags[item.Role])}
	e.Get("dataset").Set("item", item.ID)
	if item.Role == web.Field {
		e.Set("autocomplete", "off")
		e.Set("spellcheck", false)
		e.Set("enterKeyHint", "done")
	}
	return e
}

func (e *element) show(item web.Item, screen fyne.Size) {
	if item.Role == web.Field {
		e.Call("setAttribute", "aria-label", item.Words)
		// Setting it moves the caret, so that is done only where the game has cut something off.
		if e.Get("value").String() != item.Typed {
			e.Set("value", item.Typed)
		}
	} else if item.Words != e.shown.Words {
		e.Set("textContent", item.Words)
	}
	if !item.Size.IsZero() && (item.At != e.shown.At || item.Size != e.shown.Size || screen != e.within) {
		across, down := 100/screen.Width, 100/screen.Height
		e.Get("style").Set("cssText", fmt.Sprintf("left: %f%%; top: %f%%; width: %f%%; height: %f%%",
			item.At.X*across, item.At.Y*down, item.Size.Width*across, item.Size.Height*down))
	}
	e.shown, e.within = item, screen
}

// Announce implements [web.Page].
func (*Page) Announce(news string) {
	region, line := document.Call("getElementById", "news"), document.Call("createElement", "p")
	line.Set("textContent", news)
	region.Call("append", line)
	if region.Get("childElementCount").Int() > mostNews {
		region.Get("firstElementChild").Call("remove")
	}
}
