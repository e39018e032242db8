package crowfeet

import (
	"math"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// bird is any of them, seen from the side.
type bird struct {
	feet vec
	// facing is 1 for the right and -1 for the left, and passes through 0 as it turns.
	facing, size     float32
	body, wing, beak paint.Colour
	// rim, if it is not clear, is drawn all round it.
	rim paint.Colour

	// stretch is taller and thinner above 0, and squashed below. tilt lifts the breast, and cock the head.
	stretch, tilt, cock float32
	// spread opens the wing, droop lets it trail, and gape opens the beak.
	spread, droop, gape float32
	sitting, asleep     bool
}

func (b *bird) at(x, y float32) vec {
	turn := scene.Bearing(b.tilt)
	x, y = x*turn[2]-(y-0.3)*turn[0], 0.3+x*turn[0]+(y-0.3)*turn[2]
	if b.sitting {
		y -= 0.11
	}
	// A bird that is turning is never quite edge on.
	width := float32(math.Copysign(float64(max(b.facing, -b.facing, 0.45)), float64(b.facing)))
	return b.feet.Add(vec{x * width * (1 - 0.5*b.stretch), y * (1 + b.stretch), 0}.Mul(b.size))
}

// head is a point on the head, from its middle.
func (b *bird) head(x, y float32) vec {
	turn := scene.Bearing(b.cock)
	return b.at(0.19+x*turn[2]-y*turn[0], 0.54+x*turn[0]+y*turn[2])
}

func (v *view) drawBird(s *scene.Scene, b bird) {
	if !s.Sees(b.feet, 1.5*b.size) {
		return
	}
	if b.rim.A > 0 {
		rim := b
		rim.body, rim.wing, rim.beak = b.rim, b.rim, b.rim
		for _, way := range [...]vec{{0.03, 0.025, 0}, {-0.025, 0.025, 0}, {0.02, -0.015, 0}, {-0.02, -0.015, 0}} {
			rim.feet = b.feet.Add(way)
			rim.drawOutline(s)
		}
	}
	b.drawOutline(s)
	s.Line(b.at(0.05, 0.41), b.at(-0.14, 0.39-0.1*b.droop), 0.025*b.size, b.wing.Scaled(1.5).Faded(1-b.spread))
	if eye := b.head(0.045, 0.025); b.asleep {
		s.Line(b.head(0, 0.02), b.head(0.09, 0.02), 0.018*b.size, v.colours.Moonlight)
	} else {
		s.Disc(eye, 0.048*b.size, 10, v.colours.Gull)
		s.Disc(b.head(0.057, 0.027), 0.027*b.size, 8, v.colours.Crow)
	}
}

func (b *bird) drawOutline(s *scene.Scene) {
	for leg := 0; leg < 2 && !b.sitting; leg++ {
		ankle := b.feet.Add(vec{(0.11*float32(leg) - 0.06) * b.facing * b.size, 0.015, 0})
		s.Line(b.at(0.07*float32(leg)-0.06, 0.2), ankle, 0.032*b.size, b.beak)
		for _, toe := range [...]vec{{0.1, 0, 0}, {0.075, -0.035, 0}, {-0.055, 0, 0}} {
			s.Line(ankle, ankle.Add(vec{toe[0] * b.facing, toe[1], 0}.Mul(b.size)), 0.024*b.size, b.beak)
		}
	}
	s.Face(b.body, 0, b.at(-0.14, 0.36), b.at(-0.16, 0.22), b.at(-0.52, 0.14), b.at(-0.55, 0.27))
	heart := b.at(0, 0.33)
	s.Round(scene.Place{Origin: heart, X: b.at(0.54, 0.5).Sub(heart), Z: b.at(-0.1, 0.67).Sub(heart)}, 14, b.body)
	s.Face(b.beak, 0, b.head(0.08, 0.055), b.head(0.09, -0.01), b.head(0.31, -0.02+0.06*b.gape), b.head(0.22, 0.04+0.04*b.gape))
	s.Face(b.beak, 0, b.head(0.09, 0), b.head(0.08, -0.055), b.head(0.28, -0.03-0.11*b.gape))
	s.Disc(b.head(0, 0), 0.135*b.size, 14, b.body)
	s.Face(b.body, 0, b.head(-0.02, 0.1), b.head(-0.1, 0.03), b.head(-0.17, 0.16))
	for feather := range 3 {
		f := float32(feather)
		folded := vec{-0.42 + 0.07*f + 0.06*b.droop, 0.27 - 0.035*f - (0.16+0.03*f)*b.droop, 0}
		tip := scene.Between(folded, vec{-0.48 + 0.2*f, 0.74 + 0.1*f, 0}, b.spread)
		s.Face(b.wing.Scaled(1-0.12*f), 0, b.at(0.1, 0.43), b.at(0.04, 0.27), b.at(tip[0], tip[1]), b.at(-0.16, 0.4))
	}
}
