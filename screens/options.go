package screens

import (
	"firstlight/game"
	"firstlight/widgets"
)

// Options are the player's settings. Each applies at once.
type Options struct {
	// The numbers are percentages.
	Master  int  `json:"master"`
	Music   int  `json:"music"`
	Effects int  `json:"effects"`
	Voice   int  `json:"voice"`
	Mono    bool `json:"mono"`

	TextSize      int  `json:"textSize"`
	HighContrast  bool `json:"highContrast"`
	ReducedMotion bool `json:"reducedMotion"`
	Captions      bool `json:"captions"`
	FullScreen    bool `json:"fullScreen"`

	OneSwitch bool `json:"oneSwitch"`
	// RingTime is how long the ring waits on each stop in one-switch play, in tenths of a second.
	RingTime   int  `json:"ringTime"`
	PressTwice bool `json:"pressTwice"`
	// LargeControls gives a board that is too fine to touch full-size buttons that work it.
	LargeControls bool `json:"largeControls"`

	Speak     bool `json:"speak"`
	SoundCues bool `json:"soundCues"`

	Speed      int  `json:"speed"`
	StillNight bool `json:"stillNight"`
}

// The values that the numbers can take.
var (
	Volumes   = widgets.Scale{Least: 0, Most: 100, Step: 10}
	TextSizes = widgets.Scale{Least: 100, Most: 200, Step: 25}
	RingTimes = widgets.Scale{Least: 5, Most: 50, Step: 5}
	Speeds    = widgets.Scale{Least: 50, Most: 100, Step: 10}
)

// PressesTwice reports whether a second press stands for a release.
func (o Options) PressesTwice() bool { return o.PressTwice || o.OneSwitch }

// DefaultOptions are those of a first launch.
func DefaultOptions() Options {
	return Options{Master: 100, Music: 100, Effects: 100, Voice: 100, TextSize: 100, Speed: 100, RingTime: 15}
}

// Check implements [game.Checker].
func (o Options) Check() (faults game.Faults) {
	for name, volume := range map[string]int{"master": o.Master, "music": o.Music, "effects": o.Effects, "voice": o.Voice} {
		game.Within(&faults, name, volume, Volumes.Least, Volumes.Most)
	}
	game.Within(&faults, "textSize", o.TextSize, TextSizes.Least, TextSizes.Most)
	game.Within(&faults, "speed", o.Speed, Speeds.Least, Speeds.Most)
	game.Within(&faults, "ringTime", o.RingTime, RingTimes.Least, RingTimes.Most)
	return faults
}
