package betocsin

import "firstlight/game"

// Tuning is the content of betocsin/tuning.toml, in metres and seconds.
type Tuning struct {
	Courses          int       `toml:"courses"`
	FullEdge         float64   `toml:"full_edge"`
	LeastEdge        float64   `toml:"least_edge"`
	PerfectTolerance float64   `toml:"perfect_tolerance"`
	PerfectRegrow    float64   `toml:"perfect_regrow"`
	FirstSpeed       float64   `toml:"first_speed"`
	LastSpeed        float64   `toml:"last_speed"`
	Reach            float64   `toml:"reach"`
	FallTime         float64   `toml:"fall_time"`
	FetchTime        float64   `toml:"fetch_time"`
	Night            float64   `toml:"night"`
	Watches          []float64 `toml:"watches"`
	SwingPeriod      float64   `toml:"swing_period"`
	RingWindow       float64   `toml:"ring_window"`
}

// endlessQuickening is 4 cm a second for each course past the usual top.
const endlessQuickening game.Length = 40_000

// speed is how far the given course slides in a second.
func (t *Tuning) speed(course int) game.Length {
	first, last := game.LengthOf(t.FirstSpeed), game.LengthOf(t.LastSpeed)
	speed := first + (last-first)*game.Length(min(course, t.Courses)-1)/game.Length(t.Courses-1)
	// An endless tower goes on quickening, so that even the best mason's round ends.
	return speed + min(game.Length(max(course-t.Courses, 0))*endlessQuickening, 2*last)
}
