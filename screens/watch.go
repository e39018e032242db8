package screens

// Watch keeps the last reading of something, so that its words are made, or spoken, only when it changes.
type Watch[Reading comparable] struct {
	Now Reading
	// Before is the reading that Now replaced.
	Before Reading
}

// Changed takes a reading, and reports whether it is a new one.
func (w *Watch[Reading]) Changed(reading Reading) bool {
	if reading == w.Now {
		return false
	}
	w.Before = w.Now
	w.Now = reading
	return true
}
