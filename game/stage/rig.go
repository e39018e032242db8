package stage

import "slices"

// Rig carries the camera between stations, so that it never jumps. It holds stations and not
// positions, so that a change of screen reframes even a move in progress.
type Rig struct {
	// from is the blend of stations that the move set off from. Its weights add up to 1.
	from             []weightedStation
	to               Station
	elapsed, seconds float64
}

// A station with less weight than this is dropped from a blend.
const leastWeight = 1e-5

type weightedStation struct {
	station Station
	weight  float32
}

// Move sets off from wherever the camera is now. A move of no seconds is a cut.
func (r *Rig) Move(move Move) {
	progress := r.progress()
	for i := range r.from {
		r.from[i].weight *= 1 - progress
	}
	r.from = append(r.from, weightedStation{station: r.to, weight: progress})
	r.from = slices.DeleteFunc(r.from, func(s weightedStation) bool { return s.weight < leastWeight })
	r.to = move.To
	r.elapsed = 0
	r.seconds = move.Seconds
}

// Follow changes where the move in progress ends, for a subject that is itself moving.
func (r *Rig) Follow(to Station) { r.to = to }

// Destination returns the station that the camera is at or is going to.
func (r *Rig) Destination() Station { return r.to }

// Advance moves the camera on.
func (r *Rig) Advance(seconds float64) { r.elapsed += seconds }

func (r *Rig) progress() float32 {
	if r.elapsed >= r.seconds {
		return 1
	}
	t := float32(r.elapsed / r.seconds)
	return t * t * (3 - 2*t)
}

// Solve returns where the camera is on a screen of the given width over height.
func (r *Rig) Solve(aspect float32) (shot Shot) {
	add := func(station Station, weight float32) {
		if weight > 0 {
			part := station.Solve(aspect)
			shot.Subject = shot.Subject.Add(part.Subject.Mul(weight))
			shot.Yaw += part.Yaw * weight
			shot.Pitch += part.Pitch * weight
			shot.Distance += part.Distance * weight
			shot.FOV += part.FOV * weight
		}
	}
	progress := r.progress()
	for _, from := range r.from {
		add(from.station, from.weight*(1-progress))
	}
	add(r.to, progress)
	return shot
}
