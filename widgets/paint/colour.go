package paint

import (
	"encoding/hex"
	"fmt"
	"math"
	"strings"
)

// Colour is red, green, blue and opacity from 0 to 1, not premultiplied.
// Light may take a channel past 1; it is clamped when painted.
type Colour struct{ R, G, B, A float32 }

// Mix returns the colour t of the way from c to d.
func (c Colour) Mix(d Colour, t float32) Colour {
	return Colour{
		R: c.R + (d.R-c.R)*t,
		G: c.G + (d.G-c.G)*t,
		B: c.B + (d.B-c.B)*t,
		A: c.A + (d.A-c.A)*t,
	}
}

// Scaled returns the colour made brighter or darker.
func (c Colour) Scaled(by float32) Colour {
	return Colour{R: c.R * by, G: c.G * by, B: c.B * by, A: c.A}
}

// Times returns the colour in a coloured light.
func (c Colour) Times(light Colour) Colour {
	return Colour{R: c.R * light.R, G: c.G * light.G, B: c.B * light.B, A: c.A}
}

// Faded returns the colour with its opacity multiplied.
func (c Colour) Faded(by float32) Colour { return Colour{R: c.R, G: c.G, B: c.B, A: c.A * by} }

// RGBA implements [image/color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) {
	const to16Bits = 0x101
	pixel := c.ink().pixel()
	r = (pixel & 0xff) * to16Bits
	g = (pixel >> 8 & 0xff) * to16Bits
	b = (pixel >> 16 & 0xff) * to16Bits
	a = (pixel >> 24) * to16Bits
	return r, g, b, a
}

// UnmarshalText reads #RRGGBB or #RRGGBBAA.
func (c *Colour) UnmarshalText(text []byte) error {
	digits, hasHash := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	bytes, err := hex.DecodeString(digits)
	if !hasHash || err != nil || (len(bytes) != 3 && len(bytes) != 4) {
		return fmt.Errorf("%q is not a colour such as \"#F2C14E\"", text)
	}
	bytes = append(bytes, 0xff)
	*c = colourOf(bytes[0], bytes[1], bytes[2], bytes[3])
	return nil
}

func colourOf(r, g, b, a uint8) Colour {
	return Colour{R: float32(r) / 255, G: float32(g) / 255, B: float32(b) / 255, A: float32(a) / 255}
}

func (c Colour) ink() ink {
	alpha := clampUnit(c.A) * 255
	red := ink(int32(clampUnit(c.R)*alpha + 0.5))
	green := ink(int32(clampUnit(c.G)*alpha + 0.5))
	blue := ink(int32(clampUnit(c.B)*alpha + 0.5))
	return red<<redShift | green<<greenShift | blue<<blueShift | ink(int32(alpha+0.5))<<alphaShift
}

// clampUnit clamps to 0..1, and takes NaN for 0.
func clampUnit(v float32) float32 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21, taking both as opaque.
func (c Colour) Contrast(d Colour) float64 {
	a, b := c.luminance()+0.05, d.luminance()+0.05
	return max(a/b, b/a)
}

func (c Colour) luminance() float64 {
	linear := func(v float32) float64 {
		if v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Distance is the largest difference from another colour in any channel.
func (c Colour) Distance(to Colour) float32 {
	return max(c.R-to.R, to.R-c.R, c.G-to.G, to.G-c.G, c.B-to.B, to.B-c.B, c.A-to.A, to.A-c.A)
}
