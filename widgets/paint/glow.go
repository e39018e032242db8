package paint

import "math"

// glow is an ellipse that fades from its centre to nothing at its rim.
type glow struct {
	centre, radius Point
	colour         ink
}

// Glow adds light that fades out from a centre.
func (l *List) Glow(centre, radius Point, colour Colour) {
	l.addGlow(glow{centre, radius, colour.ink().light()})
}

// Puff adds a soft cloud that hides what is behind it: dust, smoke or shade.
func (l *List) Puff(centre, radius Point, colour Colour) {
	l.addGlow(glow{centre, radius, colour.ink()})
}

func (l *List) addGlow(g glow) {
	// Written so that NaN fails.
	visible := g.colour != 0 && l.width > 0 && l.height > 0 &&
		g.radius.X >= 0.25 && g.radius.X <= MaxSide && g.radius.Y >= 0.25 && g.radius.Y <= MaxSide &&
		g.centre.X+g.radius.X > 0 && g.centre.X-g.radius.X < float32(l.width) &&
		g.centre.Y+g.radius.Y > 0 && g.centre.Y-g.radius.Y < float32(l.height)
	if visible {
		l.file(^int32(len(l.glows)), max(int(g.centre.Y-g.radius.Y), 0), int(g.centre.Y+g.radius.Y))
		l.glows = append(l.glows, g)
	}
}

// falloff is a glow's coverage by the square of the distance from its centre.
var falloff = func() (table [1 << 10]uint16) {
	for i := range table {
		squared := float64(i) / float64(len(table)-1)
		table[i] = uint16(full*(1-squared)*(1-squared)/(1+3*squared) + 0.5)
	}
	return table
}()

func (s *scanner) glow(g *glow, firstRow, endRow int) {
	const last = len(falloff) - 1
	// Across a row, distance is counted in 2^-24 of the radius.
	step := int64((1 << 24) / g.radius.X)
	for y := max(firstRow, int(g.centre.Y-g.radius.Y)); y < min(endRow, int(g.centre.Y+g.radius.Y)+1); y++ {
		dy := (float32(y) + 0.5 - g.centre.Y) / g.radius.Y
		if dy*dy >= 1 {
			continue
		}
		reach := g.radius.X * float32(math.Sqrt(float64(1-dy*dy)))
		from, to := max(int(g.centre.X-reach+0.5), 0), min(int(g.centre.X+reach+0.5), s.width)
		if from >= to {
			continue
		}
		dx := int64((float32(from) + 0.5 - g.centre.X) * float32(step))
		base, colour := int(dy*dy*float32(last)), g.colour
		pixels := s.row(y)[from:to]
		for i, pixel := range pixels {
			pixels[i] = colour.over(pixel, ink(falloff[min(base+int(dx*dx>>38), last)&last]))
			dx += step
		}
	}
}
