package browser

import (
	"bytes"
	"sync"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/exchange"
	"firstlight/app/profile"
)

// Files implements [exchange.Exchange] with the browser's downloads and its file picker.
type Files struct{}

// Put implements [exchange.Exchange].
func (Files) Put(name string, data []byte) (place string, err error) {
	blob := window.Get("Blob").New([]any{string(data)}, map[string]any{"type": "application/json"})
	address := window.Get("URL").Call("createObjectURL", blob)
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	return name, nil
}

// Sources implements [exchange.Exchange].
func (Files) Sources() []exchange.Source { return []exchange.Source{{Open: pick}} }

// waiting is who asked for the file that is being chosen.
var waiting exchange.Take

var picker = sync.OnceValue(func() js.Value {
	picker := document.Call("getElementById", "picker")
	picker.Call("addEventListener", "change", js.FuncOf(func(js.Value, []js.Value) any {
		if file := picker.Get("files").Index(0); file.Truthy() {
			go read(file, waiting)
		}
		return nil
	}))
	return picker
})

func pick(take exchange.Take) {
	waiting = take
	// Otherwise choosing the same file again would be no change.
	picker().Set("value", "")
	picker().Call("click")
}

// read takes no more of a file than is needed to tell that it is too large.
func read(file js.Value, take exchange.Take) {
	buffer, err := await(file.Call("slice", 0, 2*profile.MostExportBytes+4).Call("arrayBuffer"))
	var data []byte
	if err == nil {
		data = bytesOf(buffer)
	}
	fyne.Do(func() { take(file.Get("name").String(), bytes.NewReader(data), err) })
}
