package scene

import "firstlight/widgets/paint"

// The warm light comes from the right and a little from the front, whatever the sun does,
// so that a subject always has one lit face.
var (
	warmFrom = Vec{0.86, 0.36, 0.36}.Normalize()
	coolFrom = Vec{-0.35, 0.9, 0.25}.Normalize()
)

// light returns what falls on a surface with a unit normal.
func (s *Scene) light(normal view, scenery bool) paint.Colour {
	cool := 0.95 + 0.5*normal.dot(s.coolFrom)
	warm := normal.dot(s.warmFrom)
	if warm < 0 {
		warm = 0
	}
	if scenery {
		cool *= s.sceneryLight
		warm = warm * s.air.Daylight * s.sceneryLight
	} else {
		// Lamplight fills the subject's shadows, to keep it the clearest thing in view.
		cool *= 0.92 - 0.42*warm
		warm = 0.3 + 0.74*warm
	}
	c, w := s.air.Cool, s.air.Warm
	return paint.Colour{R: c.R*cool + w.R*warm, G: c.G*cool + w.G*warm, B: c.B*cool + w.B*warm}
}

// haze is how much fog lies before a depth. It starts behind the subject.
func (s *Scene) haze(depth float32) float32 {
	beyond := (depth - s.subjectDepth) / s.visibility
	if beyond < 0 {
		return 0
	}
	return beyond * beyond / (beyond*beyond + 0.35*beyond + 0.65)
}

func (s *Scene) fogged(colour paint.Colour, haze float32) paint.Colour {
	fog := s.air.Fog
	fog.A = colour.A
	return colour.Mix(fog, haze)
}
