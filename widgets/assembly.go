package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Block is an object whose height follows from its width.
type Block interface {
	fyne.CanvasObject
	HeightFor(width float32) float32
}

// Assembly is the base of a widget that is a list of parts and a way to arrange them.
// It saves each widget a renderer of its own.
type Assembly struct {
	widget.BaseWidget
	owner Arranger
	parts []fyne.CanvasObject
}

// Arranger is a widget that embeds an [Assembly].
type Arranger interface {
	fyne.Widget
	// Arrange places the parts and sets them to the widget's state.
	Arrange(fyne.Size)
}

// Assemble adds parts, from back to front, to the widget that embeds the assembly.
func (a *Assembly) Assemble(owner Arranger, parts ...fyne.CanvasObject) {
	a.owner, a.parts = owner, append(a.parts, parts...)
	a.ExtendBaseWidget(owner)
}

// CreateRenderer implements [fyne.Widget].
func (a *Assembly) CreateRenderer() fyne.WidgetRenderer { return assemblyRenderer{a} }

type assemblyRenderer struct{ *Assembly }

func (r assemblyRenderer) Layout(size fyne.Size)        { r.owner.Arrange(size) }
func (r assemblyRenderer) Objects() []fyne.CanvasObject { return r.parts }
func (assemblyRenderer) Destroy()                       {}

// MinSize is nothing, so that no widget ever forces the window to grow.
func (assemblyRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r assemblyRenderer) Refresh() {
	r.owner.Arrange(r.Size())
	canvas.Refresh(r.owner)
}

// Release frees the pictures in an object that has left the screen. Fyne keeps every widget for a
// minute after it was last drawn, and a card's pictures run to megabytes.
func Release(object fyne.CanvasObject) {
	if painted, is := object.(interface{ release() }); is {
		painted.release()
	}
	for _, part := range partsOf(object) {
		Release(part)
	}
}

func (a *Assembly) assembled() []fyne.CanvasObject { return a.parts }

// partsOf returns what is in an assembly or a container.
func partsOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case interface{ assembled() []fyne.CanvasObject }:
		return object.assembled()
	case *fyne.Container:
		return object.Objects
	}
	return nil
}

// readable gives a widget that is only read its role for screen readers.
type readable struct{}

func (readable) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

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

// Holds reports whether a point in an object's parent lies on the object.
func Holds(object fyne.CanvasObject, point fyne.Position) bool {
	offset, size := point.Subtract(object.Position()), object.Size()
	return offset.X >= 0 && offset.Y >= 0 && offset.X < size.Width && offset.Y < size.Height
}
