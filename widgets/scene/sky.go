package scene

import (
	"math"

	"firstlight/widgets/paint"
)

// skyStops are the heights of the sky's colours over the horizon, as slopes.
var skyStops = [len(Air{}.Sky)]float32{0.30, 0.165, 0.08, 0.022, -0.03}

// moonAside is how far to the left of the sun the moon stands.
const moonAside = 0.81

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
	horizon := s.horizon()
	top, from := float32(-1), s.air.Sky[0]
	for i, colour := range s.air.Sky {
		bottom := horizon - skyStops[i]*s.focal
		s.band(min(top, bottom), bottom, from, colour)
		top, from = bottom, colour
	}
	s.band(top, horizon+downTo*s.focal/(s.up.y*s.up.y), from, from)

	s.stars(seconds)
	s.moon(Bearing(sunBearing + moonAside).Add(Vec{0, Lerp(0.12, 0.075, s.air.Dawn), 0}))
	s.sun(Bearing(sunBearing))
	s.clouds(sunBearing, seconds)
}

// band fills rows from side to side, and laps the band below.
func (s *Scene) band(top, bottom float32, from, to paint.Colour) {
	s.list.Rect(paint.Point{X: -1, Y: top}, paint.Point{X: s.size.X + 1, Y: bottom}, paint.Fill{Top: from, Bottom: to, Lapped: 1 << 2})
}

// afar projects a direction.
func (s *Scene) afar(direction Vec) (pixel paint.Point, inFront bool) {
	v := s.direction(direction)
	return s.project(v), v.z > 0.1
}

func (s *Scene) stars(seconds float32) {
	for i, direction := range stars {
		at, inFront := s.afar(direction)
		if !inFront || at.Y < 0 || at.X < 0 || at.X > s.size.X {
			continue
		}
		size := Noise(i, 3)
		radius := max(s.focal*(0.0007+0.0017*size*size*size), 0.7)
		twinkle := 0.75 + 0.25*Sin(seconds*(0.8+size*1.6)+float32(i))
		colour := starlight.Faded(s.air.Stars * twinkle * (0.45 + 0.55*size) * Ramp(direction[1], 0.03, 0.13))
		s.list.Polygon([]paint.Point{
			{X: at.X, Y: at.Y - radius}, {X: at.X + radius, Y: at.Y}, {X: at.X, Y: at.Y + radius}, {X: at.X - radius, Y: at.Y},
		}, paint.Fill{Top: colour, Bottom: colour, Additive: true})
	}
}

func (s *Scene) moon(direction Vec) {
	at, inFront := s.afar(direction)
	if !inFront {
		return
	}
	radius, shine := 0.021*s.focal, 0.25+0.75*s.air.Stars
	s.list.Glow(at, paint.Point{X: 4.5 * radius, Y: 4.5 * radius}, s.air.Cool.Faded(0.7*s.air.Stars))
	s.disc(at, radius, 28, paint.Flat(starlight.Scaled(0.95).Faded(shine)))
	for _, sea := range [...][3]float32{{-0.3, -0.3, 0.5}, {0.35, -0.1, 0.42}, {-0.05, 0.42, 0.36}} {
		size := sea[2] * radius
		s.list.Puff(paint.Point{X: at.X + sea[0]*radius, Y: at.Y + sea[1]*radius}, paint.Point{X: size, Y: size}, s.air.Fog.Faded(0.3*shine))
	}
}

func (s *Scene) sun(bearing Vec) {
	foot, inFront := s.afar(bearing.Add(Vec{0, -0.025, 0}))
	if !inFront {
		return
	}
	s.list.Glow(foot, paint.Point{X: 0.52 * s.focal, Y: 0.2 * s.focal}, s.air.Glow)
	if risen := Ramp(s.air.Dawn, 0.9, 1.1); risen > 0 {
		at, _ := s.afar(bearing.Add(Vec{0, Lerp(-0.075, 0.03, risen), 0}))
		s.list.Glow(at, paint.Point{X: 0.13 * s.focal, Y: 0.13 * s.focal}, s.air.Glow.Faded(0.35*risen))
		s.disc(at, 0.034*s.focal, 36, paint.Flat(starlight.Scaled(2)))
	}
}

func (s *Scene) clouds(sunBearing, seconds float32) {
	const count, spread = 11, 2.8
	for i := range count {
		drift := float32(math.Mod(float64((float32(i)+Noise(i, 4))/count+seconds*0.0006), 1))
		height := 0.025 + 0.085*Noise(i, 5)
		at, inFront := s.afar(Bearing(sunBearing + (drift-0.35)*spread).Add(Vec{0, height, 0}))
		if !inFront {
			continue
		}
		radius := paint.Point{X: (0.1 + 0.12*Noise(i, 6)) * s.focal, Y: (0.007 + 0.006*Noise(i, 7)) * s.focal}
		fade := Ramp(drift, 0, 0.05) * Ramp(drift, 1, 0.95)
		s.list.Puff(at, radius, s.air.Fog.Mix(s.air.Sky[2], 0.3).Faded(0.8*fade))
		s.list.Puff(paint.Point{X: at.X + radius.X*0.2, Y: at.Y + radius.Y*0.6}, paint.Point{X: radius.X * 0.8, Y: radius.Y * 0.55}, s.air.Sky[4].Faded(0.55*fade))
	}
}
