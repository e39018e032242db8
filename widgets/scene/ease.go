package scene

import "math"

// Lerp returns the value t of the way from a to b.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// Between returns the point t of the way from a to b.
func Between(a, b Vec, t float32) Vec { return a.Add(b.Sub(a).Mul(t)) }

// Ramp is 0 until v reaches from, and 1 once it reaches to.
func Ramp(v, from, to float32) float32 { return min(max((v-from)/(to-from), 0), 1) }

// Smooth is a [Ramp] that eases in and out.
func Smooth(v, from, to float32) float32 {
	t := Ramp(v, from, to)
	return t * t * (3 - 2*t)
}

// EaseOut is a [Ramp] that starts fast and eases out.
func EaseOut(v, from, to float32) float32 {
	t := 1 - Ramp(v, from, to)
	return 1 - t*t*t
}

// Approach is the share of a gap that closes in some seconds, at any frame rate.
func Approach(rate, seconds float32) float32 { return 1 - float32(math.Exp(float64(-rate*seconds))) }

// Sin is the sine of an angle in radians.
func Sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

// Bearing returns the level direction at an angle in radians from +Z towards +X.
func Bearing(angle float32) Vec {
	sin, cos := math.Sincos(float64(angle))
	return Vec{float32(sin), 0, float32(cos)}
}

// Noise returns a number from 0 to 1 that depends only on its arguments.
func Noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}
