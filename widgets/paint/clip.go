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

func (c *clipper) clip(points []Point, lapped Edges, width, height float32) ([]Point, Edges) {
	c.in = c.in[:0]
	for i, p := range points {
		c.in = append(c.in, clipCorner{[2]float64{float64(p.X), float64(p.Y)}, lapped>>i&1 != 0})
	}
	c.cut(0, 0, 1)
	c.cut(0, float64(width), -1)
	c.cut(1, 0, 1)
	c.cut(1, float64(height), -1)

	c.points, lapped = c.points[:0], 0
	for i, corner := range c.in {
		// An edge that only grazes a corner of the frame would leave that pixel part covered.
		if next := c.in[(i+1)%len(c.in)]; math.Abs(next.at[0]-corner.at[0])+math.Abs(next.at[1]-corner.at[1]) < 1/float64(one) {
			continue
		}
		if corner.lapped {
			lapped |= 1 << len(c.points)
		}
		c.points = append(c.points, Point{float32(corner.at[0]), float32(corner.at[1])})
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
		crossing.at[1-axis] = from.at[1-axis] + (to.at[1-axis]-from.at[1-axis])*fromDepth/(fromDepth-toDepth)
		c.out = append(c.out, crossing)
	}
	c.in, c.out = c.out, c.in
}
