package browser

import (
	"errors"
	"syscall/js"
	"time"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// listen hears an event before Fyne can, wherever on the page it is sent.
func listen(name string, hear func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	})
	window.Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": false})
}

// intercept also keeps the event from Fyne, which knows no fingers and no letter keys.
func intercept(name string, hear func(event js.Value)) {
	listen(name, func(event js.Value) {
		event.Call("stopImmediatePropagation")
		hear(event)
	})
}

// await blocks its goroutine until a promise is settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(window.Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// try returns the name of whatever a call throws, such as "SecurityError", or nothing.
func try(call func()) (thrown string) {
	defer func() {
		cause := recover()
		if failure, is := cause.(js.Error); is {
			thrown = failure.Get("name").String()
		} else if cause != nil {
			panic(cause)
		}
	}()
	call()
	return ""
}

// bytesOf copies an ArrayBuffer.
func bytesOf(buffer js.Value) []byte {
	array := window.Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Slow work gives way after this long.
const timeSlice = 5 * time.Millisecond

var sliceEnds time.Time

// Yield sleeps now and then, because the browser gets the thread back only when every goroutine is blocked.
func Yield() {
	if time.Now().After(sliceEnds) {
		time.Sleep(time.Millisecond)
		sliceEnds = time.Now().Add(timeSlice)
	}
}
