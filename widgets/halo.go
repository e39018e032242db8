package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Halo is the gold ring, for a round control of a HUD.
type Halo struct{ *canvas.Circle }

// NewHalo returns one that is round nothing.
func NewHalo(style *Style) Halo {
	return Halo{&canvas.Circle{StrokeColor: style.Gold, StrokeWidth: 7, Hidden: true}}
}

// Surround rings a control that has the same parent, or with nil nothing.
func (h Halo) Surround(control fyne.CanvasObject) {
	if SetShown(h.Circle, control != nil); control != nil {
		Put(h.Circle, control.Position().X-2, control.Position().Y-2, control.Size().Width+4, control.Size().Height+4)
	}
}
