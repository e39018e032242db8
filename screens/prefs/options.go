// Package prefs holds the player's options, as a plain value that needs no window.
package prefs

import "firstlight/game"

// Options are the player's settings. Each applies at once.
type Options struct {
	// The volumes are percentages.
	Master, Music, Effects, Voice int
	Mono                          bool

	// TextSize is a percentage.
	TextSize                                          int
	HighContrast, ReducedMotion, Captions, FullScreen bool

	OneSwitch bool
	// RingTime is how long the ring waits on each stop in one-switch play, in tenths of a second.
	RingTime   int
	PressTwice bool
	// LargeControls gives a board that is too fine to touch full-size buttons that work it.
	LargeControls bool

	Speak, SoundCues bool
	// SoundDelay is the milliseconds by which the player hears sound late, as through wireless headphones.
	SoundDelay int

	// Speed is a percentage.
	Speed      int
	StillNight bool
}

// Scale is the values that a number can take.
type Scale struct{ Least, Most, Step int }

// The scales.
var (
	Volumes     = Scale{Least: 0, Most: 100, Step: 10}
	TextSizes   = Scale{Least: 100, Most: 200, Step: 25}
	RingTimes   = Scale{Least: 5, Most: 50, Step: 5}
	SoundDelays = Scale{Least: 0, Most: 400, Step: 20}
	Speeds      = Scale{Least: 50, Most: 100, Step: 10}
)

// Defaults returns the options of a first launch.
func Defaults() Options {
	return Options{Master: 100, Music: 100, Effects: 100, Voice: 100, TextSize: 100, Speed: 100, RingTime: 15}
}

// PressesTwice reports whether a second press stands for a release.
func (o Options) PressesTwice() bool { return o.PressTwice || o.OneSwitch }

// Eases reports whether a Pace option helps against a pressure.
func (o Options) Eases(pressure game.Pressure) bool {
	return pressure.Dawn && o.StillNight || pressure.Speed && o.Speed < Speeds.Most
}

// Check implements [game.Checker].
func (o Options) Check() (faults game.Faults) {
	within := func(key string, value int, scale Scale) { game.Within(&faults, key, value, scale.Least, scale.Most) }
	within("master", o.Master, Volumes)
	within("music", o.Music, Volumes)
	within("effects", o.Effects, Volumes)
	within("voice", o.Voice, Volumes)
	within("textSize", o.TextSize, TextSizes)
	within("speed", o.Speed, Speeds)
	within("ringTime", o.RingTime, RingTimes)
	within("soundDelay", o.SoundDelay, SoundDelays)
	return faults
}
