package screens

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"firstlight/widgets"
)

// Layer holds one object at the size of the window. Changing it refreshes no other layer.
type Layer struct{ holder *fyne.Container }

func newLayer() Layer { return Layer{container.NewStack()} }

// Set replaces what the layer holds. nil empties it.
func (l Layer) Set(object fyne.CanvasObject) {
	widgets.Release(l.holder)
	l.holder.Objects = nil
	if object != nil {
		l.holder.Objects = []fyne.CanvasObject{object}
		object.Resize(l.holder.Size())
	}
	canvas.Refresh(l.holder)
}

// SetShown hides or shows the layer, and keeps what it holds.
func (l Layer) SetShown(shown bool) { widgets.SetShown(l.holder, shown) }

// Object returns the layer itself.
func (l Layer) Object() fyne.CanvasObject { return l.holder }

// Shown reports whether the layer is on screen and holds something.
func (l Layer) Shown() bool { return l.holder.Visible() && len(l.holder.Objects) > 0 }

// Layers is the window's content.
type Layers struct {
	Root    *fyne.Container
	Surface *widgets.Surface

	Alert, HUD, Controls, Card, Subtitle Layer
}

// NewLayers stacks the layers over a world. The surface draws nothing and takes every
// pointer; only the subtitle, which takes none, is above it.
func NewLayers(world *widgets.Viewport, surface *widgets.Surface) *Layers {
	l := &Layers{
		Surface:  surface,
		Alert:    newLayer(),
		HUD:      newLayer(),
		Controls: newLayer(),
		Card:     newLayer(),
		Subtitle: newLayer(),
	}
	l.Root = container.NewStack(world, l.Alert.holder, l.HUD.holder, l.Controls.holder, l.Card.holder, surface, l.Subtitle.holder)
	return l
}
