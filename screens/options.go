package screens

import "firstlight/widgets"

// Options are the player's settings. Each applies at once.
type Options struct {
	// TextSize and Speed are percentages.
	TextSize      int  `json:"textSize"`
	HighContrast  bool `json:"highContrast"`
	ReducedMotion bool `json:"reducedMotion"`
	FullScreen    bool `json:"fullScreen"`

	Speed      int  `json:"speed"`
	StillNight bool `json:"stillNight"`
}

// The values that the numbers can take.
var (
	TextSizes = widgets.Scale{Least: 100, Most: 200, Step: 25}
	Speeds    = widgets.Scale{Least: 50, Most: 100, Step: 10}
)

// DefaultOptions are those of a first launch.
func DefaultOptions() Options { return Options{TextSize: 100, Speed: 100} }
