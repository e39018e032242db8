package helsinki

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	rules "firstlight/game/helsinki"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// wheel is the spinner, and the button that spins it. Its numbers stay upright.
type wheel struct {
	widgets.Assembly
	widgets.KeyRelay
	rim, hub *canvas.Circle
	sectors  [rules.WheelPips / 2]*canvas.Arc
	numbers  [rules.WheelPips]*widgets.Label
	clicker  *canvas.RegularPolygon
	words    *widgets.Label
	turns    float32
}

func (v *view) newWheel(style *widgets.Style) *wheel {
	c, fixed := &v.colours, func(size float32, of widgets.Type) widgets.Type { of.Size = size; return of }
	w := &wheel{
		KeyRelay: widgets.KeyRelay{Keyboard: v.host.Keyboard()},
		rim:      &canvas.Circle{FillColor: c.Route, StrokeColor: c.Ink, StrokeWidth: 4},
		hub:      &canvas.Circle{FillColor: c.Ink},
		clicker:  canvas.NewRegularPolygon(3, c.Brick),
		words:    widgets.NewLabel(fixed(18, style.Plain(0, c.White)), "").Aligned(fyne.TextAlignCenter),
	}
	w.clicker.Angle, w.clicker.StrokeColor, w.clicker.StrokeWidth = 180, c.White, 2
	w.Assemble(w, w.rim)
	for i := range w.sectors {
		w.sectors[i] = &canvas.Arc{FillColor: c.Tiles.Payday}
		w.Assemble(w, w.sectors[i])
	}
	for i := range w.numbers {
		w.numbers[i] = widgets.NewLabel(fixed(17, style.Plain(0, c.Ink)), strconv.Itoa(i+1))
		w.Assemble(w, w.numbers[i])
	}
	w.Assemble(w, w.hub, w.words, w.clicker)
	return w
}

func (w *wheel) set(turns float32, words string) {
	if w.words.SetText(words) || turns != w.turns {
		w.turns = turns
		w.Refresh()
	}
}

func (w *wheel) Arrange(size fyne.Size) {
	const sector = 360 / rules.WheelPips
	radius := size.Width / 2
	widgets.Put(w.rim, 0, 0, size.Width, size.Width)
	for i, arc := range w.sectors {
		arc.StartAngle = float32(math.Mod(float64(360*(w.turns+2)+(2*float32(i)-0.5)*sector), 360))
		arc.EndAngle = arc.StartAngle + sector
		widgets.Put(arc, 4, 4, size.Width-8, size.Width-8)
	}
	for i, number := range w.numbers {
		spoke, width := scene.Bearing(2*math.Pi*(w.turns+float32(i)/rules.WheelPips)).Mul(radius*0.72), number.Width()
		widgets.PutBlock(number, radius+spoke[0]-width/2, radius-spoke[2]-number.HeightFor(width)/2, width)
	}
	hub := radius * 0.47
	widgets.Put(w.hub, radius-hub, radius-hub, 2*hub, 2*hub)
	widgets.PutBlock(w.words, radius-hub, radius-w.words.HeightFor(2*hub)/2, 2*hub)
	widgets.Put(w.clicker, radius-14, -17, 28, 28)
}

func (w *wheel) AccessibilityLabel() string           { return w.words.Text() }
func (*wheel) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
