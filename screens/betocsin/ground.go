package betocsin

import (
	"math"

	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const countryRadius = 290

// drawCountry draws the sky, three ranges of hills and the plain.
func (v *view) drawCountry(s *scene.Scene) {
	// The hills draw back from a very tall tower, so that it never looks out past them.
	scale := max(s.Eye()[1]/40, 1)
	s.Sky(sunBearing, s.Eye()[1]/(560*scale), v.Now)
	s.Ranges(&v.town.ridges, scale)
	s.Ground(v.colours.Earth, countryRadius*scale)
}

func (v *view) drawGround(s *scene.Scene) {
	v.drawFields(s)
	street := s.Lit(v.colours.Street, scene.Up, true)
	for _, bearing := range v.town.avenues {
		along := scene.Bearing(bearing)
		for from := float32(squareRadius - 1); from < 200; from *= 1.5 {
			drawStrip(s, along.Mul(from), along.Mul(from*1.5), along.Cross(scene.Up).Mul(streetWidth/2), street)
		}
	}
	v.drawRiver(s)
	// The ring streets come after the river, and so bridge it.
	for ring := 1; ring < rings-1; ring++ {
		outer := squareRadius + float32(ring)*ringPitch
		drawRing(s, outer-streetWidth+0.5, outer-0.5, street)
	}
	v.drawSquare(s, street)
}

func drawStrip(s *scene.Scene, from, to, half vec, colour paint.Colour) {
	s.Face(colour, 1<<2, from.Sub(half), from.Add(half), to.Add(half), to.Sub(half))
}

func drawRing(s *scene.Scene, inner, outer float32, colour paint.Colour) {
	const pieces = 32
	from := scene.Bearing(0)
	for piece := range pieces {
		to := scene.Bearing(2 * math.Pi * float32(piece+1) / pieces)
		if s.Sees(from.Mul(outer), outer/4) {
			s.Face(colour, 1<<0|1<<2, from.Mul(inner), from.Mul(outer), to.Mul(outer), to.Mul(inner))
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

// drawRiver mirrors the sky: the horizon far off, and the dark overhead close by.
func (v *view) drawRiver(s *scene.Scene) {
	const reach = 7
	air, half := s.Air(), vec{riverWidth / 2, 0, 0}
	quay := s.Lit(v.colours.Street.Scaled(0.8), scene.Up, true)
	colourAt := func(at vec) paint.Colour {
		grazing := scene.Ramp(s.Eye()[1]/at.Sub(s.Eye()).Len(), 0.6, 0.1)
		return air.Sky[1].Mix(air.Sky[3], grazing).Mix(air.Sky[4], grazing*grazing*grazing).Mix(air.Fog, scene.Ramp(at[2], -130, -250))
	}
	for z := float32(-280); z < 70; z += reach {
		far, near := v.town.riverAt(z), v.town.riverAt(z+reach)
		if !s.Sees(far, 2*reach) {
			continue
		}
		bank := half.Mul(1.3)
		s.Face(quay, 0, far.Sub(bank), far.Add(bank), near.Add(bank), near.Sub(bank))
		s.Mirror(colourAt(far), colourAt(near), 1<<0|1<<2, far.Sub(half), far.Add(half), near.Add(half), near.Sub(half))
		for ripple := range 2 {
			id := int(z)*2 + ripple
			glint := scene.Sin(v.Now*0.9 + 6*scene.Noise(id, 1))
			at := scene.Between(far, near, 0.8*scene.Noise(id, 2)).Add(half.Mul(1.2*scene.Noise(id, 3) - 0.6))
			s.Line(at.Sub(vec{glint, 0, 0}), at.Add(vec{glint, 0, 0}), 0.07, colourAt(at).Scaled(1.35))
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
	for _, sighting := range v.town.sightings {
		if b := &v.town.buildings[sighting.index]; b.kind == streetLamp {
			s.Pool(b.place.Origin, 4.2, v.colours.Lamp.Faded(0.4))
		}
	}
}
