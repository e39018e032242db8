package art_test

import (
	"image"
	"image/color"
	"testing"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

// side is that of every test picture's page, and of the frame that it is painted in.
const side = 100

var (
	black = color.RGBA{A: 255}
	red   = color.RGBA{R: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
)

// svg puts elements on a page. They start on line 2.
func svg(elements string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` +
		"\n" + elements + "\n</svg>"
}

func read(t *testing.T, text string) *art.Picture {
	t.Helper()
	picture, err := art.Read([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return picture
}

func frame(list *paint.List, painter *paint.Painter, picture *art.Picture, at paint.Transform, look art.Look) *image.RGBA {
	list.Reset(side, side)
	list.Rect(paint.Point{}, paint.Point{X: side, Y: side}, paint.Flat(paint.Colour{A: 1}))
	picture.Draw(list, at, look)
	return painter.Paint(list)
}

// painted shows a picture on black, a pixel to a unit.
func painted(picture *art.Picture, look art.Look) *image.RGBA {
	return frame(new(paint.List), new(paint.Painter), picture, paint.Identity, look)
}

// differing counts the pixels in which some channel differs by more than a number of levels.
func differing(a, b *image.RGBA, levels int) (pixels int) {
	for i := 0; i < len(a.Pix); i += 4 {
		for channel := i; channel < i+3; channel++ {
			if gap := int(a.Pix[channel]) - int(b.Pix[channel]); max(gap, -gap) > levels {
				pixels++
				break
			}
		}
	}
	return pixels
}
