package widgets

import (
	"image"
	"math"
	"time"
)

const (
	mostPixels = 2560 * 1440

	// Painting may take this much of a frame. Fyne needs the rest.
	paintBudget = 10 * time.Millisecond
	// The picture sharpens again only when the next level would fit the budget with room to spare.
	easyPaintTime = paintBudget * 45 / 100

	levelShare    = 0.8
	coarsestLevel = 4
	settleFrames  = 45
)

// governor lowers the world's resolution on a device that cannot keep up. Text is never affected.
type governor struct {
	level int
	// strain rises with each slow frame and falls with each easy one, so one hiccup moves nothing.
	strain int
}

func (g *governor) observe(painting time.Duration) {
	switch {
	case painting > paintBudget:
		g.strain = max(g.strain, 0) + 1
	case painting < easyPaintTime:
		g.strain--
	case g.strain > 0:
		g.strain--
	}
	switch {
	case g.strain >= settleFrames:
		g.level = min(g.level+1, coarsestLevel)
		g.strain = 0
	case g.strain <= -4*settleFrames:
		g.level = max(g.level-1, 0)
		g.strain = 0
	}
}

func (g *governor) resolution(asked image.Point) image.Point {
	capped := min(math.Sqrt(mostPixels/float64(asked.X*asked.Y)), 1)
	share := capped * math.Pow(levelShare, float64(g.level))
	return image.Pt(max(int(float64(asked.X)*share), 1), max(int(float64(asked.Y)*share), 1))
}
