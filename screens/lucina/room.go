package lucina

import (
	"math"

	"firstlight/game/stage"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The room is a glazed drum round the lens, in metres.
const (
	roomRadius  = 6.6
	bays        = 24
	sillHeight  = 0.62
	eavesHeight = 4.1
	domeHeight  = 6.4
)

// room is where a camera may stand.
var room = stage.Room{Floor: scene.Rise(0.3), Radius: roomRadius - 0.35, Height: eavesHeight - 0.5}

var (
	drum       = scene.Lathed(14, [2]float32{0.5, 0}, [2]float32{0.5, 1})
	oilCan     = scene.Lathed(10, [2]float32{0.5, 0}, [2]float32{0.5, 0.62}, [2]float32{0.16, 0.9}, [2]float32{0.16, 1})
	tubeFoot   = vec{3.75, 0, 0.55}
	tubeMouth  = tubeFoot.Add(vec{-0.16, 1.22, 0.2})
	storesSpot = vec{-2.6, 0, -3.6}
)

// indoors lights a surface of the room, which the lens warms once it is alight.
func (v *view) indoors(s *scene.Scene, colour paint.Colour, normal vec) paint.Colour {
	return s.Lit(colour, normal, true).Mix(s.Lit(colour, normal, false), 0.22+0.6*v.blaze())
}

func around(bay, radius, height float32) vec {
	return scene.Bearing(2 * math.Pi * (bay + 0.2) / bays).Mul(radius).Add(scene.Rise(height))
}

func (v *view) drawRoom(s *scene.Scene) {
	v.drawFloor(s)
	for bay := range bays {
		if b := float32(bay); s.Sees(around(b+0.5, roomRadius*0.8, 3), 3.8) {
			v.drawBay(s, b)
		}
	}
	for bay := range bays {
		b := float32(bay)
		brass := v.indoors(s, v.colours.Brass.Scaled(0.75), around(b, -1, 0))
		s.Line(around(b, roomRadius, 0), around(b, roomRadius, eavesHeight), 0.085, v.indoors(s, v.colours.Iron, scene.Up))
		s.Line(around(b+0.012, roomRadius, 0), around(b+0.012, roomRadius, eavesHeight), 0.03, brass)
		s.Line(around(b, roomRadius, eavesHeight), around(b, roomRadius*0.6, domeHeight-0.7), 0.09, brass.Scaled(0.7))
	}
	v.drawTube(s)
	v.drawStores(s)
}

func (v *view) drawFloor(s *scene.Scene) {
	floor := v.indoors(s, v.colours.Floor, scene.Up)
	s.Round(scene.Upright(vec{}, 0, 2.06*roomRadius, 1, 2.06*roomRadius), bays, floor.Scaled(0.8))
	for ring, inner := range [...]float32{1.5, 3, 4.7} {
		outer := [...]float32{3, 4.7, roomRadius}[ring]
		for bay := range bays {
			if b := float32(bay); (bay+ring)%2 == 0 && s.Sees(around(b+0.5, (inner+outer)/2, 0), 1.4) {
				s.Face(floor, 0, around(b, inner, 0), around(b, outer, 0), around(b+1, outer, 0), around(b+1, inner, 0))
			}
		}
	}
	s.Hoop(scene.Upright(vec{}, 0, 3.1, 1, 3.1), 0.95, bays, v.indoors(s, v.colours.Brass.Scaled(0.8), scene.Up))
	s.Pool(vec{tableCentre[0], 0, tableCentre[2] - 1}, 2.6, v.colours.Flame.Faded(0.16))
}

// drawBay draws the panelling, the pane and the roof between two glazing bars.
func (v *view) drawBay(s *scene.Scene, b float32) {
	inward := around(b+0.5, -1, 0)
	wall := func(left, bottom, right, top float32, colour paint.Colour) {
		from, to := around(b, roomRadius, 0), around(b+1, roomRadius, 0)
		from, to = scene.Between(from, to, left), scene.Between(from, to, right)
		s.Face(colour, paint.Lap(1, 3), from.Add(scene.Rise(bottom)), to.Add(scene.Rise(bottom)), to.Add(scene.Rise(top)), from.Add(scene.Rise(top)))
	}
	wood, brass, iron := v.indoors(s, v.colours.Panelling, inward), v.indoors(s, v.colours.Brass, inward), v.indoors(s, v.colours.Iron, inward)
	wall(0, -0.03, 1, sillHeight, wood)
	wall(0.1, 0.14, 0.46, sillHeight-0.16, wood.Scaled(0.72))
	wall(0.54, 0.14, 0.9, sillHeight-0.16, wood.Scaled(0.72))
	wall(0, sillHeight-0.07, 1, sillHeight, brass)
	wall(0, 2.86, 1, 2.91, iron)
	s.Shine(v.colours.Glass.Faded(0.035), around(b+0.15, roomRadius, sillHeight), around(b+0.3, roomRadius, sillHeight),
		around(b+0.85, roomRadius, eavesHeight), around(b+0.55, roomRadius, eavesHeight))

	dome := v.indoors(s, v.colours.Dome, inward.Sub(scene.Up).Normalize())
	left, right := around(b, roomRadius*0.6, domeHeight-0.7), around(b+1, roomRadius*0.6, domeHeight-0.7)
	s.Face(dome.Scaled(0.8), paint.Lap(0, 1, 2), left, right, scene.Rise(domeHeight))
	s.Face(dome, paint.Lap(0, 1, 2, 3), around(b, roomRadius, eavesHeight), around(b+1, roomRadius, eavesHeight), right, left)
	wall(0, eavesHeight-0.2, 1, eavesHeight+0.04, wood)
	wall(0, eavesHeight-0.24, 1, eavesHeight-0.18, brass)
}

// drawTube draws the speaking tube.
func (v *view) drawTube(s *scene.Scene) {
	brass := scene.Finish{Wall: v.colours.Brass.Scaled(0.8), Roof: v.colours.Brass.Scaled(0.8), Foot: 0.4}
	s.Solid(drum, scene.Upright(tubeFoot, 0, 0.26, 0.04, 0.26), brass)
	s.Solid(drum, scene.Upright(tubeFoot, 0, 0.075, 1.05, 0.075), brass)
	s.Solid(drum, scene.Upright(tubeFoot.Add(scene.Rise(0.6)), 0, 0.11, 0.05, 0.11), brass)
	elbow := tubeFoot.Add(scene.Rise(1.05))
	s.Disc(elbow, 0.045, 10, s.Lit(brass.Wall, vec{0.5, 0.5, 0.7}, false))
	s.Solid(flare, scene.Strut(elbow, tubeMouth, 0.26), scene.Finish{Wall: brass.Wall, Roof: v.colours.Iron})
}

// drawVoice makes the tube's mouth glow while the Keeper speaks.
func (v *view) drawVoice(s *scene.Scene) {
	if v.ctx.Speaking {
		s.Glow(tubeMouth, 0.3, v.colours.Flame.Faded(0.4+0.1*scene.Sin(v.Now*7)))
	}
}

var flare = scene.Lathed(12, [2]float32{0.14, 0}, [2]float32{0.5, 1})

// drawStores draws the oil that is kept by the wall.
func (v *view) drawStores(s *scene.Scene) {
	for stave, wide := range [...]float32{0.54, 0.6, 0.62, 0.6, 0.54} {
		colour := [...]paint.Colour{v.colours.Panelling.Scaled(0.6), v.colours.Iron.Scaled(1.4)}[stave%2]
		s.Solid(drum, scene.Upright(storesSpot.Add(scene.Rise(0.27*float32((stave+1)/2)-0.04*float32(stave%2))), 0, wide, 0.23-0.19*float32(stave%2), wide), scene.Plain(colour))
	}
	for i, size := range [...]float32{0.5, 0.36} {
		foot := storesSpot.Add(vec{0.62 + 0.36*float32(i), 0, 0.15 + 0.2*float32(i)})
		s.Solid(oilCan, scene.Upright(foot, 0, size*0.62, size, size*0.62), scene.Plain(v.colours.Brass.Scaled(0.55)))
		s.Line(foot.Add(vec{size * 0.25, size * 0.4, 0}), foot.Add(vec{size * 0.6, size, 0}), 0.025, v.indoors(s, v.colours.Brass, scene.Up))
	}
}
