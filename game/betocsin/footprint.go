package betocsin

import "firstlight/game"

// Axis is one of the lozenge's two edge directions.
type Axis uint8

// Odd courses slide along U, even ones along V.
const (
	U Axis = iota
	V
)

// AxisOf returns the axis along which a course slides. Courses count from 1.
func AxisOf(course int) Axis { return Axis((course + 1) % 2) }

// MarshalText names the axis in the trace.
func (a Axis) MarshalText() ([]byte, error) { return []byte{"UV"[a]}, nil }

// Span is an interval along one axis.
type Span struct{ From, To game.Length }

// Edge is the span's length.
func (s Span) Edge() game.Length { return s.To - s.From }

// Centre is the span's midpoint, in metres.
func (s Span) Centre() float64 { return (s.From + s.To).Metres() / 2 }

// Footprint is a parallelogram: a span along U crossed with a span along V.
type Footprint [2]Span

func fullLozenge(edge game.Length) Footprint {
	span := Span{-edge / 2, edge - edge/2}
	return Footprint{span, span}
}

// Shifted returns the footprint moved along an axis.
func (f Footprint) Shifted(axis Axis, by game.Length) Footprint {
	f[axis] = Span{f[axis].From + by, f[axis].To + by}
	return f
}

// Trim splits a course that lands miss away from f into the part that rests on f and the
// offcut beyond it. After a clean miss the kept part has no edge and all is offcut.
func (f Footprint) Trim(axis Axis, miss game.Length) (kept, offcut Footprint) {
	landed := f.Shifted(axis, miss)
	kept, offcut = landed, landed
	if miss > 0 {
		cut := max(f[axis].To, landed[axis].From)
		kept[axis].To, offcut[axis].From = cut, cut
	} else {
		cut := min(f[axis].From, landed[axis].To)
		kept[axis].From, offcut[axis].To = cut, cut
	}
	return kept, offcut
}

// regrown widens one edge evenly about its centre, so the next perfect is timed as this one was.
func (f Footprint) regrown(axis Axis, by, full game.Length) Footprint {
	growth := min(by, full-f[axis].Edge())
	f[axis] = Span{f[axis].From - growth/2, f[axis].To + growth - growth/2}
	return f
}
