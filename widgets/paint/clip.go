package paint

import "math"

// clipper cuts polygons to the frame, one side at a time (Sutherland and Hodgman).
// It works in float64 because a corner may lie millions of pixels away.
type clipper struct {
	in, out []clipCorner
	points  []Point
}

type clipCorner struct {
	at [2]float64
	// lapped describes the edge that leaves this corner.
	lapped bool
}

const xAxis, yAxis = 0, 1

// Which values of a coordinate a cut keeps.
const keepAbove, keepBelow = 1, -1

func (c *clipper) clip(points []Point, lapped Edges, width, height float32) ([]Point, Edges) {
	c.in = c.in[:0]
	for i, p := range points {
		at := [2]float64{float64(p.X), float64(p.Y)}
		c.in = append(c.in, clipCorner{at: at, lapped: lapped.has(i)})
	}
	c.cut(xAxis, 0, keepAbove)
	c.cut(xAxis, float64(width), keepBelow)
	c.cut(yAxis, 0, keepAbove)
	c.cut(yAxis, float64(height), keepBelow)

	c.points = c.points[:0]
	lapped = 0
	for i, corner := range c.in {
		next := c.in[(i+1)%len(c.in)]
		length := math.Abs(next.at[xAxis]-corner.at[xAxis]) + math.Abs(next.at[yAxis]-corner.at[yAxis])
		// An edge that only grazes a corner of the frame would leave that pixel part covered.
		if length < 1/float64(onePixel) {
			continue
		}
		if corner.lapped {
			lapped |= 1 << len(c.points)
		}
		c.points = append(c.points, Point{float32(corner.at[xAxis]), float32(corner.at[yAxis])})
	}
	return c.points, lapped
}

// cut keeps what lies on the inward side of a limit on one axis.
func (c *clipper) cut(axis int, limit, inward float64) {
	c.out = c.out[:0]
	for i, from := range c.in {
		to := c.in[(i+1)%len(c.in)]
		fromDepth, toDepth := (from.at[axis]-limit)*inward, (to.at[axis]-limit)*inward
		if fromDepth >= 0 {
			c.out = append(c.out, from)
		}
		if (fromDepth >= 0) == (toDepth >= 0) {
			continue
		}
		// An edge along the frame has nothing to smooth, so it counts as lapped.
		crossing := clipCorner{lapped: from.lapped || fromDepth >= 0}
		crossing.at[axis] = limit
		other := 1 - axis
		crossing.at[other] = from.at[other] + (to.at[other]-from.at[other])*fromDepth/(fromDepth-toDepth)
		c.out = append(c.out, crossing)
	}
	c.in, c.out = c.out, c.in
}
