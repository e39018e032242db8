package paint

import "math"

// glow is an ellipse that fades from its centre to nothing at its rim.
type glow struct {
	centre, radius Point
	colour         ink
}

// Glow adds light that fades out from a centre.
func (l *List) Glow(centre, radius Point, colour Colour) {
	l.addGlow(glow{centre: centre, radius: radius, colour: colour.ink().light()})
}

// Puff adds a soft cloud that hides what is behind it: dust, smoke or shade.
func (l *List) Puff(centre, radius Point, colour Colour) {
	l.addGlow(glow{centre: centre, radius: radius, colour: colour.ink()})
}

func (l *List) addGlow(g glow) {
	const leastRadius = 0.25
	g.centre = g.centre.Add(l.shift)
	box := Box{Low: g.centre.Sub(g.radius), High: g.centre.Add(g.radius)}
	// Written so that NaN fails.
	visible := g.colour != 0 && box.Overlaps(l.frame) &&
		g.radius.X >= leastRadius && g.radius.X <= MaxSide &&
		g.radius.Y >= leastRadius && g.radius.Y <= MaxSide
	if visible {
		l.addItem(glowItem, len(l.glows), l.areaOf(box), false)
		l.glows = append(l.glows, g)
	}
}

const (
	falloffBits = 10
	lastFalloff = 1<<falloffBits - 1
	// Across a row, distance is counted in shares of the radius with this many bits.
	distanceBits = 24
	// A glow this wide changes too slowly for two neighbours to differ visibly.
	wideGlow = 16
)

// falloff is a glow's coverage by the square of the distance from its centre.
var falloff = func() (table [lastFalloff + 1]uint16) {
	for i := range table {
		squared := float64(i) / lastFalloff
		table[i] = uint16(fullCoverage*(1-squared)*(1-squared)/(1+3*squared) + 0.5)
	}
	return table
}()

func (s *scanner) glow(g *glow, shown area) {
	strength := float32(max(uint8(g.colour), uint8(g.colour>>16), uint8(g.colour>>32), uint8(g.colour>>48)))
	// Past this square of the radius, the falloff rounds to nothing.
	rim := 1 - float32(math.Sqrt(float64(1/strength)))
	// Across four pixels a glow this broad changes by under three levels.
	broad := g.radius.X >= max(2.5*strength, wideGlow)
	step := int64((1 << distanceBits) / g.radius.X)
	for y := int(shown.top); y < int(shown.bottom); y++ {
		dy := (float32(y) + 0.5 - g.centre.Y) / g.radius.Y
		if dy*dy >= rim {
			continue
		}
		reach := g.radius.X * float32(math.Sqrt(float64(rim-dy*dy)))
		from, to := max(int(g.centre.X-reach+0.5), int(shown.left)), min(int(g.centre.X+reach+0.5), int(shown.right))
		if from >= to {
			continue
		}
		from += glowWide(s.row(y)[from:to], g.colour, (float32(from)+0.5-g.centre.X)/g.radius.X, dy, 1/g.radius.X)
		dx := int64((float32(from) + 0.5 - g.centre.X) * float32(step))
		dySquared := int(dy * dy * float32(lastFalloff))
		pixels := s.row(y)[from:to]
		if broad {
			pixels, dx = glowFours(pixels, g.colour, dySquared, dx, step)
		}
		if g.radius.X >= wideGlow {
			pixels, dx = glowPairs(pixels, g.colour, dySquared, dx, step)
		}
		for i, pixel := range pixels {
			pixels[i] = g.colour.over(pixel, falloffAt(dySquared, dx))
			dx += step
		}
	}
}

func falloffAt(dySquared int, dx int64) ink {
	squared := dySquared + int(dx*dx>>(2*distanceBits-falloffBits))
	return ink(falloff[min(squared, lastFalloff)&lastFalloff])
}

// glowPairs paints two pixels at a time, and returns the one that may be left over.
func glowPairs(pixels []uint32, colour ink, dySquared int, dx, step int64) (rest []uint32, restDx int64) {
	pairs := pairsOf(pixels)
	for i, pair := range pairs {
		source := colour.scaled(falloffAt(dySquared, dx+step>>1))
		if !colour.isLight() {
			pair = pair.under(source)
		}
		pairs[i] = pair.plus(source.twice())
		dx += 2 * step
	}
	return pixels[2*len(pairs):], dx
}

// glowFours is glowPairs for four.
func glowFours(pixels []uint32, colour ink, dySquared int, dx, step int64) (rest []uint32, restDx int64) {
	pairs := pairsOf(pixels)
	for i := 1; i < len(pairs); i += 2 {
		source := colour.scaled(falloffAt(dySquared, dx+3*step>>1))
		first, second := pairs[i-1], pairs[i]
		if !colour.isLight() {
			first, second = first.under(source), second.under(source)
		}
		pairs[i-1], pairs[i] = first.plus(source.twice()), second.plus(source.twice())
		dx += 4 * step
	}
	return pixels[len(pixels)&^3:], dx
}
