package betocsin

import (
	"math"

	"firstlight/widgets/scene"
)

// cheerSeconds is how long a perfect seat is celebrated.
const cheerSeconds = 0.9

// cheering returns the time since a perfect seat, while that is being celebrated.
func (v *view) cheering() (since float32, on bool) {
	since = v.Now - v.seatedAt
	return since, v.perfect && since < cheerSeconds
}

// drawGoldRings draws the halves of the rings that are on one side of the tower.
// A longer run of perfect seats throws more of them.
func (v *view) drawGoldRings(s *scene.Scene, farSide bool) {
	since, on := v.cheering()
	if !on {
		return
	}
	seat := courseAt(v.round.Top(), heightOf(len(v.round.Tower)-1))
	for ring := range min(1+v.round.Streak/3, 4) {
		t := scene.Ramp(since-0.07*float32(ring), 0, cheerSeconds-0.25)
		if t == 0 {
			continue
		}
		grown := 0.1 + 2*scene.EaseOut(t, 0, 1.3)
		outline := lozenge(seat.Origin, seat.X.Len()+grown, 1, seat.Z.Len()+grown).Corners(0)
		gold := v.ctx.Look.Palette.Gold.Faded(scene.Ramp(t, 1, 0.35))
		for i, from := range outline {
			if to := outline[(i+1)%4]; behind(scene.Between(from, to, 0.5), seat.Origin, s.Eye()) == farSide {
				s.Line(from, to, 0.085*(1-0.6*t), gold)
			}
		}
	}
}

func (v *view) drawSparks(s *scene.Scene) {
	since, on := v.cheering()
	if !on {
		return
	}
	course := len(v.round.Tower)
	seat := courseAt(v.round.Top(), heightOf(course-1))
	outline, t := seat.Corners(0), since/cheerSeconds
	gold := v.ctx.Look.Palette.Gold.Faded(scene.Ramp(t, 1, 0.5))
	for spark := range 14 + 2*min(v.round.Streak, 8) {
		side := spark % 2
		from := scene.Between(outline[side], outline[side+1], scene.Noise(spark, course))
		flight := from.Sub(seat.Origin).Mul(0.55).Add(scene.Rise(0.2 + 1.5*scene.Noise(course, spark)))
		s.Disc(from.Add(flight.Mul(scene.EaseOut(t, 0, 1))), 0.04+0.055*scene.Noise(spark, spark), 4, gold)
	}
}

// drawPeal draws the stroke going out from the bell, the stronger for a truer ring.
func (v *view) drawPeal(s *scene.Scene) {
	since := v.Now - v.rangAt
	if since < 0 || since > 3 {
		return
	}
	const pieces = 48
	centre := v.top().Add(scene.Rise(yokeHeight - 1))
	across := s.Eye().Sub(centre).Cross(scene.Up).Normalize()
	for wave := range 1 + int(v.round.Quality*3) {
		t := scene.Ramp(since-0.28*float32(wave), 0, 1.9)
		if t == 0 || t == 1 {
			continue
		}
		radius := 1.2 + 13*scene.EaseOut(t, 0, 1.6)
		around := func(piece int) vec {
			spoke := scene.Bearing(2 * math.Pi * float32(piece) / pieces)
			return centre.Add(across.Mul(radius * spoke[0])).Add(scene.Rise(radius * spoke[2]))
		}
		for piece := range pieces {
			s.Line(around(piece), around(piece+1), 0.07, v.ctx.Look.Palette.Gold.Faded(0.8*(1-t)*(1-t)))
		}
	}
}
