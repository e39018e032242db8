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
	a := n[next-1]
	b := &n[next]
	t := Ramp(dawn, a.Dawn, b.Dawn)
	for i := range a.Sky {
		a.Sky[i] = a.Sky[i].Mix(b.Sky[i], t)
	}
	a.Cool = a.Cool.Mix(b.Cool, t)
	a.Warm = a.Warm.Mix(b.Warm, t)
	a.Fog = a.Fog.Mix(b.Fog, t)
	a.Glow = a.Glow.Mix(b.Glow, t)
	a.Dawn = dawn
	a.Daylight = Lerp(a.Daylight, b.Daylight, t)
	a.Stars = Lerp(a.Stars, b.Stars, t)
	return a
}
