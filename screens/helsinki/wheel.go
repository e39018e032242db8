package helsinki

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const hubShare = 0.47

// wheel is the spinner, and the button that spins it. Its numbers stay upright.
type wheel struct {
	widgets.Assembly
	widgets.KeyRelay
	colours *colours
	face    *widgets.Viewport
	numbers [rules.WheelPips]*widgets.Label
	clicker *canvas.RegularPolygon
	words   *widgets.Label
	turns   float32
}

func (v *view) newWheel(style *widgets.Style) *wheel {
	c, fixed := &v.colours, func(size float32, of widgets.Type) widgets.Type { of.Size = size; return of }
	w := &wheel{
		KeyRelay: widgets.KeyRelay{Keyboard: v.ctx.Keyboard},
		colours:  c,
		clicker:  canvas.NewRegularPolygon(3, c.Brick),
		words:    widgets.NewLabel(fixed(18, style.Plain(0, c.White)), "").Aligned(fyne.TextAlignCenter),
	}
	w.clicker.Angle, w.clicker.StrokeColor, w.clicker.StrokeWidth = 180, c.White, 2
	w.face = widgets.NewViewport(w.draw)
	w.face.SetCutOut()
	w.Assemble(w, w.face)
	for i := range w.numbers {
		w.numbers[i] = widgets.NewLabel(fixed(17, style.Plain(0, c.Ink)), screens.Number(i+1))
		w.Assemble(w, w.numbers[i])
	}
	w.Assemble(w, w.words, w.clicker)
	return w
}

func (w *wheel) set(turns float32, words string) {
	if w.words.SetText(words) || turns != w.turns {
		w.turns = turns
		w.face.Repaint()
		w.Refresh()
	}
}

// draw paints the rim, every other sector, and the hub.
func (w *wheel) draw(list *paint.List) {
	const sector = 1.0 / rules.WheelPips
	width, _ := list.Size()
	middle := float32(width) / 2
	var corners [60]paint.Point
	// fan goes round from one share of a turn to another. Unless that is the whole way, it starts at the middle.
	fan := func(reach, from, to float32, colour paint.Colour) {
		points, steps := corners[:0], int((to-from)*float32(len(corners))+0.5)
		if steps < len(corners) {
			points = append(points, paint.Point{X: middle, Y: middle})
		}
		for step := range min(steps+1, len(corners)) {
			spoke := scene.Bearing(2 * math.Pi * scene.Lerp(from, to, float32(step)/float32(steps))).Mul(middle * reach)
			points = append(points, paint.Point{X: middle + spoke[0], Y: middle - spoke[2]})
		}
		list.Polygon(points, paint.Flat(colour))
	}
	inside := 1 - 8/w.Size().Width
	fan(1, 0, 1, w.colours.Ink)
	fan(inside, 0, 1, w.colours.Route)
	for pip := 0; pip < rules.WheelPips; pip += 2 {
		from := w.turns + (float32(pip)-0.5)*sector
		fan(inside, from, from+sector, w.colours.Tiles.Payday)
	}
	fan(hubShare, 0, 1, w.colours.Ink)
}

func (w *wheel) Arrange(size fyne.Size) {
	radius := size.Width / 2
	widgets.Put(w.face, 0, 0, size.Width, size.Width)
	for i, number := range w.numbers {
		spoke, width := scene.Bearing(2*math.Pi*(w.turns+float32(i)/rules.WheelPips)).Mul(radius*0.72), number.Width()
		widgets.PutBlock(number, radius+spoke[0]-width/2, radius-spoke[2]-number.HeightFor(width)/2, width)
	}
	hub := radius * hubShare
	widgets.PutBlock(w.words, radius-hub, radius-w.words.HeightFor(2*hub)/2, 2*hub)
	widgets.Put(w.clicker, radius-14, -17, 28, 28)
}

func (w *wheel) AccessibilityLabel() string           { return w.words.Text() }
func (*wheel) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
