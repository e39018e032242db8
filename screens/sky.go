package screens

import (
	"firstlight/game"
	"firstlight/game/night"
	"firstlight/widgets/scene"
)

// The moments of dawn that a sky shows outside play.
const (
	// Dusk is the title's, which looks as this moment of dawn does.
	Dusk = 0.66
	// Morning has the sun clear of the horizon.
	Morning = 1.08
)

// Never is the time of something that has not happened.
const Never = float32(1e9)

// How quickly a sky follows the night, in play and in a beat.
const briskly, slowly = 2.5, 0.7

// Sky is a view's own clock, and the time of night that it shows. A tale's view embeds it.
type Sky struct {
	// Now is in seconds. A view's other times are moments on it.
	Now float32
	// Dawn follows the night with some ease.
	Dawn float32

	night     *night.Night
	nightfall float32
	fixed     func() (dawn float32, fixed bool)
}

// NewSky returns a sky that shows the start of the night as a moment of dawn. fixed gives any
// moment that it should show instead of the night's, such as the morning after a win.
func NewSky(n *night.Night, nightfall float32, fixed func() (dawn float32, fixed bool)) Sky {
	sky := Sky{night: n, nightfall: nightfall, fixed: fixed}
	sky.Dawn = sky.wanted()
	return sky
}

// Pass moves the clock on, and the dawn towards the night's.
func (s *Sky) Pass(seconds float32) {
	rate := float32(briskly)
	if mode := s.night.Phase.Mode; mode == game.Staging || mode == game.Over {
		rate = slowly
	}
	s.Now += seconds
	s.Dawn = scene.Lerp(s.Dawn, s.wanted(), scene.Approach(rate, seconds))
}

// Steady reports whether the sky has caught up with the night.
func (s *Sky) Steady() bool {
	const nearly = 0.01
	return max(s.wanted()-s.Dawn, s.Dawn-s.wanted()) < nearly
}

func (s *Sky) wanted() float32 {
	if s.night.Phase == game.Title {
		return Dusk
	}
	if dawn, fixed := s.fixed(); fixed {
		return dawn
	}
	return scene.Lerp(s.nightfall, 1, float32(s.night.Dawn()))
}
