package betocsin

import (
	"math"

	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The stroke wakes the town in a wave that travels this fast, in metres a second.
const wakingSpeed = 34

// Details appear as a metre grows to this share of the frame's height.
const (
	windowDetail = 0.0042
	glowDetail   = 0.009
	timberDetail = 0.016
)

var (
	// walls is a box with no top or bottom, which a roof and the ground would hide.
	walls = scene.NewShape(
		[]vec{{-.5, 0, .5}, {.5, 0, .5}, {.5, 0, -.5}, {-.5, 0, -.5}, {-.5, 1, .5}, {.5, 1, .5}, {.5, 1, -.5}, {-.5, 1, -.5}},
		[][]int{{0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}})
	round = scene.Lathed(6, [2]float32{0.5, 0}, [2]float32{0.47, 1})
	cone  = scene.Lathed(6, [2]float32{0.5, 0}, [2]float32{0, 1})
	crown = scene.Lathed(6, [2]float32{0.25, 0}, [2]float32{0.5, 0.33}, [2]float32{0.42, 0.75}, [2]float32{0.12, 1})
)

func (v *view) drawFarTown(s *scene.Scene) {
	v.drawStreets(s)
	v.drawBuildings(s, v.town.fromFarthest(s, true))
}

func (v *view) drawNearTown(s *scene.Scene) { v.drawBuildings(s, v.town.fromFarthest(s, false)) }

func (v *view) drawBuildings(s *scene.Scene, sightings []sighting) {
	for _, sighting := range sightings {
		b := &v.town.buildings[sighting.index]
		v.drawBuilding(s, b, b.detail(s))
	}
}

// detail is the share of the frame's height that a metre spans at a building.
func (b *building) detail(s *scene.Scene) float32 {
	_, scale := s.Project(b.place.Origin)
	return scale / s.Size().Y
}

func (b *building) roofPlace() scene.Place {
	return b.place.Part(0, 1, 0, 1.1, b.roof/b.place.Y[1], 1.14)
}

func (b *building) chimney() scene.Place {
	return scene.Upright(b.roofPlace().At(0.28, 0.9, 0), 0.5, 0.45, 0.85, 0.45)
}

func (v *view) drawBuilding(s *scene.Scene, b *building, detail float32) {
	c := &v.colours
	finish := scene.Finish{Wall: screens.Pick(c.Walls, b.id, 1), Roof: screens.Pick(c.Roofs, b.id, 2), Foot: 0.5, Scenery: true}
	leaves := scene.Finish{Wall: c.Hedge.Scaled(0.75), Roof: c.Hedge.Scaled(0.8 + 0.4*scene.Noise(b.id, 1)), Scenery: true}
	roof := b.roofPlace()
	switch b.kind {
	case house:
		s.Solid(walls, b.place, finish)
		v.drawWindows(s, b, detail)
		finish.Foot = 0
		s.Solid(scene.Gable, roof, finish)
		v.drawRoofDetails(s, b, roof, finish, detail)
	case chapel:
		s.Solid(walls, b.place, finish)
		v.drawLouvres(s, b)
		finish.Roof = c.Slate
		s.Solid(scene.Pyramid, roof, finish)
	case turret:
		s.Solid(round, b.place, finish)
		s.Solid(cone, roof, finish)
	case rampart:
		s.Solid(scene.Box, b.place, scene.Finish{Wall: c.Plinth, Roof: c.Plinth, Foot: 0.4, Scenery: true})
	case fir:
		s.Solid(cone, b.place.Part(0, 0.06, 0, 1, 0.7, 1), leaves)
		s.Solid(cone, b.place.Part(0, 0.42, 0, 0.68, 0.58, 0.68), leaves)
	case oak:
		s.Line(b.place.Origin, b.place.At(0, 0.4, 0), 0.4, c.Iron)
		s.Solid(crown, b.place.Part(0, 0.27, 0, 1, 0.73, 1), leaves)
	case streetLamp:
		flame := b.place.At(0, 1, 0)
		s.Line(b.place.Origin, flame, 0.09, c.Iron)
		s.Glow(flame, 1.5, c.Lamp.Faded(0.45))
		s.Disc(flame, 0.2, 4, c.Lamp.Mix(c.Stone, 0.4))
	}
}

// wakingReach is how far from the tower the stroke has woken the town. It stops once it is past the walls.
func (v *view) wakingReach() float32 { return min(max((v.Now-v.rangAt)*wakingSpeed, 0), 2*wallRadius) }

// wakefulness is the share of a house's windows that are lit.
func (v *view) wakefulness(b *building) float32 {
	return 0.2 + 0.1*v.Dawn + 0.8*scene.Ramp(v.wakingReach()-b.radius, 0, 12)
}

func (v *view) drawWindows(s *scene.Scene, b *building, detail float32) {
	awake, height := v.wakefulness(b), b.place.Y[1]
	storeys := 1 + int(height/3.6)
	for side := range scene.Sides {
		wall, facing := s.Side(b.place, side)
		if !facing || wall.Facing() < 0.15 {
			continue
		}
		width, dark := wall.Width(), wall.Lit(v.colours.Iron.Scaled(1.5), true)
		if detail > timberDetail && b.id%3 != 0 {
			drawHalfTimbering(&wall, storeys, wall.Lit(v.colours.Timber.Scaled(0.6), true))
		}
		for window := range 2 * storeys {
			lit := scene.Noise(b.id+side, window) < awake
			if detail < windowDetail || (!lit && detail < glowDetail) {
				continue
			}
			x, y := 0.28+0.44*float32(window%2), (float32(window/2)+0.52)/float32(storeys)
			dx, dy := 0.27/width, 0.4/height
			if !lit {
				wall.Patch(x-dx, y-dy, x+dx, y+dy, dark)
				continue
			}
			if detail > glowDetail {
				wall.Glow(x, y, 1.1, v.colours.Lamp.Faded(0.3))
			}
			wall.Patch(x-dx, y-dy, x+dx, y+dy, wall.Shining(v.colours.Lamp))
			if detail > timberDetail {
				wall.Patch(x-dx/7, y-dy, x+dx/7, y+dy, dark)
			}
		}
	}
}

func drawHalfTimbering(wall *scene.Wall, storeys int, colour paint.Colour) {
	for _, x := range [...]float32{0, 0.482, 0.964} {
		wall.Patch(x, 0, x+0.036, 1, colour)
	}
	if storeys > 1 {
		wall.Patch(0, 0.49, 1, 0.525, colour)
	}
}

func (v *view) drawLouvres(s *scene.Scene, b *building) {
	for side := range scene.Sides {
		if wall, facing := s.Side(b.place, side); facing {
			colour := wall.Lit(v.colours.Iron, true)
			if scene.Noise(b.id, 0) < v.wakefulness(b)*2 {
				colour = wall.Shining(v.colours.Lamp.Scaled(0.9))
			}
			wall.Arch(0.37, 0.7, 0.63, 0.85, 0.92, colour)
		}
	}
}

func (v *view) drawRoofDetails(s *scene.Scene, b *building, roof scene.Place, finish scene.Finish, detail float32) {
	if detail < glowDetail {
		return
	}
	// Barge boards and a ridge give the roof an edge.
	trim := s.Lit(finish.Roof.Scaled(0.62), scene.Up, true)
	end := float32(0.5)
	if roof.X.Dot(s.Eye().Sub(roof.Origin)) < 0 {
		end = -end
	}
	s.Line(roof.At(end, 1, 0), roof.At(end, 0, -0.5), 0.16, trim)
	s.Line(roof.At(end, 1, 0), roof.At(end, 0, 0.5), 0.16, trim)
	s.Line(roof.At(-0.5, 1, 0), roof.At(0.5, 1, 0), 0.12, trim.Scaled(2))

	if b.id%2 == 0 {
		return
	}
	s.Solid(scene.Box, b.chimney(), scene.Finish{Wall: v.colours.Brick.Mix(finish.Wall, 0.5), Roof: v.colours.Iron, Scenery: true})
}

// drawSmokes draws that of the chimneys on one side of the tower. It moves, so it is not kept with them.
func (v *view) drawSmokes(s *scene.Scene, beyondTower bool) {
	for i := range v.town.buildings {
		b := &v.town.buildings[i]
		if b.kind != house || b.id%10 != 1 {
			continue
		}
		if _, beyond := b.beyondTower(s.Eye()); beyond == beyondTower && b.detail(s) >= glowDetail {
			v.drawSmoke(s, b.chimney().At(0, 1, 0), b.id)
		}
	}
}

func (v *view) drawSmoke(s *scene.Scene, vent vec, id int) {
	const puffs = 5
	colour := s.Air().Fog.Mix(s.Air().Sky[4], 0.3).Mix(v.colours.Dust, 0.2)
	for puff := range puffs {
		_, age := math.Modf(float64(v.Now*0.13 + float32(puff)/puffs + scene.Noise(id, 9)))
		t := float32(age)
		s.Puff(vent.Add(vec{2 * t * t, 3.4 * t, 0}), 0.4+1.1*t, colour.Faded(0.5*(1-t)*scene.Ramp(t, 0, 0.1)))
	}
}
