package stage

// Dialogue says a script'd lines one at a time. It is timed from the text alone, so a line
// is as long with no recording or no sound device.
type Dialogue struct {
	Script Script
	// OnChange is told the key of each line as it starts, and an empty one when it stops.
	OnChange func(key string)

	key         string
	secondsLeft float64
	waiting     []string
}

// Line returns what is being said, or the zero line.
func (d *Dialogue) Line() Line { return d.Script[d.key] }

// Busy reports whether anything is being said or is still to be.
func (d *Dialogue) Busy() bool { return d.key != "" || len(d.waiting) > 0 }

// Say starts a line now, over any other.
func (d *Dialogue) Say(key string) {
	d.key = key
	d.secondsLeft = d.Script[key].Seconds()
	d.OnChange(key)
}

// Queue says a line after those before it.
func (d *Dialogue) Queue(key string) {
	d.waiting = append(d.waiting, key)
	d.Advance(0)
}

// Stop cuts off the line being said. The next in the queue follows.
func (d *Dialogue) Stop() {
	if d.key != "" {
		d.key = ""
		d.OnChange("")
	}
}

// Clear stops, and drops the queue too.
func (d *Dialogue) Clear() {
	d.waiting = nil
	d.Stop()
}

// Advance ages the line, and starts the next when it is done.
func (d *Dialogue) Advance(seconds float64) {
	d.secondsLeft -= seconds
	if d.secondsLeft <= 0 {
		d.Stop()
	}
	if d.key == "" && len(d.waiting) > 0 {
		next := d.waiting[0]
		d.waiting = d.waiting[1:]
		d.Say(next)
	}
}
