package widgets

import "fyne.io/fyne/v2"

// Box is a rectangle, in points.
type Box struct{ X, Y, Width, Height float32 }

// BoxOf returns an object's, within its parent.
func BoxOf(object fyne.CanvasObject) Box {
	at, size := object.Position(), object.Size()
	return Box{X: at.X, Y: at.Y, Width: size.Width, Height: size.Height}
}

// Around returns the box with its middle at a place.
func Around(x, y, width, height float32) Box {
	return Box{X: x - width/2, Y: y - height/2, Width: width, Height: height}
}

// Right is where it ends across.
func (b Box) Right() float32 { return b.X + b.Width }

// Bottom is where it ends downwards.
func (b Box) Bottom() float32 { return b.Y + b.Height }

// Middle is its centre.
func (b Box) Middle() fyne.Position { return fyne.NewPos(b.X+b.Width/2, b.Y+b.Height/2) }

// Inset moves each side inwards.
func (b Box) Inset(across, down float32) Box {
	return Box{X: b.X + across, Y: b.Y + down, Width: b.Width - 2*across, Height: b.Height - 2*down}
}

// Overlaps reports whether two boxes share any area.
func (b Box) Overlaps(c Box) bool {
	return b.X < c.Right() && c.X < b.Right() && b.Y < c.Bottom() && c.Y < b.Bottom()
}

// Put moves and sizes an object to fill the box.
func (b Box) Put(object fyne.CanvasObject) { Put(object, b.X, b.Y, b.Width, b.Height) }
