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
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Scaled returns the colour made brighter or darker.
func (c Colour) Scaled(by float32) Colour { return Colour{c.R * by, c.G * by, c.B * by, c.A} }

// Faded returns the colour with its opacity multiplied.
func (c Colour) Faded(by float32) Colour { return Colour{c.R, c.G, c.B, c.A * by} }

// RGBA implements [image/color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) {
	p := c.ink().pixel()
	return p & 0xff * 0x101, p >> 8 & 0xff * 0x101, p >> 16 & 0xff * 0x101, p >> 24 * 0x101
}

// UnmarshalText reads #RRGGBB or #RRGGBBAA.
func (c *Colour) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	bytes, err := hex.DecodeString(digits)
	if !marked || err != nil || (len(bytes) != 3 && len(bytes) != 4) {
		return fmt.Errorf("%q is not a colour such as \"#F2C14E\"", text)
	}
	bytes = append(bytes, 0xff)
	*c = Colour{float32(bytes[0]) / 255, float32(bytes[1]) / 255, float32(bytes[2]) / 255, float32(bytes[3]) / 255}
	return nil
}

func (c Colour) ink() ink {
	alpha := unit(c.A) * 255
	return ink(int32(unit(c.R)*alpha+0.5))<<redShift | ink(int32(unit(c.G)*alpha+0.5))<<greenShift |
		ink(int32(unit(c.B)*alpha+0.5))<<blueShift | ink(int32(alpha+0.5))<<alphaShift
}

// unit clamps to 0..1, and takes NaN for 0.
func unit(v float32) float32 {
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
