package paint

import "math"

// Brush says how to paint a path.
type Brush struct {
	// Colour is used if the gradient has no stops.
	Colour   Colour
	Gradient Gradient
	// Additive light brightens what is behind it instead of hiding it.
	Additive bool
	// EvenOdd makes a hole of any outline within another. Otherwise a hole must wind the other way.
	EvenOdd bool
}

// Gradient changes colour along a line, in the path's own units. Past its ends it keeps their colours.
type Gradient struct {
	From, To Point
	// Stops are in order.
	Stops []Stop
}

// Stop is a gradient's colour, a share of the way along it.
type Stop struct {
	At     float32
	Colour Colour
}

// Transformed returns the gradient that paints a transformed shape as this one paints the shape.
func (g Gradient) Transformed(t Transform) Gradient {
	// A skew tilts the lines of one colour, and the new gradient runs square to them.
	level := t.along(g.To.Sub(g.From).leftward())
	across := level.leftward()
	from, to := t.Apply(g.From), t.Apply(g.To)
	to = from.Add(across.Times(across.dot(to.Sub(from)) / across.dot(across)))
	return Gradient{From: from, To: to, Stops: g.Stops}
}

// mostShades of a gradient are kept. A shorter one has two for each pixel of its length.
const mostShades = 1024

// shading is a brush made ready for a frame. A pixel takes the shade at start + x·across + y·down.
type shading struct {
	// The shades are those of the list from first up to end.
	first, end          int32
	start, across, down int64
	opaque              bool
}

// shadeBits is the fraction of a place among the shades.
const shadeBits = 32

func (l *List) addShading(brush *Brush, at Transform) shading {
	s := shading{first: int32(len(l.shades))}
	stops := brush.Gradient.Stops
	if len(stops) == 0 {
		l.shades = append(l.shades, brush.Colour.ink())
	} else {
		l.addShades(stops, s.aim(brush.Gradient.Transformed(at)))
	}
	s.end = int32(len(l.shades))

	all := ^ink(0)
	for i := s.first; i < s.end; i++ {
		if brush.Additive {
			l.shades[i] = l.shades[i].light()
		}
		all &= l.shades[i]
	}
	s.opaque = all.opaque()
	return s
}

// aim fits the shading to a gradient in pixels, and returns how many shades it needs.
func (s *shading) aim(g Gradient) (shades int) {
	x, y := float64(g.To.X)-float64(g.From.X), float64(g.To.Y)-float64(g.From.Y)
	length := math.Hypot(x, y)
	const leastLength = 1.0 / 64
	if !(length > leastLength && length < math.MaxFloat32) {
		return 1
	}
	// The count goes by whole pixels of length, so that rounding in a far place seldom changes it.
	shades = 2*countOf(length+0.37, mostShades/2) + 1
	rate := float64(shades-1) / (length * length) * (1 << shadeBits)
	start := ((0.5-float64(g.From.X))*x+(0.5-float64(g.From.Y))*y)*rate + 1<<(shadeBits-1)
	// Beyond this, no pixel of a frame comes back to the gradient.
	const farthest = 1 << 60
	s.start = int64(min(max(start, -farthest), farthest))
	s.across, s.down = int64(x*rate), int64(y*rate)
	return shades
}

// addShades spreads colours evenly from the first stop to the last. A single shade is the last stop's.
func (l *List) addShades(stops []Stop, count int) {
	last := float32(count - 1)
	shade := 0
	from, fromAt := stops[0].Colour.ink(), float32(0)
	for _, stop := range stops {
		to, toAt := stop.Colour.ink(), max(clampUnit(stop.At)*last, fromAt)
		for rate := fullCoverage / (toAt - fromAt); float32(shade) < toAt; shade++ {
			l.shades = append(l.shades, from.mix(to, ink(min((float32(shade)-fromAt)*rate+0.5, fullCoverage))))
		}
		from, fromAt = to, toAt
	}
	for ; shade < count; shade++ {
		l.shades = append(l.shades, from)
	}
}

func shadeAt(shades []ink, place int64) ink {
	return shades[min(max(place>>shadeBits, 0), int64(len(shades)-1))]
}
