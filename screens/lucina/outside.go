package lucina

import (
	"math"

	"firstlight/widgets/scene"
)

const (
	seaLevel = -11
	// sunBearing is beyond the table and to the right.
	sunBearing = math.Pi - 0.52
)

// boatMooring is where the boat lies until she sees the light.
var boatMooring = vec{66, seaLevel, -128}

func (v *view) drawOutside(s *scene.Scene) {
	s.Sky(sunBearing, 0.01, v.Now)
	v.drawIslands(s)
	s.Sea(seaLevel, v.colours.Sea, sunBearing, v.Now)
	v.drawReef(s)
	v.drawBoat(s)
}

func (v *view) drawIslands(s *scene.Scene) {
	const distance = 300
	colour := s.Air().Fog.Scaled(0.8)
	for island, bearing := range [...]float32{0.42, 0.72, 1.15, -0.95, -1.4} {
		at := func(across, height float32) vec {
			return scene.Bearing(math.Pi + bearing + across*0.17).Mul(distance).Add(scene.Rise(height + s.Eye()[1] - 1))
		}
		tall := 5 + 9*scene.Noise(island, 1)
		s.Face(colour, 0, at(-1, 0), at(1, 0), at(0.6, tall*0.5), at(0.1*scene.Sin(float32(island)), tall), at(-0.55, tall*0.62))
	}
}

// drawReef draws the rocks that the boat dare not pass in the dark.
func (v *view) drawReef(s *scene.Scene) {
	for rock := range 9 {
		at := vec{26 + 6.5*float32(rock) + 3*scene.Noise(rock, 2), seaLevel, -104 + 3.4*float32(rock) + 7*scene.Noise(rock, 3)}
		wide, tall := 1.3+2*scene.Noise(rock, 4), 0.7+1.5*scene.Noise(rock, 5)
		surge := 0.5 + 0.5*scene.Sin(v.Now*0.8+float32(rock))
		s.Pool(at, wide*(2+surge), v.colours.Silver.Faded(0.25+0.4*surge))
		s.Face(v.colours.Rock, 0, at.Add(vec{-wide, 0, 0}), at.Add(vec{wide, 0, 0}), at.Add(vec{wide * 0.45, tall * 0.7, 0}), at.Add(vec{-wide * 0.2, tall, 0}))
	}
}

func (v *view) drawBoat(s *scene.Scene) {
	homing := scene.Smooth(v.Now-v.ignitedAt, 4.5, 45)
	// She stands out to sea, and comes about when she sees the light.
	heading := scene.Lerp(-1, 1, scene.Smooth(v.Now-v.ignitedAt, 4.6, 6.6))
	keel := boatMooring.Add(vec{-22, 0, 14}.Mul(homing)).Add(scene.Rise(0.16 * scene.Sin(v.Now*1.1)))
	pitch := 0.05 * scene.Sin(v.Now*0.9)
	at := func(x, y float32) vec { return keel.Add(vec{(x*heading + y*pitch) * 0.9, y - x*pitch, x * 0.42}) }
	lit := max(0.3+0.4*v.Dawn, v.blaze()*0.9)
	hull, sail := v.colours.Rock.Mix(v.colours.Panelling, lit*0.6), v.colours.Rock.Mix(v.colours.Sail, lit)
	s.Glow(at(0, 3), 13, v.colours.Flame.Faded(0.3*v.blaze()))
	s.Pool(keel, 26, v.colours.Flame.Faded(0.8*v.blaze()))
	s.Line(at(-0.8, 1), at(-0.8, 8.2), 0.16, hull)
	s.Face(sail, 0, at(-0.6, 2), at(3.6, 2.2), at(2.2, 7.6), at(-0.6, 6.2))
	s.Face(sail.Scaled(0.85), 0, at(-5.4, 1.7), at(-1.1, 1.9), at(-1, 7.4))
	s.Line(at(-5.8, 1.7), at(-3.5, 1.3), 0.14, hull)
	s.Face(hull.Scaled(1.3), 0, at(1.2, 1), at(3, 1), at(3, 1.8), at(1.2, 1.8))
	s.Face(hull, 0, at(-3.3, 0), at(3.5, 0), at(4.2, 1.2), at(-4.5, 1.5))
	lantern := at(4, 2.1)
	s.Line(at(4, 1.1), lantern, 0.1, hull)
	s.Pool(at(4, 0).Add(vec{-2, 0, 5}), 5, v.colours.Flame.Faded(0.6))
	s.Glow(lantern, 3.2+0.2*scene.Sin(v.Now*5), v.colours.Flame.Faded(0.75))
	s.Disc(lantern, 0.34, 8, v.colours.Flame.Scaled(1.2))
}
