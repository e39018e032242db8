// Icon paints the application's icon: a bell tower and a crow against the rising sun.
//
//	go run ./tools/icon > assets/icon.png
package main

import (
	"image/png"
	"log"
	"math"
	"os"

	"firstlight/widgets/paint"
)

const (
	side = 512
	// Shapes are drawn on a grid of a hundred to the side.
	unit = side / 100.0
)

type icon struct{ paint.List }

func rgb(hex uint32) paint.Colour {
	return paint.Colour{R: float32(hex>>16) / 255, G: float32(hex>>8&0xff) / 255, B: float32(hex&0xff) / 255, A: 1}
}

func at(x, y float32) paint.Point { return paint.Point{X: x * unit, Y: y * unit} }

// shape takes a convex polygon as x, y, x, y…
func (i *icon) shape(colour paint.Colour, corners ...float32) {
	var points []paint.Point
	for n := 0; n < len(corners); n += 2 {
		points = append(points, at(corners[n], corners[n+1]))
	}
	i.Polygon(points, paint.Flat(colour))
}

func (i *icon) disc(x, y, radius float32, fill paint.Fill) {
	points := make([]paint.Point, 60)
	for n := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(n) / float64(len(points)))
		points[n] = at(x+radius*float32(cos), y+radius*float32(sin))
	}
	i.Polygon(points, fill)
}

func (i *icon) sky() {
	// A band is a whole number of pixels, so that no seam shows.
	const band = 112 / unit
	i.Rect(at(0, 0), at(100, 100), paint.Flat(rgb(0xFFC48C)))
	colours := []uint32{0x0B1030, 0x232A5E, 0x6A4A82, 0xD9807A, 0xFFC48C}
	for n := range len(colours) - 1 {
		i.Rect(at(0, float32(n)*band), at(100, float32(n+1)*band), paint.Fill{Top: rgb(colours[n]), Bottom: rgb(colours[n+1])})
	}
	for _, star := range [][2]float32{{12, 12}, {27, 21}, {88, 9}, {70, 7}, {7, 31}} {
		i.disc(star[0], star[1], 0.8, paint.Flat(rgb(0xF6EFE2)))
	}
	i.Glow(at(50, 66), at(62, 58), rgb(0xFFB877).Faded(0.55))
	i.disc(50, 66, 35, paint.Fill{Top: rgb(0xFFE9B8), Bottom: rgb(0xF2A14E)})
}

func (i *icon) tower(dark paint.Colour) {
	i.shape(dark, 50, 11, 65, 35, 35, 35)
	i.shape(dark, 33, 34, 67, 34, 65, 39, 35, 39)
	for _, x := range []float32{37, 59} {
		i.shape(dark, x, 38, x+4, 38, x+4, 62, x, 62)
	}
	i.shape(dark, 40, 38, 47, 38, 40, 44)
	i.shape(dark, 60, 38, 53, 38, 60, 44)
	i.shape(dark, 34, 60, 66, 60, 64, 65, 36, 65)
	i.shape(dark, 38, 64, 62, 64, 64, 100, 36, 100)

	i.shape(dark, 49.3, 38, 50.7, 38, 50.7, 44, 49.3, 44)
	i.disc(50, 46.4, 3.7, paint.Flat(dark))
	i.shape(dark, 46.3, 46.4, 53.7, 46.4, 54.8, 53, 45.2, 53)
	i.shape(dark, 45.4, 52, 54.6, 52, 56.6, 55, 43.4, 55)
	i.disc(50, 55.6, 1.5, paint.Flat(dark))
}

func main() {
	var i icon
	i.Reset(side, side)
	dark := rgb(0x0D102C)
	i.sky()
	i.shape(rgb(0x4A3A6E), 0, 80, 22, 76, 70, 90, 70, 100, 0, 100)
	i.shape(rgb(0x33295A), 100, 77, 80, 80, 20, 92, 20, 100, 100, 100)
	i.tower(dark)
	i.shape(dark, 0, 93, 36, 87, 64, 87, 100, 93, 100, 100, 0, 100)
	// The crow: a body, two wings and a tail.
	i.shape(dark, 73, 37.5, 77, 36, 84, 38, 79, 39.5)
	i.shape(dark, 77, 37, 80, 30, 87, 27, 81.5, 38)
	i.shape(dark, 77, 37, 74, 31.5, 75, 27, 80, 37)
	i.shape(dark, 82, 37.6, 88, 37.5, 87, 40.5)
	if err := png.Encode(os.Stdout, new(paint.Painter).Paint(&i.List)); err != nil {
		log.Fatal(err)
	}
}
