// Package art reads pictures from SVG files, and draws them placed, lit and posed.
//
// A part that can be moved is a group with an id and a joint: a circle of class "joint", which is
// not drawn. A joint outside any part is what the picture stands on. Shapes of class "bright" give
// their own light, and those of class "rim" make the silhouette that takes a rim light. A shape
// whose colour is currentColor can be dyed, by any of its classes. One of class "glow" is soft light,
// in the first colour of its radial gradient.
package art

import (
	"fmt"

	"firstlight/widgets/paint"
)

// Picture is a drawing that has been read. It never changes.
type Picture struct {
	// Page is the file's viewBox, and Foot the point on it that the picture stands on.
	// What lies outside the page is drawn too.
	Page paint.Box
	Foot paint.Point

	key paint.Key
	// parts starts with the whole picture, and has each part after the one that holds it.
	parts  []part
	shapes []shape
}

type part struct {
	name   string
	parent int
	// joint, and the box of the part's own shapes, are on the page.
	joint paint.Point
	box   paint.Box
	empty bool
}

// shape is a fill or, if its pen has a width, a stroke.
type shape struct {
	path   *paint.Path
	toPage paint.Transform
	pen    paint.Pen
	brush  paint.Brush
	// box is on the page.
	box     paint.Box
	part    int
	classes []string
	// A dyed shape's colour may be replaced. A glow is soft light that fills its box.
	dyed, bright, rim, glow bool
}

// Fault is why a file is not a picture that can be drawn.
type Fault struct {
	Line  int
	Cause string
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Cause) }

// Standing returns the transform that stands the picture on a point, with its page some pixels high.
func (p *Picture) Standing(on paint.Point, height float32) paint.Transform {
	scale := height / p.Page.Size().Y
	return paint.Shift(p.Foot.Times(-1)).Then(paint.Scale(scale, scale)).Then(paint.Shift(on))
}
