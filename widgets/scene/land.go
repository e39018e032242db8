package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// Ground fills the frame with the plane Y = 0, from a depth in metres to the bottom edge.
func (s *Scene) Ground(colour paint.Colour, depth float32) {
	colour = s.Lit(colour, Up, true)
	horizon := s.horizon()
	// On level ground, rows below the horizon and depth are in inverse proportion.
	product := s.eye[1] * s.focal / s.up.y
	if product <= 0 {
		return
	}
	for top := horizon + product/depth; top < s.size.Y; {
		nearer := depth * 0.7
		bottom := horizon + product/nearer
		s.drawBand(top, bottom, s.fogged(colour, s.haze(depth)), s.fogged(colour, s.haze(nearer)))
		top = bottom
		depth = nearer
	}
}

// Ridge is a ring of hills around the world's origin.
type Ridge struct {
	crest       []Vec
	peak, scale float32
}

// NewRidge raises hills at a radius, up to a height. Each variety is a different skyline.
func NewRidge(radius, height float32, variety int) Ridge {
	const points = 192
	octaves := [...]struct {
		stride int
		weight float32
	}{{16, 0.55}, {6, 0.28}, {2, 0.12}, {1, 0.05}}
	ridge := Ridge{peak: height, scale: 1}
	for i := range points {
		var rise float32
		for n, octave := range octaves {
			noise := func(knot int) float32 { return Noise(knot%(points/octave.stride), variety*len(octaves)+n) }
			knot := i / octave.stride
			along := float32(i%octave.stride) / float32(octave.stride)
			rise += octave.weight * Lerp(noise(knot), noise(knot+1), along)
		}
		foot := Bearing(2 * math.Pi * float32(i) / points).Mul(radius)
		ridge.crest = append(ridge.crest, foot.Add(Vec{0, rise * height, 0}))
	}
	return ridge
}

// Scaled returns the hills made larger and set farther off, for a camera that has climbed.
func (r Ridge) Scaled(by float32) Ridge {
	r.scale = by
	return r
}

// Ranges draws three ridges from the farthest, each nearer the fog's colour than the sky's, at a scale.
func (s *Scene) Ranges(ridges *[3]Ridge, scale float32) {
	air := &s.air
	far := air.Fog.Mix(air.Sky[3], 0.5)
	middle := air.Fog.Mix(air.Sky[3], 0.16)
	s.Ridge(ridges[0].Scaled(scale), far, far.Mix(air.Sky[4], 0.35), false)
	s.Ridge(ridges[1].Scaled(scale), middle, middle.Mix(air.Sky[3], 0.3), false)
	s.Ridge(ridges[2].Scaled(scale), air.Fog.Scaled(0.88), air.Fog.Scaled(0.97), false)
}

// Ridge draws hills that fade from one colour at their peaks to another at their feet,
// which reach a little under the ground. With skirt, that colour runs on to the frame's foot.
func (s *Scene) Ridge(ridge Ridge, peak, foot paint.Colour, skirt bool) {
	radius := Vec{ridge.crest[0][0], 0, ridge.crest[0][2]}.Len() * ridge.scale
	ahead := Vec{s.forward.x, 0, s.forward.z}.Normalize().Mul(radius)
	// One gradient in rows serves the whole ridge, so that its pieces match.
	high, _ := s.Project(ahead.Add(Vec{0, ridge.peak * ridge.scale, 0}))
	low, _ := s.Project(ahead.Add(Vec{0, -0.04 * radius, 0}))

	if skirt {
		s.drawBand(low.Y-1, s.size.Y, foot, foot)
	}

	// Each point is pushed out to the depth of the one straight ahead. Otherwise the hills
	// would sag at the sides of a wide frame.
	const mostPush = 8
	project := func(crest Vec) (pixel paint.Point, inFront bool) {
		crest = crest.Mul(ridge.scale)
		push := radius * radius / crest.Dot(ahead)
		pixel, _ = s.Project(Vec{crest[0] * push, crest[1], crest[2] * push})
		return pixel, push > 0 && push < mostPush
	}
	from, fromInFront := project(ridge.crest[len(ridge.crest)-1])
	for _, crest := range ridge.crest {
		to, toInFront := project(crest)
		if fromInFront && toInFront {
			top := min(from.Y, to.Y)
			topColour := peak.Mix(foot, (top-high.Y)/(low.Y-high.Y))
			corners := []paint.Point{from, to, {X: to.X, Y: low.Y}, {X: from.X, Y: low.Y}}
			s.list.Polygon(corners, paint.Fill{Top: topColour, Bottom: foot, Lapped: stripEdges})
		}
		from, fromInFront = to, toInFront
	}
}
