package widgets

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets/paint"
)

const (
	lineRadius, ringWidth = 16, 2
	// The marker's and the diamond's sizes leave room for their light.
	markerLength, markerWidth, diamondSize = 64, 24, 40
	// A pressed box shrinks by this much on every side.
	pressedInset = 3
)

// focusBox is the only box that a line has: a plate under a pointer, and with the focus a gold ring, a lit marker and a diamond.
type focusBox struct {
	style           *Style
	plate           *Plate
	marker, diamond *Emblem
}

func newFocusBox(style *Style) focusBox {
	f := focusBox{style: style, plate: NewPlate(style.Focused, lineRadius)}
	f.diamond = NewEmblem(func(list *paint.List, at paint.Transform) {
		const reach = 8
		shine(list, at, paint.Point{X: diamondSize / 2, Y: diamondSize / 2}, style.Gold.Faded(0.3))
		fillPolygon(list, at, style.Gold, paint.Point{Y: -reach}, paint.Point{X: reach}, paint.Point{Y: reach}, paint.Point{X: -reach})
	})
	var marker *Emblem
	marker = NewEmblem(func(list *paint.List, at paint.Transform) {
		half := paint.Point{X: marker.Size().Width / 2, Y: marker.Size().Height / 2}
		shine(list, at, half, style.Gold.Faded(0.4))
		end := half.Sub(paint.Point{X: markerWidth / 2, Y: markerWidth / 2})
		var bar paint.Path
		bar.MoveTo(end.Times(-1))
		bar.LineTo(end)
		list.Stroke(&bar, at, paint.Pen{Width: 4, Cap: paint.RoundCap}, paint.Brush{Colour: style.Gold})
	})
	f.marker = marker
	return f
}

func (f *focusBox) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{f.plate, f.marker, f.diamond}
}

// show puts the plate in a box, with the marker at its left and the diamond at its right. A tall one has them at its foot and its top.
func (f *focusBox) show(state LineState, box Box, tall bool) {
	f.plate.Hidden = state == LineState{}
	f.marker.Hidden = !state.Focused
	f.diamond.Hidden = !state.Focused
	f.plate.Fill = f.style.Focused
	f.plate.Edged(f.style.Edge, 1)
	plate := box
	switch {
	case state.Pressed:
		f.plate.Fill = f.style.Pressed
		plate = box.Inset(pressedInset, pressedInset)
	case state.Hovered:
		f.plate.Fill = f.style.Hovered
	}
	if state.Focused {
		f.plate.Edged(f.style.Gold, ringWidth)
	}
	plate.Put(f.plate)

	middle := box.Middle()
	if tall {
		Around(middle.X, box.Bottom()-5, markerLength, markerWidth).Put(f.marker)
		Around(middle.X, box.Y, diamondSize, diamondSize).Put(f.diamond)
		return
	}
	Around(box.X+12, middle.Y, markerWidth, min(markerLength, box.Height)).Put(f.marker)
	Around(box.Right()-22, middle.Y, diamondSize, diamondSize).Put(f.diamond)
}
