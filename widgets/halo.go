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

// Surround rings a control whose parent fills the window, or with nil nothing.
func (h Halo) Surround(control fyne.CanvasObject) {
	SetShown(h.Circle, control != nil)
	if control == nil {
		return
	}
	const outset = 2
	at, size := control.Position(), control.Size()
	if pip, is := control.(*Pip); is {
		at = at.Add(pip.disc.Position())
		size = pip.disc.Size()
	}
	Put(h.Circle, at.X-outset, at.Y-outset, size.Width+2*outset, size.Height+2*outset)
}
