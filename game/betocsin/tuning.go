package betocsin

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

// speed is how far the given course slides in a second.
func (t *Tuning) speed(course int) Length {
	first, last := lengthOf(t.FirstSpeed), lengthOf(t.LastSpeed)
	return first + (last-first)*Length(course-1)/Length(max(t.Courses-1, 1))
}
