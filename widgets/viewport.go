package widgets

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets/paint"
)

// Viewport shows a world that is painted on the processor. It paints only when asked to,
// or when its size changes.
type Viewport struct {
	Assembly
	// OnPainted is called after each picture, with its size in pixels.
	OnPainted func(image.Point)

	draw      func(*paint.List)
	raster    *canvas.Raster
	backdrop  Backdrop
	list      paint.List
	painter   paint.Painter
	picture   *image.RGBA
	asked     image.Point
	stale     bool
	governor  governor
	paintedAt time.Time
	// resting is the time that has been let pass without a picture.
	resting time.Duration
}

// Backdrop shows a world behind the window's widgets, where that is quicker than a texture among them.
type Backdrop interface {
	// Show stretches a picture over the window, faded by a veil from 0 to 1. It waits for the screen to take the last.
	Show(picture *image.RGBA, veil float32)
}

// NewViewport returns a viewport that calls draw for the shapes of each picture.
func NewViewport(draw func(*paint.List)) *Viewport {
	v := &Viewport{draw: draw, stale: true}
	v.raster = canvas.NewRaster(v.generate)
	v.Assemble(v, v.raster)
	return v
}

// Repaint asks for a new picture in the next frame.
func (v *Viewport) Repaint() {
	v.stale = true
	if v.backdrop == nil {
		v.raster.Refresh()
	}
}

// SetBackdrop sends the pictures there, and leaves the viewport itself empty.
func (v *Viewport) SetBackdrop(backdrop Backdrop) {
	v.backdrop = backdrop
	v.governor.alone = true
	v.raster.Hide()
}

// PaintBackdrop is called in each frame with the pixels in a point. It does what Fyne would for the raster.
func (v *Viewport) PaintBackdrop(scale float32) {
	size := image.Pt(max(int(v.Size().Width*scale+0.5), 1), max(int(v.Size().Height*scale+0.5), 1))
	if v.backdrop != nil && (v.stale || size != v.asked) {
		v.generate(size.X, size.Y)
		v.backdrop.Show(v.picture, float32(v.raster.Translucency))
	}
}

// seldom is the time between pictures of a world in which nothing moves faster than its stars.
const seldom = time.Second / 15

// RepaintSeldom is called in each frame, and asks for a new picture in every few.
func (v *Viewport) RepaintSeldom(elapsed time.Duration) {
	// The governor must not take these frames for late ones.
	v.paintedAt = time.Time{}
	v.resting += elapsed
	if v.resting+elapsed/2 >= seldom {
		v.resting = 0
		v.Repaint()
	}
}

// GovernForPhone starts at a lower resolution, and lowers it for late frames too. A phone spends
// much of each frame on uploading the picture, which the painting's time does not show.
func (v *Viewport) GovernForPhone() {
	v.governor.unplaced = true
	v.governor.paced = true
}

// SetCutOut leaves what is not drawn on transparent. Otherwise each picture must fill the frame.
func (v *Viewport) SetCutOut() { v.painter.Clears = true }

// SetFade fades the picture into the window's background, from 0 for none to 1.
func (v *Viewport) SetFade(veil float32) { v.raster.Translucency = float64(veil) }

// Arrange implements [Arranger].
func (v *Viewport) Arrange(size fyne.Size) { v.raster.Resize(size) }

func (v *Viewport) release() {
	v.list = paint.List{}
	v.painter = paint.Painter{Clears: v.painter.Clears}
	v.picture = nil
	v.stale = true
}

func (v *Viewport) generate(width, height int) image.Image {
	asked := image.Pt(max(width, 1), max(height, 1))
	if !v.stale && asked == v.asked {
		return v.picture
	}
	v.stale = false
	v.asked = asked
	size := v.governor.resolution(asked)
	v.raster.ScaleMode = canvas.ImageScaleFastest
	if size == asked {
		// Software GL samples the nearest pixel much faster than it blends four.
		v.raster.ScaleMode = canvas.ImageScalePixels
	}

	start := time.Now()
	v.list.Reset(size.X, size.Y)
	v.draw(&v.list)
	v.picture = v.painter.Paint(&v.list)
	v.governor.observe(time.Since(start), start.Sub(v.paintedAt))
	v.paintedAt = start
	if v.OnPainted != nil {
		v.OnPainted(size)
	}
	return v.picture
}
