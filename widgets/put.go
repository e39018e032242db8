package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Block is an object whose height follows from its width.
type Block interface {
	fyne.CanvasObject
	HeightFor(width float32) float32
}

// Put moves and sizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// PutBlock gives a block a width and the height that it needs, and returns that height.
func PutBlock(block Block, x, y, width float32) float32 {
	height := block.HeightFor(width)
	Put(block, x, y, width, height)
	return height
}

// SetShown shows or hides an object. Fyne does not repaint on Show, so this does.
func SetShown(object fyne.CanvasObject, shown bool) {
	switch {
	case shown == object.Visible():
	case shown:
		object.Show()
		canvas.Refresh(object)
	default:
		object.Hide()
	}
}

// Contains reports whether a point in an object's parent lies on the object.
func Contains(object fyne.CanvasObject, point fyne.Position) bool {
	offset := point.Subtract(object.Position())
	size := object.Size()
	return offset.X >= 0 && offset.Y >= 0 && offset.X < size.Width && offset.Y < size.Height
}

func abs(v float32) float32 { return max(v, -v) }
