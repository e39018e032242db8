package browser

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"firstlight/widgets"
)

// keyNames has a desktop's name for each key, by the code of its place.
var keyNames = func() map[string]fyne.KeyName {
	names := map[string]fyne.KeyName{
		"Space": fyne.KeySpace, "Enter": fyne.KeyReturn, "NumpadEnter": fyne.KeyEnter, "Escape": fyne.KeyEscape,
		"Tab": fyne.KeyTab, "Backspace": fyne.KeyBackspace, "Insert": fyne.KeyInsert, "Delete": fyne.KeyDelete,
		"ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown, "ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight,
		"PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown, "Home": fyne.KeyHome, "End": fyne.KeyEnd,
		"ShiftLeft": desktop.KeyShiftLeft, "ShiftRight": desktop.KeyShiftRight,
		"ControlLeft": desktop.KeyControlLeft, "ControlRight": desktop.KeyControlRight,
		"AltLeft": desktop.KeyAltLeft, "AltRight": desktop.KeyAltRight,
		"MetaLeft": desktop.KeySuperLeft, "MetaRight": desktop.KeySuperRight,
		"BracketLeft": "[", "BracketRight": "]", "Backslash": `\`, "Quote": "'", "Backquote": "`",
		"Comma": ",", "Period": ".", "Slash": "/", "Semicolon": ";", "Minus": "-", "Equal": "=",
		// The other function keys are left to the browser.
		"F2": fyne.KeyF2, "F3": fyne.KeyF3,
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		names["Key"+string(letter)] = fyne.KeyName(letter)
	}
	for digit := '0'; digit <= '9'; digit++ {
		names["Digit"+string(digit)] = fyne.KeyName(digit)
		names["Numpad"+string(digit)] = fyne.KeyName(digit)
	}
	return names
}()

// nameOf goes by what a key means if it has no place, as on a phone's own keyboard.
func nameOf(event js.Value) (name fyne.KeyName, known bool) {
	code := event.Get("code")
	if !code.Truthy() {
		code = event.Get("key")
	}
	name, known = keyNames[code.String()]
	return name, known
}

func (p *Page) listenToKeys() {
	intercept("keydown", func(event js.Value) {
		name, known := nameOf(event)
		if !known || isForField(event, name) {
			return
		}
		if !isShortcut(event) {
			event.Call("preventDefault")
		}
		if !event.Get("repeat").Bool() {
			p.learn(name, event)
			p.queue.KeyDown(&fyne.KeyEvent{Name: name})
		}
	})
	intercept("keyup", func(event js.Value) {
		if name, known := nameOf(event); known {
			// Letting go of Space would also click the mirror's button.
			event.Call("preventDefault")
			p.queue.KeyUp(&fyne.KeyEvent{Name: name})
		}
	})
	go p.readLayout()
}

func isForField(event js.Value, name fyne.KeyName) bool {
	// The Space that opened the card may still be repeating.
	isLeftOver := name == fyne.KeySpace && event.Get("repeat").Bool()
	return isField(event.Get("target")) && !isLeftOver && (widgets.IsTyped(name) || event.Get("isComposing").Bool())
}

func isShortcut(event js.Value) bool {
	return slices.ContainsFunc([]string{"ctrlKey", "altKey", "metaKey"}, func(held string) bool { return event.Get(held).Bool() })
}

// readLayout works in the browsers that tell it. In the rest, each key is learnt as it is pressed.
func (p *Page) readLayout() {
	keyboard := navigator.Get("keyboard")
	if !keyboard.Truthy() {
		return
	}
	layout, err := await(keyboard.Call("getLayoutMap"))
	if err != nil {
		return
	}
	for code, name := range keyNames {
		p.notePrinted(name, layout.Call("get", code))
	}
}

func (p *Page) learn(name fyne.KeyName, event js.Value) {
	if !isShortcut(event) && !event.Get("shiftKey").Bool() {
		p.notePrinted(name, event.Get("key"))
	}
}

func (p *Page) notePrinted(name fyne.KeyName, key js.Value) {
	if len(name) == 1 && key.Truthy() && utf8.RuneCountInString(key.String()) == 1 {
		p.printed[name] = strings.ToUpper(key.String())
	}
}

// KeyAt implements [input.Layout]. Keys arrive named by their places already.
func (*Page) KeyAt(int) (fyne.KeyName, bool) { return "", false }

// Printed implements [input.Layout].
func (p *Page) Printed(name fyne.KeyName) (printed string, known bool) {
	printed, known = p.printed[name]
	return printed, known
}
