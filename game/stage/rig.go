package stage

// Rig carries the camera between stations, so that it never jumps.
type Rig struct {
	from, to         Station
	elapsed, seconds float64
}

// Move sets off from wherever the camera is now. A move of no seconds is a cut.
func (r *Rig) Move(move Move) {
	*r = Rig{from: r.Station(), to: move.To, seconds: move.Seconds}
}

// Follow changes where the move in progress ends, for a subject that is itself moving.
func (r *Rig) Follow(to Station) { r.to = to }

// Advance moves the camera on.
func (r *Rig) Advance(seconds float64) { r.elapsed += seconds }

// Station returns where the camera is.
func (r *Rig) Station() Station {
	if r.elapsed >= r.seconds {
		return r.to
	}
	t := float32(r.elapsed / r.seconds)
	return r.from.towards(r.to, t*t*(3-2*t))
}
