package madcaps

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets"
)

// dial is the madcap gauge, which is also its button.
type dial struct {
	widgets.Assembly
	button *widgets.ThumbButton
	arc    *canvas.Arc
	// textScale sizes it, so that it does not change with its words.
	textScale float32
}

func newDial(style *widgets.Style, keyboard widgets.Keyboard) *dial {
	d := &dial{textScale: style.TextScale, button: widgets.NewThumbButton(style, keyboard), arc: &canvas.Arc{FillColor: style.Gold, CutoutRatio: 0.84}}
	d.Assemble(d, d.button, d.arc)
	return d
}

// setFill fills the ring, from 0 to 1.
func (d *dial) setFill(share float32) {
	if angle := float32(int(share * 360)); angle != d.arc.EndAngle {
		d.arc.EndAngle = angle
		d.arc.Refresh()
	}
}

func (d *dial) Arrange(size fyne.Size) {
	d.button.Resize(size)
	d.arc.Resize(size)
}
