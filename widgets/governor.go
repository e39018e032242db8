package widgets

import (
	"image"
	"math"
	"time"
)

const (
	mostPixels = 2560 * 1440
	// Under this, the time goes by a picture's shapes, and blurring it further gains little.
	leastPixels = 600 * 340

	// Painting may take this much of a frame. Fyne needs the rest.
	paintBudget = 10 * time.Millisecond
	// The picture sharpens again only when the next level would fit the budget with room to spare.
	easyPaintTime = paintBudget * 45 / 100

	// A phone starts at no more than this.
	phonePixels = 1_200_000
	// Frames this far apart are late. Any further, and the picture was resting.
	lateFrame, restingFrame = 22 * time.Millisecond, 250 * time.Millisecond

	promptFrame = 18 * time.Millisecond

	levelShare    = 0.8
	coarsestLevel = 4
	settleFrames  = 45
)

// governor lowers the world's resolution on a device that cannot keep up. Text is never affected.
type governor struct {
	level int
	// strain rises with each slow frame and falls with each easy one, so one hiccup moves nothing.
	strain int
	// unplaced is set until a phone has been given its first level.
	unplaced bool
	// paced is set while late frames count as slow ones. finest is then the sharpest level that has not been late.
	paced  bool
	finest int
	// alone is set where Fyne need not draw the picture again. Painting may then take any time that leaves frames prompt.
	alone bool
	// atLeast is set while the picture has no pixels to spare.
	atLeast bool
}

// observe takes the time that a frame took to paint, and the time since the one before.
func (g *governor) observe(painting, interval time.Duration) {
	late := g.paced && interval > lateFrame && interval < restingFrame
	switch {
	case painting > paintBudget && (!g.alone || interval > promptFrame), late:
		g.strain = max(g.strain, 0) + 1
	case painting < easyPaintTime:
		g.strain--
	case g.strain > 0:
		g.strain--
	}
	switch {
	case g.strain >= settleFrames:
		if late {
			g.ruleOutLevel()
		}
		if !g.atLeast {
			g.level = min(g.level+1, coarsestLevel)
		}
		g.strain = 0
	case g.strain <= -4*settleFrames:
		g.level = max(g.level-1, g.finest)
		g.strain = 0
	}
}

func (g *governor) ruleOutLevel() {
	g.finest = g.level + 1
	// Frames that are late even at the coarsest are held back by something else, such as a battery saver.
	if g.finest > coarsestLevel || g.atLeast {
		g.paced = false
		g.finest = 0
	}
}

func (g *governor) resolution(asked image.Point) image.Point {
	size := g.atLevel(asked)
	for g.unplaced && size.X*size.Y > phonePixels {
		g.level++
		size = g.atLevel(asked)
	}
	g.unplaced = false
	g.atLeast = float64(size.X*size.Y)*levelShare*levelShare < leastPixels
	return size
}

func (g *governor) atLevel(asked image.Point) image.Point {
	capped := min(math.Sqrt(mostPixels/float64(asked.X*asked.Y)), 1)
	share := capped * math.Pow(levelShare, float64(g.level))
	return image.Pt(max(int(float64(asked.X)*share), 1), max(int(float64(asked.Y)*share), 1))
}
