package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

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
	a.owner = owner
	a.parts = append(a.parts, parts...)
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

func (a *Assembly) assemblyParts() []fyne.CanvasObject { return a.parts }

// partsOf returns what is in an assembly or a container.
func partsOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case interface{ assemblyParts() []fyne.CanvasObject }:
		return object.assemblyParts()
	case *fyne.Container:
		return object.Objects
	}
	return nil
}

// textRole gives a widget that is only read its role for screen readers.
type textRole struct{}

func (textRole) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
