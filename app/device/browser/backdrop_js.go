package browser

import (
	"image"
	"syscall/js"

	"firstlight/widgets"
)

// backdrop is a plain canvas behind Fyne's. A picture reaches it in one copy, where a texture costs
// three and has Fyne draw every widget again.
type backdrop struct {
	canvas, context, imageData js.Value
	size                       image.Point
	veil                       float32
	// due has a value once the browser has shown the last picture.
	due     chan struct{}
	onFrame js.Func
}

// Backdrop implements [web.Page].
func (*Page) Backdrop() widgets.Backdrop {
	b := &backdrop{canvas: document.Call("getElementById", "world"), due: make(chan struct{}, 1)}
	b.context = b.canvas.Call("getContext", "2d", map[string]any{"alpha": false})
	b.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		b.due <- struct{}{}
		return nil
	})
	b.due <- struct{}{}
	return b
}

// Show implements [widgets.Backdrop].
func (b *backdrop) Show(picture *image.RGBA, veil float32) {
	<-b.due
	window.Call("requestAnimationFrame", b.onFrame)
	if size := picture.Rect.Size(); size != b.size {
		b.size = size
		b.canvas.Set("width", size.X)
		b.canvas.Set("height", size.Y)
		b.imageData = window.Get("ImageData").New(size.X, size.Y)
	}
	if veil != b.veil {
		b.veil = veil
		b.canvas.Get("style").Set("opacity", 1-veil)
	}
	js.CopyBytesToJS(b.imageData.Get("data"), picture.Pix)
	b.context.Call("putImageData", b.imageData, 0, 0)
}
