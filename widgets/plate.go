package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets/paint"
)

// Plate is a rectangle with round corners and an edge. It is painted once and kept, because with
// no graphics card a picture costs a third of what a canvas.Rectangle does.
type Plate struct {
	Assembly
	// Refresh the plate, or its owner, after changing these.
	Fill, Edge        paint.Colour
	Radius, EdgeWidth float32

	raster  *canvas.Raster
	painter paint.Painter
	painted paint.Plate
	picture *image.RGBA
}

// NewPlate returns one with no edge. A radius of [canvas.RadiusMaximum] makes its ends round.
func NewPlate(fill paint.Colour, radius float32) *Plate {
	p := &Plate{Fill: fill, Radius: radius}
	p.raster = canvas.NewRaster(p.generate)
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.Assemble(p, p.raster)
	return p
}

// Edged sets the edge.
func (p *Plate) Edged(colour paint.Colour, width float32) *Plate {
	p.Edge, p.EdgeWidth = colour, width
	return p
}

// Arrange implements [Arranger].
func (p *Plate) Arrange(size fyne.Size) {
	p.raster.Hidden = size.Width <= 0 || size.Height <= 0
	p.raster.Resize(size)
}

func (p *Plate) release() {
	p.painter = paint.Painter{}
	p.picture = nil
}

func (p *Plate) generate(width, height int) image.Image {
	scale := float32(width+height) / max(p.Size().Width+p.Size().Height, 1)
	wanted := paint.Plate{
		Width:     width,
		Height:    height,
		Radius:    p.Radius * scale,
		EdgeWidth: p.EdgeWidth * scale,
		Fill:      p.Fill,
		Edge:      p.Edge,
	}
	if p.picture == nil || wanted != p.painted {
		p.painted = wanted
		p.picture = p.painter.Plate(wanted)
	}
	return p.picture
}
