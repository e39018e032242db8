package betocsin

import (
	"math"

	"firstlight/game"
)

// Swing is the hung bell's motion. It starts at the bottom.
type Swing struct {
	Age, Period game.Steps
	// Span is the swing from top to top: the last course's edge along U.
	Span game.Length
}

// Lean is where the bell is in its swing: 0 at the bottom, -1 and 1 at the tops.
func (s Swing) Lean() float64 { return s.LeanWith(0) }

// LeanWith is where a picture has it.
func (s Swing) LeanWith(lead game.Lead) float64 {
	return math.Sin(2 * math.Pi * (float64(s.Age) + float64(lead)) / float64(s.Period))
}

// Amplitude is how far the bell swings to either side, in metres.
func (s Swing) Amplitude() float64 { return s.Span.Metres() / 2 }

// quality is rounded so that no processor's last bit decides it.
func (s Swing) quality() float64 {
	return math.Round(math.Abs(s.Lean())*1000) / 1000
}
