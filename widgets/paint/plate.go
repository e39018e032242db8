package paint

import (
	"image"
	"math"
)

// Plate is a rectangle with round corners and an edge, in pixels. The edge lies inside it, and
// takes the place of the fill.
type Plate struct {
	Width, Height     int
	Radius, EdgeWidth float32
	Fill, Edge        Colour
}

// Plate paints one alone, on nothing. The picture is valid until the next call.
func (p *Painter) Plate(plate Plate) *image.RGBA {
	width, height := min(max(plate.Width, 1), MaxSide), min(max(plate.Height, 1), MaxSide)
	p.resize(width, height)
	radius := min(plate.Radius, float32(min(width, height))/2)
	// Farther in than this, nothing changes along a side.
	corner := int(max(radius, plate.EdgeWidth)) + 1
	inside, edge := plate.Fill.ink(), plate.Edge.ink()
	row := func(y int) []uint32 { return p.pixels[y*width:][:width] }
	for y := range (height + 1) / 2 {
		pixels := row(y)
		if y > corner {
			copy(pixels, row(corner))
		} else {
			for x := range min(corner+1, (width+1)/2) {
				across, down := radius-float32(x)-0.5, radius-float32(y)-0.5
				depth := radius - max(across, down)
				if across > 0 && down > 0 {
					depth = radius - float32(math.Sqrt(float64(across*across+down*down)))
				}
				outer := ink(clampUnit(depth+0.5) * fullCoverage)
				inner := ink(clampUnit(depth-plate.EdgeWidth+0.5) * fullCoverage)
				pixels[x] = ((inside*inner + edge*(outer-inner) + laneHalf) >> 8 & lanes).pixel()
				pixels[width-1-x] = pixels[x]
			}
			if 2*corner < width {
				fill(pixels[corner:width-corner], inkOf(pixels[corner]))
			}
		}
		copy(row(height-1-y), pixels)
	}
	return &p.image
}
