package paint

// ramp is one edge crossing one whole row: it enters at low, and leaves width further right.
type ramp struct{ low, width, inverse fixed }

func abs(v fixed) fixed { return max(v, -v) }

// inverseOf returns 1/(2·width), scaled for wedge.
func inverseOf(width fixed) fixed { return 1 << 47 / max(width, 1) }

// wedge is the area under a ramp, up to a distance from its low end.
func wedge(distance, inverse fixed) fixed { return (distance * inverse >> 16) * distance >> 32 }

// area is how much of the row lies right of the ramp and left of x.
func (r ramp) area(x fixed) fixed {
	past := x - r.low
	return wedge(min(max(past, 0), r.width), r.inverse) + max(past-r.width, 0)
}
