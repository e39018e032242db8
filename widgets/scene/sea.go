package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// swells are where the light catches the water, more of them near than far.
var swells = func() (places [900]Vec) {
	for i := range places {
		far := Noise(i, 11)
		places[i] = Bearing(math.Pi + (Noise(i, 12)-0.5)*3.8).Mul(1 / (0.04 + far))
	}
	return places
}()

// Sea fills the frame below the horizon with water at a level. It mirrors the sky far off, and
// glitters under the sun and the moon of a [Scene.Sky] with the same bearing.
func (s *Scene) Sea(level float32, deep paint.Colour, sunBearing, seconds float32) {
	sun, moon := Bearing(sunBearing), Bearing(sunBearing+moonOffset)
	s.drawWater(deep, sun)
	s.drawSwells(level, sun, moon, seconds)
}

func (s *Scene) drawWater(deep paint.Colour, sun Vec) {
	horizon := s.horizon()
	far := s.air.Fog.Mix(s.air.Sky[3], 0.25)
	near := deep.Mix(s.air.Sky[1], 0.4)
	if s.HighContrast {
		near = near.Scaled(0.5)
	}
	middle, foot := horizon+0.06*s.focal, horizon+0.3*s.focal
	s.drawBand(horizon, middle, far, far.Mix(near, 0.6))
	s.drawBand(middle, foot, far.Mix(near, 0.6), near)
	s.drawBand(foot, max(foot, s.size.Y), near, near)
	if at, inFront := s.projectDirection(sun); inFront {
		s.list.Glow(at, paint.Point{X: 0.4 * s.focal, Y: 0.035 * s.focal}, s.air.Glow.Faded(0.4))
		s.list.Glow(at, paint.Point{X: 0.1 * s.focal, Y: 0.16 * s.focal}, s.air.Glow.Faded(0.3))
	}
}

func (s *Scene) drawSwells(level float32, sun, moon Vec, seconds float32) {
	// A swell whose middle is this many pixels outside the frame may still reach into it.
	const overhang = 40
	// The swells keep their places in the frame as the eye climbs, as far water does.
	reach := 3.2 * max(s.eye[1]-level, 8)
	for i, swell := range swells {
		at, scale := s.Project(Vec{swell[0] * reach, level, swell[2] * reach})
		if scale == 0 || at.X < -overhang || at.X > s.size.X+overhang || at.Y > s.size.Y {
			continue
		}
		rise := 0.5 + 0.5*Sin(seconds*(0.5+Noise(i, 13))+float32(i))
		direction := swell.Normalize()
		sunGlitter := Ramp(direction.Dot(sun), 0.985, 1) * s.air.Glow.A
		moonGlitter := Ramp(direction.Dot(moon), 0.995, 1) * s.air.Stars
		colour := s.air.Sky[3].Faded(0.3)
		colour = colour.Mix(s.air.Sky[4].Scaled(1.2), sunGlitter)
		colour = colour.Mix(starlight.Faded(0.8), moonGlitter)
		wide := (reach*scale*0.05 + 0.004*s.focal) * (0.5 + rise*Noise(i, 14))
		tall := max(wide*0.07, 0.6)
		s.list.Polygon([]paint.Point{
			{X: at.X - wide, Y: at.Y},
			{X: at.X, Y: at.Y - tall},
			{X: at.X + wide, Y: at.Y},
			{X: at.X, Y: at.Y + tall},
		}, paint.Flat(colour.Faded(rise)))
	}
}
