package helsinki

import (
	"slices"

	rules "firstlight/game/helsinki"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Fine detail is drawn once a unit is this many pixels.
const detailed = 60

func (v *view) drawCity(p pen) {
	c, city := &v.colours, surveyed()
	width, height := p.list.Size()
	p.list.Rect(paint.Point{X: -1, Y: -1}, paint.Point{X: float32(width + 1), Y: float32(height + 1)}, paint.Flat(c.Sea))
	v.drawWaves(p)
	for i := range city.lands {
		p.coast(c.Shallows, 0.5, city.lands[i].outline)
	}
	for _, bridge := range bridges {
		p.path(c.Granite.Scaled(0.8), 0.22, bridge)
		p.path(c.Shore, 0.15, bridge)
	}
	for i := range city.lands {
		land, colour := &city.lands[i], c.Land
		if land.green {
			colour = c.Park
		}
		p.fill(colour, land)
		p.coast(c.Shore, 0.09, land.outline)
	}
	for i := range city.parks {
		p.fill(c.Park, &city.parks[i])
	}
	for i := range city.plots {
		if plot := &city.plots[i]; p.sees(plot.at, 0.4) {
			v.drawPlot(p, plot)
		}
	}
	for _, railway := range railways {
		p.path(c.Granite.Scaled(0.72), 0.13, railway)
		p.path(c.Shore, 0.035, railway)
	}
	for _, line := range tramlines {
		p.path(c.Tram, 0.045, line)
	}
}

func (p pen) fill(colour paint.Colour, r *region) {
	for i := range r.triangles {
		p.lapped(colour, r.triangles[i].inner, r.triangles[i].corners[:]...)
	}
}

// coast strokes an outline. Each piece runs a little past its ends, to close the joints.
func (p pen) coast(colour paint.Colour, width float32, outline []spot) {
	from := outline[len(outline)-1]
	for _, to := range outline {
		if length := from.distance(to); p.sees(from, length+width) {
			over := width * 0.16 / length
			p.line(colour, width, from.towards(to, -over), from.towards(to, 1+over))
		}
		from = to
	}
}

func (p pen) path(colour paint.Colour, width float32, spots []spot) {
	for i, to := range spots[1:] {
		p.line(colour, width, spots[i], to)
	}
}

func (v *view) drawPlot(p pen, plot *plot) {
	c, size := &v.colours, scene.Noise(plot.id, 5)
	if plot.tree {
		foot := p.at(plot.at, 0.24+0.12*size)
		if plot.id%3 == 0 {
			foot.gable(c.Tree.Scaled(0.82), -0.4, 0.4, -0.3, 0.9)
			return
		}
		if p.scale > detailed {
			foot.block(c.Granite.Scaled(0.7), -0.06, 0.06, -0.5, 0)
		}
		foot.disc(c.Tree.Scaled(0.95+0.15*size), spot{0, -0.1}, 0.42)
		return
	}
	colour := c.Blocks[int(size*float32(len(c.Blocks)))]
	p.at(plot.at, 1).block(colour, -plot.half.x, plot.half.x, -plot.half.y, plot.half.y)
	// The old blocks are built round courtyards.
	if p.scale > detailed && plot.half.x > 0.19 && plot.id%4 != 0 {
		p.at(plot.at, 1).block(colour.Mix(c.Land, 0.7), -0.09, 0.09, -0.09, 0.09)
	}
}

func (v *view) drawWaves(p pen) {
	for i := range 420 {
		at := spot{-16 + 58*scene.Noise(i, 6) + 0.12*scene.Sin(v.now*0.6+float32(i)), 4 + 32*scene.Noise(i, 7)}
		if p.sees(at, 0.4) {
			wave := p.at(at, 0.16)
			wave.path(v.colours.Shallows, 0.2, []spot{{-2, 0}, {-1, -0.45}, {0, 0}, {1, -0.45}, {2, 0}})
		}
	}
}

// drawRoute draws the way, and each tile as a plain plate. At full size the widgets cover those.
func (v *view) drawRoute(p pen) {
	c, board := &v.colours, &v.round.Board
	route := v.litRoute()
	lit := func(tile int) bool { return slices.Contains(route, tile) }
	for layer, width := range [...]float32{0.27, 0.17} {
		for tile := range board.Tiles {
			if !p.sees(v.spotOf(tile), 4) {
				continue
			}
			for branch := range board.Tiles[tile].Next {
				next, colour := board.After(tile, branch), [...]paint.Colour{c.Tram, c.Route}[layer]
				if layer == 1 && lit(next) {
					colour = v.ctx.Look.Palette.Gold
				}
				p.line(colour, width, v.spotOf(tile), v.spotOf(next))
			}
		}
	}
	// Far off they shrink to beads, so that the city shows.
	size := v.nearness(p)*0.45 + 0.5
	for tile := range board.Tiles {
		at, kind := v.spotOf(tile), board.Tiles[tile].Kind
		if !p.sees(at, 1) {
			continue
		}
		plate, edge := p.at(at, size), c.Tram
		if kind.Stops() {
			edge = c.Brick
		}
		if lit(tile) {
			edge = v.ctx.Look.Palette.Gold
		}
		plate.plate(edge, spot{}, tileWidth/2, tileHeight/2, 0.14)
		plate.plate(c.of(kind), spot{}, tileWidth/2-0.08, tileHeight/2-0.08, 0.1)
		v.markKind(p, at, kind)
	}
}

// markKind tells a far tile's kind by a shape, since it has no words and is too small for a tint.
func (v *view) markKind(p pen, at spot, kind rules.Kind) {
	c, radius := &v.colours, 0.5*scene.Ramp(v.nearness(p), 0.5, 0.1)
	switch {
	case kind == rules.Payday:
		p.disc(c.White, at, radius*1.15)
		p.disc(c.Tram, at, radius*0.9)
	case kind == rules.Study:
		p.regular(c.White, at, radius*1.3, 4, 0)
		p.regular(c.Sea.Scaled(0.65), at, radius, 4, 0)
	case kind.Stops():
		p.regular(c.White, at, radius*1.6, 4, 0.5)
		p.regular(c.Brick, at, radius*1.3, 4, 0.5)
	}
}

// nearness runs from 0 for the whole city to 1 for a few streets.
func (*view) nearness(p pen) float32 {
	width, height := p.list.Size()
	return scene.Ramp(float32(max(width, height))/p.scale, 26, 14)
}

// drawPawns draws them large from far off. Close to, the widgets stand in their place.
func (v *view) drawPawns(p pen) {
	if v.pawnsAreWidgets {
		return
	}
	size := scene.Lerp(0.42, 0.12, v.nearness(p))
	for player := range v.round.Lives {
		at, hop := v.pawnAt(player)
		at.x += (float32(player) - float32(len(v.round.Lives)-1)/2) * (size - 0.12)
		at.y -= 0.25 * hop
		shape := pawnShapes[player]
		p.regular(v.colours.White, at, size*shape.size*1.3, shape.sides, shape.turn)
		p.regular(v.colours.Pawns[player], at, size*shape.size, shape.sides, shape.turn)
	}
}
