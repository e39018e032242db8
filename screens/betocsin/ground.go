package betocsin

import (
	"iter"
	"math"

	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const countryRadius = 290

// countryScale draws the hills back from a very tall tower, so that it never looks out past them.
func countryScale(s *scene.Scene) float32 { return max(s.Eye()[1]/40, 1) }

func (v *view) drawSky(s *scene.Scene) { s.Sky(sunBearing, s.Eye()[1]/(560*countryScale(s)), v.Now) }

// drawCountry draws three ranges of hills, and the plain with its fields, avenues and river.
func (v *view) drawCountry(s *scene.Scene) {
	s.Ranges(&v.town.ridges, countryScale(s))
	s.Ground(v.colours.Earth, countryRadius*countryScale(s))
	v.drawFields(s)
	street := s.Lit(v.colours.Street, scene.Up, true)
	for _, bearing := range v.town.avenues {
		along := scene.Bearing(bearing)
		for from := float32(squareRadius - 1); from < 200; from *= 1.5 {
			drawStrip(s, along.Mul(from), along.Mul(from*1.5), along.Cross(scene.Up).Mul(streetWidth/2), street)
		}
	}
	v.drawRiver(s)
}

// drawStreets comes after the river and its ripples, and so bridges them.
func (v *view) drawStreets(s *scene.Scene) {
	street := s.Lit(v.colours.Street, scene.Up, true)
	for ring := 1; ring < rings-1; ring++ {
		outer := squareRadius + float32(ring)*ringPitch
		drawRing(s, outer-streetWidth+0.5, outer-0.5, street)
	}
	v.drawSquare(s, street)
}

func drawStrip(s *scene.Scene, from, to, half vec, colour paint.Colour) {
	s.Face(colour, paint.Lap(2), from.Sub(half), from.Add(half), to.Add(half), to.Sub(half))
}

func drawRing(s *scene.Scene, inner, outer float32, colour paint.Colour) {
	const pieces = 32
	from := scene.Bearing(0)
	for piece := range pieces {
		to := scene.Bearing(2 * math.Pi * float32(piece+1) / pieces)
		if s.Sees(from.Mul(outer), outer/4) {
			s.Face(colour, paint.Lap(0, 2), from.Mul(inner), from.Mul(outer), to.Mul(outer), to.Mul(inner))
		}
		from = to
	}
}

func (v *view) drawFields(s *scene.Scene) {
	const strips, sectors = 3, 40
	for i := range strips * sectors {
		inner := wallRadius + 6 + float32(i/sectors)*38
		from := scene.Bearing(2 * math.Pi * (float32(i%sectors) + float32(i/sectors)*0.4) / sectors)
		if !s.Sees(from.Mul(inner), 50) {
			continue
		}
		to := from.Add(scene.Up.Cross(from).Mul(0.148)).Normalize()
		colour := s.Lit(screens.Pick(v.colours.Fields, i, 0), scene.Up, true)
		s.Face(colour, 0, from.Mul(inner), from.Mul(inner+35), to.Mul(inner+35), to.Mul(inner))
	}
}

// The river is drawn in reaches of this length, between these two places along Z.
const reachLength, riverSource, riverMouth = 7, -280, 70

var halfRiver = vec{riverWidth / 2, 0, 0}

// waterAt mirrors the sky: the horizon far off, and the dark overhead close by.
func waterAt(s *scene.Scene, at vec) paint.Colour {
	air := s.Air()
	grazing := scene.Ramp(s.Eye()[1]/at.Sub(s.Eye()).Len(), 0.6, 0.1)
	return air.Sky[1].Mix(air.Sky[3], grazing).Mix(air.Sky[4], grazing*grazing*grazing).Mix(air.Fog, scene.Ramp(at[2], -130, -250))
}

// reachesSeen yields the two ends of each reach that is in view.
func (t *town) reachesSeen(s *scene.Scene) iter.Seq2[vec, vec] {
	return func(yield func(far, near vec) bool) {
		for z := float32(riverSource); z < riverMouth; z += reachLength {
			far := t.riverAt(z)
			if s.Sees(far, 2*reachLength) && !yield(far, t.riverAt(z+reachLength)) {
				return
			}
		}
	}
}

func (v *view) drawRiver(s *scene.Scene) {
	quay, half, bank := s.Lit(v.colours.Street.Scaled(0.8), scene.Up, true), halfRiver, halfRiver.Mul(1.3)
	for far, near := range v.town.reachesSeen(s) {
		s.Face(quay, 0, far.Sub(bank), far.Add(bank), near.Add(bank), near.Sub(bank))
		s.Mirror(waterAt(s, far), waterAt(s, near), paint.Lap(0, 2), far.Sub(half), far.Add(half), near.Add(half), near.Sub(half))
	}
}

func (v *view) drawRipples(s *scene.Scene) {
	for far, near := range v.town.reachesSeen(s) {
		for ripple := range 2 {
			id := int(far[2])*2 + ripple
			glint := vec{scene.Sin(v.Now*0.9 + 6*scene.Noise(id, 1)), 0, 0}
			at := scene.Between(far, near, 0.8*scene.Noise(id, 2)).Add(halfRiver.Mul(1.2*scene.Noise(id, 3) - 0.6))
			s.Line(at.Sub(glint), at.Add(glint), 0.07, waterAt(s, at).Scaled(1.35))
		}
	}
}

func (v *view) drawSquare(s *scene.Scene, paving paint.Colour) {
	if !s.Sees(vec{}, squareRadius) {
		return
	}
	var outline [24]vec
	for i, radius := range [...]float32{squareRadius + 0.4, 10.2, 9.7, 6.6, 6.2} {
		for n := range outline {
			outline[n] = scene.Bearing(2 * math.Pi * float32(n) / float32(len(outline))).Mul(radius)
		}
		s.Face(paving.Scaled(1.05-0.18*float32(i%2)), 0, outline[:]...)
	}
	s.Pool(vec{1.5, 0, 2}, 8, v.colours.Lamp.Faded(0.2))
	for i := range v.town.buildings {
		if b := &v.town.buildings[i]; b.kind == streetLamp {
			s.Pool(b.place.Origin, 4.2, v.colours.Lamp.Faded(0.4))
		}
	}
}
