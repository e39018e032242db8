package stage

// Speech says a script's lines one at a time. It is timed from the text alone, so a line
// is as long with no recording or no sound device.
type Speech struct {
	Script Script
	// OnChange is told the key of each line as it starts, and an empty one when it stops.
	OnChange func(key string)

	key         string
	secondsLeft float64
	waiting     []string
}

// Line returns what is being said, or the zero line.
func (s *Speech) Line() Line { return s.Script[s.key] }

// Busy reports whether anything is being said or is still to be.
func (s *Speech) Busy() bool { return s.key != "" || len(s.waiting) > 0 }

// Say starts a line now, over any other.
func (s *Speech) Say(key string) {
	s.key = key
	s.secondsLeft = s.Script[key].Seconds()
	s.OnChange(key)
}

// Queue says a line after those before it.
func (s *Speech) Queue(key string) {
	s.waiting = append(s.waiting, key)
	s.Advance(0)
}

// Stop cuts off the line being said. The next in the queue follows.
func (s *Speech) Stop() {
	if s.key != "" {
		s.key = ""
		s.OnChange("")
	}
}

// Clear stops, and drops the queue too.
func (s *Speech) Clear() {
	s.waiting = nil
	s.Stop()
}

// Advance ages the line, and starts the next when it is done.
func (s *Speech) Advance(seconds float64) {
	s.secondsLeft -= seconds
	if s.secondsLeft <= 0 {
		s.Stop()
	}
	if s.key == "" && len(s.waiting) > 0 {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.Say(next)
	}
}
