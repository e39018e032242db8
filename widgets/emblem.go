package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

// Emblem is a small drawing on nothing. It is painted again only when it is refreshed or resized.
type Emblem struct {
	Assembly
	// draw works in points from the middle, which the transform takes to pixels.
	draw    func(*paint.List, paint.Transform)
	raster  *canvas.Raster
	list    paint.List
	painter paint.Painter
}

// NewEmblem returns one.
func NewEmblem(draw func(list *paint.List, fromMiddle paint.Transform)) *Emblem {
	e := &Emblem{draw: draw}
	e.release()
	e.raster = canvas.NewRaster(e.generate)
	e.Assemble(e, e.raster)
	return e
}

// Arrange implements [Arranger].
func (e *Emblem) Arrange(size fyne.Size) {
	e.raster.Hidden = size.Width <= 0 || size.Height <= 0
	e.raster.Resize(size)
}

// Repaint shows a change in what it draws.
func (e *Emblem) Repaint() { e.raster.Refresh() }

func (e *Emblem) release() {
	e.list = paint.List{}
	e.painter = paint.Painter{Clears: true, Cores: 1}
}

func (e *Emblem) generate(width, height int) image.Image {
	scale := float32(width) / max(e.Size().Width, 1)
	e.list.Reset(max(width, 1), max(height, 1))
	e.draw(&e.list, paint.Scale(scale, scale).Then(paint.Shift(paint.Point{X: float32(width) / 2, Y: float32(height) / 2})))
	return e.painter.Paint(&e.list)
}

// Icon names one of the style's icons.
type Icon string

// iconSide is that of each icon on their sheet.
const iconSide = 24

// NewIcon returns an icon that fills whatever square it is given.
func (s *Style) NewIcon(icon Icon, colour paint.Colour) *Emblem {
	var e *Emblem
	e = NewEmblem(func(list *paint.List, fromMiddle paint.Transform) {
		scale := e.Size().Width / (iconSide + 2)
		at := paint.Shift(s.Icons.Joint(string(icon), nil).Times(-1)).Then(paint.Scale(scale, scale)).Then(fromMiddle)
		s.Icons.Draw(list, at, art.Look{Dyes: []art.Dye{{Class: "ink", Colour: colour}}})
	})
	return e
}

// fillPolygon draws any outline, given in points.
func fillPolygon(list *paint.List, at paint.Transform, colour paint.Colour, corners ...paint.Point) {
	list.Shape(outlineOf(corners), at, paint.Brush{Colour: colour})
}

func outlineOf(corners []paint.Point) *paint.Path {
	var path paint.Path
	for _, corner := range corners {
		path.LineTo(corner)
	}
	path.Close()
	return &path
}

// shine lays soft light, which on nothing must be a cloud of its colour.
func shine(list *paint.List, at paint.Transform, radius paint.Point, colour paint.Colour) {
	list.Puff(at.Origin, radius.Times(at.Stretch()), colour)
}
