package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// skyStops are the heights of the sky's colours over the horizon, as slopes.
var skyStops = [len(Air{}.Sky)]float32{0.30, 0.165, 0.08, 0.022, -0.03}

// moonOffset is how far to the left of the sun the moon stands.
const moonOffset = 0.81

// moonPatches are its dark seas, in shares of its radius.
var moonPatches = [...]struct{ x, y, radius float32 }{{-0.3, -0.3, 0.5}, {0.35, -0.1, 0.42}, {-0.05, 0.42, 0.36}}

var starlight = paint.Colour{R: 1, G: 0.97, B: 0.9, A: 1}

var stars = func() (directions [700]Vec) {
	for i := range directions {
		height := Noise(i, 1)
		directions[i] = Bearing(math.Pi + (Noise(i, 2)-0.5)*3.6).Add(Vec{0, 0.035 + height*height*0.9, 0})
	}
	return directions
}()

// Sky fills the frame down to a slope below the horizon. The sun rises at a bearing, the moon
// sets to its left, and seconds make the stars twinkle and the clouds drift.
func (s *Scene) Sky(sunBearing, downTo, seconds float32) {
	s.Keep("sky", func(s *Scene) {
		s.drawSkyBands(downTo)
		s.drawDawnGlow(Bearing(sunBearing))
	}, sunBearing, downTo)
	s.drawStars(seconds)
	s.drawMoon(Bearing(sunBearing + moonOffset).Add(Vec{0, Lerp(0.12, 0.075, s.air.Dawn), 0}))
	s.drawSun(Bearing(sunBearing))
	s.drawClouds(sunBearing, seconds)
}

func (s *Scene) drawSkyBands(downTo float32) {
	horizon := s.horizon()
	top := float32(-1)
	from := s.air.Sky[0]
	for i, colour := range s.air.Sky {
		bottom := horizon - skyStops[i]*s.focal
		s.drawBand(min(top, bottom), bottom, from, colour)
		top = bottom
		from = colour
	}
	s.drawBand(top, horizon+downTo*s.focal/(s.up.y*s.up.y), from, from)
}

// drawBand fills rows from side to side, and laps the band below.
func (s *Scene) drawBand(top, bottom float32, from, to paint.Colour) {
	topLeft, bottomRight := paint.Point{X: -1, Y: top}, paint.Point{X: s.size.X + 1, Y: bottom}
	s.list.Rect(topLeft, bottomRight, paint.Fill{Top: from, Bottom: to, Lapped: bottomEdge})
}

// projectDirection finds the pixel of something infinitely far away.
func (s *Scene) projectDirection(direction Vec) (pixel paint.Point, inFront bool) {
	v := s.direction(direction)
	return s.project(v), v.z > 0.1
}

func (s *Scene) drawStars(seconds float32) {
	for i, direction := range stars {
		at, inFront := s.projectDirection(direction)
		if !inFront || at.Y < 0 || at.X < 0 || at.X > s.size.X {
			continue
		}
		size := Noise(i, 3)
		radius := max(s.focal*(0.0007+0.0017*size*size*size), 0.7)
		twinkle := 0.75 + 0.25*Sin(seconds*(0.8+size*1.6)+float32(i))
		colour := starlight.Faded(s.air.Stars * twinkle * (0.45 + 0.55*size) * Ramp(direction[1], 0.03, 0.13))
		s.list.Polygon([]paint.Point{
			{X: at.X, Y: at.Y - radius},
			{X: at.X + radius, Y: at.Y},
			{X: at.X, Y: at.Y + radius},
			{X: at.X - radius, Y: at.Y},
		}, paint.Fill{Top: colour, Bottom: colour, Additive: true})
	}
}

func (s *Scene) drawMoon(direction Vec) {
	at, inFront := s.projectDirection(direction)
	if !inFront {
		return
	}
	const sides = 28
	radius := 0.021 * s.focal
	shine := 0.25 + 0.75*s.air.Stars
	s.list.Glow(at, circular(4.5*radius), s.air.Cool.Faded(0.7*s.air.Stars))
	s.drawDisc(at, radius, sides, paint.Flat(starlight.Scaled(0.95).Faded(shine)))
	for _, patch := range moonPatches {
		centre := paint.Point{X: at.X + patch.x*radius, Y: at.Y + patch.y*radius}
		s.list.Puff(centre, circular(patch.radius*radius), s.air.Fog.Faded(0.3*shine))
	}
}

func (s *Scene) drawDawnGlow(bearing Vec) {
	foot, inFront := s.projectDirection(bearing.Add(Vec{0, -0.025, 0}))
	if !inFront {
		return
	}
	s.list.Glow(foot, paint.Point{X: 0.52 * s.focal, Y: 0.2 * s.focal}, s.air.Glow)
}

// drawSun is never kept, since it climbs by more than a pixel in a step of light.
func (s *Scene) drawSun(bearing Vec) {
	risen := Ramp(s.air.Dawn, 0.9, 1.1)
	at, inFront := s.projectDirection(bearing.Add(Vec{0, Lerp(-0.075, 0.03, risen), 0}))
	if risen > 0 && inFront {
		const sides = 36
		s.list.Glow(at, circular(0.13*s.focal), s.air.Glow.Faded(0.35*risen))
		s.drawDisc(at, 0.034*s.focal, sides, paint.Flat(starlight.Scaled(2)))
	}
}

func (s *Scene) drawClouds(sunBearing, seconds float32) {
	const (
		count = 11
		// They drift across this many radians, and this share of the way in a second.
		spread = 2.8
		speed  = 0.0006
	)
	for i := range count {
		start := (float32(i) + Noise(i, 4)) / count
		drift := float32(math.Mod(float64(start+seconds*speed), 1))
		height := 0.025 + 0.085*Noise(i, 5)
		at, inFront := s.projectDirection(Bearing(sunBearing + (drift-0.35)*spread).Add(Vec{0, height, 0}))
		if !inFront {
			continue
		}
		radius := paint.Point{X: (0.1 + 0.12*Noise(i, 6)) * s.focal, Y: (0.007 + 0.006*Noise(i, 7)) * s.focal}
		fade := Ramp(drift, 0, 0.05) * Ramp(drift, 1, 0.95)
		s.list.Puff(at, radius, s.air.Fog.Mix(s.air.Sky[2], 0.3).Faded(0.8*fade))
		underside := paint.Point{X: at.X + radius.X*0.2, Y: at.Y + radius.Y*0.6}
		undersideRadius := paint.Point{X: radius.X * 0.8, Y: radius.Y * 0.55}
		s.list.Puff(underside, undersideRadius, s.air.Sky[4].Faded(0.55*fade))
	}
}
