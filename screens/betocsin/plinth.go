package betocsin

import (
	"firstlight/widgets/scene"
)

// The plinth is the old tower's stump: steps, a shaft with a door and lancets, and a cornice.
const (
	stepHeight  = 0.3
	shaftEdge   = 3.7
	shaftFoot   = 2 * stepHeight
	shaftTop    = plinthHeight - 1.25
	shaftLayers = 12
)

var (
	corbel   = scene.Tapered(1.16)
	buttress = scene.Tapered(0.72)
)

func (v *view) drawPlinth(s *scene.Scene) {
	if !s.Sees(scene.Rise(plinthHeight/2), plinthHeight*0.7) {
		return
	}
	stone := scene.Plain(v.colours.Plinth)
	s.Solid(scene.Box, lozenge(vec{}, 6.6, stepHeight, 6.6), scene.Plain(stone.Wall.Scaled(0.7)))
	s.Solid(scene.Box, lozenge(scene.Rise(stepHeight), 5.7, stepHeight, 5.7), scene.Plain(stone.Wall.Scaled(0.8)))

	shaft := lozenge(scene.Rise(shaftFoot), shaftEdge, shaftTop-shaftFoot, shaftEdge)
	v.drawButtresses(s, shaft, true)
	const layer = 1.0 / shaftLayers
	for i := range shaftLayers {
		shade := 0.62 + 0.3*float32(i)*layer
		drawMasonry(s, shaft.Part(0, float32(i)*layer, 0, 1, layer, 1), 101+i, v.colours.Plinth.Scaled(shade))
	}
	v.drawOpenings(s, shaft)
	v.drawButtresses(s, shaft, false)

	s.Solid(corbel, lozenge(scene.Rise(shaftTop), shaftEdge, 0.35, shaftEdge), scene.Plain(stone.Wall.Scaled(0.8)))
	s.Solid(scene.Box, lozenge(scene.Rise(shaftTop+0.35), shaftEdge*1.16, 0.28, shaftEdge*1.16), stone)
	drawMasonry(s, courseAt(v.round.Plinth(), plinthHeight-courseHeight), 0, v.stoneOf(0))
}

func (v *view) drawButtresses(s *scene.Scene, shaft scene.Place, farSide bool) {
	finish := scene.Finish{Wall: v.colours.Plinth.Scaled(0.85), Roof: v.colours.Plinth, Foot: 0.35}
	for _, corner := range shaft.Corners(0) {
		if behind(corner.Add(vec{0, 0, 0.8}), shaft.Origin, s.Eye()) == farSide {
			s.Solid(buttress, lozenge(corner, 0.95, 3.6, 0.95), finish)
			s.Solid(scene.Pyramid, lozenge(corner.Add(scene.Rise(3.6)), 0.68, 0.8, 0.68), finish)
		}
	}
}

func (v *view) drawOpenings(s *scene.Scene, shaft scene.Place) {
	lamp := v.colours.Lamp
	for side := range scene.Sides {
		wall, facing := s.Side(shaft, side)
		if !facing {
			continue
		}
		surround := wall.Lit(v.colours.Stone.Scaled(0.85), false)
		wall.Arch(0.385, 0.68, 0.615, 0.86, 0.94, surround)
		wall.Glow(0.5, 0.8, 1.5, lamp.Faded(0.22))
		wall.Arch(0.42, 0.695, 0.58, 0.856, 0.917, wall.Shining(lamp))
		wall.Patch(0.493, 0.695, 0.507, 0.913, v.colours.Iron)
		wall.Patch(0.42, 0.8, 0.58, 0.806, v.colours.Iron)
		if side == 1 {
			wall.Arch(0.27, 0, 0.73, 0.21, 0.33, surround)
			wall.Arch(0.32, 0, 0.68, 0.205, 0.3, wall.Lit(v.colours.Timber.Scaled(0.8), false))
			wall.Patch(0.495, 0, 0.505, 0.296, v.colours.Iron)
			wall.Patch(0.32, 0.055, 0.68, 0.064, v.colours.Iron)
			wall.Patch(0.32, 0.16, 0.68, 0.169, v.colours.Iron)
		}
	}
}
