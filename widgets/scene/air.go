package scene

import "firstlight/widgets/paint"

// Air is the sky and the light at one moment of the night.
type Air struct {
	// Dawn is that moment, from 0 at nightfall to 1 at sunrise.
	Dawn float32 `toml:"dawn"`
	// Sky runs from overhead to the horizon.
	Sky [5]paint.Colour `toml:"sky"`
	// Cool light reaches everything, and most from above. Warm light comes from the horizon.
	Cool paint.Colour `toml:"cool"`
	Warm paint.Colour `toml:"warm"`
	Fog  paint.Colour `toml:"fog"`
	// Glow is the light on the horizon where the sun will rise.
	Glow paint.Colour `toml:"glow"`
	// Daylight is the share of the warm light that reaches scenery.
	Daylight float32 `toml:"daylight"`
	Stars    float32 `toml:"stars"`
}

// Night is the air at moments of rising dawn.
type Night []Air

// At returns the air at any moment.
func (n Night) At(dawn float32) Air {
	next := 0
	for next < len(n)-1 && n[next].Dawn < dawn {
		next++
	}
	if next == 0 {
		return n[0]
	}
	a, b := n[next-1], &n[next]
	t := Ramp(dawn, a.Dawn, b.Dawn)
	for i := range a.Sky {
		a.Sky[i] = a.Sky[i].Mix(b.Sky[i], t)
	}
	a.Cool, a.Warm, a.Fog, a.Glow = a.Cool.Mix(b.Cool, t), a.Warm.Mix(b.Warm, t), a.Fog.Mix(b.Fog, t), a.Glow.Mix(b.Glow, t)
	a.Dawn, a.Daylight, a.Stars = dawn, Lerp(a.Daylight, b.Daylight, t), Lerp(a.Stars, b.Stars, t)
	return a
}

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
		cool, warm = cool*s.scenery, warm*s.air.Daylight*s.scenery
	} else {
		// Lamplight fills the subject's shadows, to keep it the clearest thing in view.
		cool, warm = cool*(0.92-0.42*warm), 0.3+0.74*warm
	}
	c, w := s.air.Cool, s.air.Warm
	return paint.Colour{R: c.R*cool + w.R*warm, G: c.G*cool + w.G*warm, B: c.B*cool + w.B*warm}
}

func lit(colour, light paint.Colour) paint.Colour {
	return paint.Colour{R: colour.R * light.R, G: colour.G * light.G, B: colour.B * light.B, A: colour.A}
}

// haze is how much fog lies before a depth. It starts behind the subject.
func (s *Scene) haze(depth float32) float32 {
	beyond := (depth - s.subject) / s.visibility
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
