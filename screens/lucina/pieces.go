package lucina

import (
	"math"

	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// angleOf is how far a lean is turned from lying across the table.
func angleOf(lean rules.Lean) float32 { return math.Pi/4 - math.Pi/2*float32(lean) }

// placeOf is where a piece stands, a cell wide and a cell tall. One that is refusing shakes.
func (v *view) placeOf(i int) scene.Place {
	piece := v.round.Level.Pieces[i]
	at, grown := v.centreOf(piece.At), v.grown(piece.At)
	if since := v.Now - v.refusedAt; since < 0.4 && (piece.At == v.stuck || v.overdosed(i)) {
		at = shifted(at, 0.07*screens.Sway(v.ctx, since*45)*(1-since/0.4), 0, 0)
	}
	return onTable(at, grown, grown)
}

func (v *view) overdosed(i int) bool {
	level := &v.round.Level
	return level.Pieces[i].Kind == rules.Plate && v.round.Pilot().Gives[level.PlateOf(i)] > v.round.Needs[level.PlateOf(i)]
}

func sized(place scene.Place, width, height float32) scene.Place {
	return place.Part(0, 0, 0, width, height, width)
}

// drawBase draws what lies under the beams. A piece that turns stands on a disc, a geared one
// on a cog, and a rusted one on a bolted square.
func (v *view) drawBase(s *scene.Scene, i int) {
	piece, place, c := v.round.Level.Pieces[i], v.placeOf(i), &v.colours
	turned := place.Turned(place.Origin, outward.Normalize(), v.angles[i])
	switch partner := v.round.Level.Partner(i); {
	case piece.Kind == rules.Plate:
		v.drawClearGlass(s, place)
	case piece.Rusted():
		s.Tile(sized(place, 0.8, 1), c.Rust)
		s.Tile(sized(place, 0.56, 1), c.Rust.Scaled(0.55))
		for corner := range 4 {
			s.Round(place.Part(0.62*float32(corner%2)-0.31, 0, 0.62*float32(corner/2)-0.31, 0.13, 1, 0.13), 6, c.Iron)
		}
	case partner >= 0:
		v.drawCog(s, turned, v.pairOf(i, partner))
	case piece.Turns():
		s.Round(sized(place, 0.76, 1), 24, c.Floor.Scaled(1.1))
		s.Round(sized(place, 0.66, 1), 24, c.Slate.Mix(c.Floor, 0.3))
	}
}

// pairOf numbers a geared pair from 0.
func (v *view) pairOf(i, partner int) (pair int) {
	for earlier := range min(i, partner) {
		if v.round.Level.Partner(earlier) > earlier {
			pair++
		}
	}
	return pair
}

// drawCog tells one pair from another by its teeth and its studs, as well as by its colour.
func (v *view) drawCog(s *scene.Scene, place scene.Place, pair int) {
	colour, teeth := v.colours.Gears[pair%len(v.colours.Gears)].Scaled(0.8), 8+8*(pair%2)
	for tooth := range teeth {
		tip := sized(place, 0.86, 1).Rim((float32(tooth) + 0.5) / float32(teeth))
		s.Line(place.Origin, tip, place.X.Len()*1.3/float32(teeth), colour)
	}
	s.Round(sized(place, 0.7, 1), 24, colour)
	s.Round(sized(place, 0.6, 1), 24, v.colours.Slate.Mix(colour, 0.2))
	for _, side := range [...]float32{-0.2, 0.2} {
		s.Round(place.Part(0, 0, side, 0.15, 1, 0.15*side/0.2), 3+9*(pair%2), colour.Scaled(1.25))
	}
}

func (v *view) drawClearGlass(s *scene.Scene, place scene.Place) {
	if v.raised() > glassLeaves {
		return
	}
	pane, glass := sized(place, 0.84, 1), v.colours.Glass
	s.Tile(pane, glass.Faded(0.16))
	s.Face(glass.Faded(0.25), 0, pane.At(-0.5, 0, 0), pane.At(0, 0, -0.5), pane.At(0.2, 0, -0.5), pane.At(-0.5, 0, 0.2))
	outline(s, pane, 0.03, glass.Faded(0.8))
}

func outline(s *scene.Scene, square scene.Place, cells float32, colour paint.Colour) {
	s.Outline(square.Corners(0), cells*cellSize, colour)
}

// drawPiece draws what stands over the beams.
func (v *view) drawPiece(s *scene.Scene, i int) {
	piece, place, c := v.round.Level.Pieces[i], v.placeOf(i), &v.colours
	if place.X.Len() < 0.01 {
		return
	}
	turned, normal := place.Turned(place.Origin, outward.Normalize(), v.angles[i]), outward.Normalize()
	switch piece.Kind {
	case rules.Lamp:
		v.drawLamp(s, place.Turned(place.Origin, normal, math.Pi/2*float32(2-int(v.round.Level.Shines))))
	case rules.Mirror:
		s.Solid(scene.Box, turned.Part(0, 0, 0, 0.84, 0.22, 0.13), scene.Plain(c.Silver.Scaled(0.8)))
		s.Tile(turned.Part(0, 0.22, 0, 0.84, 1, 0.13), c.Silver)
		v.drawClamps(s, turned, piece)
	case rules.Splitter:
		// A cube of glass, cut on the diagonal by a silvering that has gaps in it.
		cube := place.Part(0, 0.1, 0, 0.56, 1, 0.56)
		s.Tile(cube, c.Slate.Mix(c.Glass, 0.22).Faded(0.8))
		outline(s, cube, 0.016, c.Glass.Faded(0.7))
		s.Tile(turned.Part(0, 0.12, 0, 0.9, 1, 0.19), c.Slate)
		for dash := range 4 {
			s.Tile(turned.Part(0.225*(float32(dash)-1.5), 0.12, 0, 0.16, 1, 0.13), c.Glass.Mix(c.Silver, 0.35))
		}
	case rules.Post:
		s.Puff(shifted(place.Origin, -0.06, 0.08, 0), place.X.Len()*0.6, c.Slate.Scaled(0.3))
		s.Solid(scene.Box, sized(place, 0.7, 0.1), scene.Plain(c.Floor.Scaled(0.8)))
		s.Solid(drum, place.Part(0, 0.1, 0, 0.52, 0.7, 0.52), scene.Finish{Wall: c.Floor, Roof: c.Floor.Scaled(1.5)})
		s.Round(place.Part(0, 0.81, 0, 0.2, 1, 0.2), 6, c.Iron)
	case rules.Plate:
		v.drawPlate(s, i, place)
	}
}

func (v *view) drawClamps(s *scene.Scene, turned scene.Place, piece rules.Piece) {
	colour := v.colours.Brass
	if piece.Rusted() {
		colour = v.colours.Rust.Scaled(1.3)
	}
	for _, end := range [...]float32{-0.42, 0.42} {
		s.Tile(turned.Part(end, 0.23, 0, 0.09, 1, 0.2), colour)
	}
}

// drawLamp draws a lantern with a barrel that points along the place's Z, and a shutter across it.
func (v *view) drawLamp(s *scene.Scene, place scene.Place) {
	c, open := &v.colours, v.flashing()
	s.Solid(scene.Box, place.Part(0, 0, 0.22, 0.36, 0.2, 0.42), scene.Plain(c.Brass.Scaled(0.85)))
	s.Solid(drum, place.Part(0, 0, -0.1, 0.68, 0.26, 0.68), scene.Plain(c.Brass))
	eye := place.Part(0, 0.27, -0.1, 0.42, 1, 0.42)
	s.Round(sized(eye, 1.2, 1), 16, c.Iron)
	s.Round(eye, 16, c.Flame)
	s.Glow(eye.Origin, place.X.Len()*(0.6+open), c.Flame.Faded(0.42+0.04*scene.Sin(v.Now*7)+0.3*open))
	for _, side := range [...]float32{-1, 1} {
		s.Tile(place.Part(side*(0.13+0.14*open), 0.21, 0.42, 0.22, 1, 0.08), c.Iron.Scaled(2.2))
	}
}

// drawPlate draws one that still needs light. It fills from the bottom, and clears as it is fixed.
func (v *view) drawPlate(s *scene.Scene, i int, place scene.Place) {
	r, c := v.round, &v.colours
	piece, plate := r.Level.Pieces[i], r.Level.PlateOf(i)
	need, pane := r.Needs[plate], sized(place, 0.86, 1)
	if need == 0 {
		if frost := v.flashing() * float32(min(v.needed[plate], 1)); frost > 0 {
			s.Glow(place.Origin, cellSize*(1.6-frost), c.Glass.Faded(frost))
			s.Tile(pane, c.Silver.Faded(frost))
		}
		return
	}
	s.Tile(pane, c.Plate.Scaled(0.6))
	had := 1 - float32(need)/float32(piece.Dose)
	s.Tile(pane.Part(0, 0, (1-had)/2, 1, 1, had), c.Plate)
	frame, thickness := c.Plate.Mix(c.Glass, 0.55), float32(0.045)
	switch gets := r.Pilot().Gives[plate]; {
	case gets > need:
		frame, thickness = c.Warning, 0.07
	case gets == need:
		frame, thickness = c.Silver, 0.07
	}
	outline(s, pane, thickness, frame)
}
