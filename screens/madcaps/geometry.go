package madcaps

import (
	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

type vec = scene.Vec

// The stair's measures, in metres. It runs along -Z, with its middle over the world's origin.
const (
	laneWidth = 1.35
	// halfWidth is to the inside of the parapets.
	halfWidth = laneWidth*rules.Lanes/2 + 0.15
	// gradient is 13 degrees.
	gradient   = 0.23
	footHeight = 16
	landing    = float32(rules.Landing) / float32(game.Metre)
	// sideStair is how far to the right Wahab'il climbs.
	sideStair = halfWidth + 1.75
)

// course is the stair's shape.
type course struct{ length, section float32 }

func courseOf(stair *rules.Stair) course {
	return course{screens.Metres(stair.Length), screens.Metres(stair.Length) / rules.Flights}
}

func laneX(lane int) float32 { return laneWidth * float32(lane-rules.Lanes/2) }

// height is that of the stair, some metres along it. It is level before its foot and after its top.
func (c course) height(along float32) float32 {
	along = min(max(along, 0), c.length)
	flights := float32(int(along / c.section))
	return footHeight + gradient*(flights*(c.section-landing)+min(along-flights*c.section, c.section-landing))
}

// at is the point on the stair some metres along it, and to the right of its middle.
func (c course) at(along, right float32) vec { return vec{right, c.height(along), c.length/2 - along} }

// alongOf is how far along the stair a point is.
func (c course) alongOf(point vec) float32 { return c.length/2 - point[2] }

// altar is the middle of the altar's foot.
func (c course) altar() vec { return c.at(c.length+4.5, 0) }

var bowl = scene.Lathed(8, [2]float32{0.25, 0}, [2]float32{0.45, 0.5}, [2]float32{0.5, 1})
