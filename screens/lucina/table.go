package lucina

import (
	"math"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/widgets/scene"
)

// The table is a slate in a brass frame, tilted up on trunnions so that it faces whoever works it.
const (
	cellSize = 0.3
	// tableCells is its width with the frame.
	tableCells = rules.MostSide + 0.36
	tilt       = 1.22
)

var (
	tableCentre = vec{2.1, 1.36, 2.3}
	across      = vec{cellSize, 0, 0}
	outward     = vec{0, scene.Sin(math.Pi/2 - tilt), scene.Sin(tilt)}.Mul(cellSize)
	downward    = across.Cross(outward).Mul(1 / cellSize)
)

// onTable is a square place on the slate. Its width and its height are in cells.
func onTable(at vec, width, height float32) scene.Place {
	return scene.Place{Origin: at, X: across.Mul(width), Y: outward.Mul(height), Z: downward.Mul(width)}
}

// shifted moves a point across and down the slate, and out from it, by cells.
func shifted(at vec, x, y, out float32) vec {
	return at.Add(across.Mul(x)).Add(downward.Mul(y)).Add(outward.Mul(out))
}

// zoom is how much larger than usual a level's cells are, so that a small one fills the table.
func (v *view) zoom() float32 {
	return rules.MostSide / float32(max(v.round.Level.Width, v.round.Level.Height, 1))
}

func (v *view) centreOf(cell rules.Cell) vec {
	level, zoom := &v.round.Level, v.zoom()
	return shifted(tableCentre, zoom*(float32(cell.X)-float32(level.Width-1)/2), zoom*(float32(cell.Y)-float32(level.Height-1)/2), 0)
}

// covered reports whether the cloth is over the table, as it is whenever the night is not running.
func (v *view) covered() bool {
	return v.round.Level.Pieces == nil || v.round.Phase == game.Paused
}

// grown is the size of what is on a cell: it rises as its level is laid, and sinks as that is cleared.
func (v *view) grown(cell rules.Cell) float32 {
	r := v.round
	if r.Task == rules.Laying {
		return v.zoom() * scene.EaseOut(float32(v.ctx.Lead.After(r.Age))-0.04*float32(cell.X+cell.Y), 0, 0.35)
	}
	return v.zoom() * scene.Smooth(v.raised(), 2.5, 1.9)
}

func (v *view) drawEmptyTable(s *scene.Scene) {
	v.drawStand(s)
	frame := onTable(shifted(tableCentre, 0, 0, -0.25), tableCells, 0.25)
	s.Solid(scene.Box, frame, scene.Plain(v.colours.Brass.Scaled(0.9)))
	s.Tile(onTable(tableCentre, tableCells-0.1, 1), s.Lit(v.colours.Brass.Scaled(0.55), outward.Normalize(), false))
	s.Tile(onTable(tableCentre, tableCells-0.2, 1), v.colours.Slate)
}

// drawTable draws what is on the slate.
func (v *view) drawTable(s *scene.Scene) {
	if v.covered() {
		v.drawCloth(s)
		return
	}
	level := &v.round.Level
	for i := range level.Width * level.Height {
		cell := rules.Cell{X: i % level.Width, Y: i / level.Width}
		s.Tile(onTable(v.centreOf(cell), 0.95*v.grown(cell), 1), v.colours.Cell)
	}
	for i := range level.Pieces {
		v.drawBase(s, i)
	}
	v.drawFocus(s)
	v.drawBeams(s)
	for i := range level.Pieces {
		v.drawPiece(s, i)
	}
}

func (v *view) drawStand(s *scene.Scene) {
	iron := scene.Finish{Wall: v.colours.Dome.Scaled(0.75), Roof: v.colours.Dome.Scaled(0.75), Foot: 0.35}
	for _, side := range [...]float32{-1, 1} {
		pivot := shifted(tableCentre, side*(tableCells/2+0.14), 0, -0.3)
		foot := vec{pivot[0], 0, pivot[2]}
		s.Solid(scene.Box, scene.Upright(foot, 0, 0.11, 0.07, 0.9), iron)
		s.Solid(scene.Box, scene.Upright(foot.Add(scene.Rise(0.07)), 0, 0.06, pivot[1], 0.1), iron)
		s.Disc(pivot.Add(vec{0, 0, 0.06}), 0.05, 12, s.Lit(v.colours.Brass, vec{0.6, 0.4, 0.7}, false))
	}
}

// drawCloth draws a dust sheet, with folds and a scalloped hem.
func (v *view) drawCloth(s *scene.Scene) {
	const folds, half = 11, tableCells/2 + 0.03
	edge := func(fold int, y float32) vec {
		x := scene.Lerp(-half, half, float32(fold)/folds)
		if fold > 0 && fold < folds {
			x += 0.3 * (scene.Noise(fold, int(y)) - 0.5)
		}
		return shifted(tableCentre, x, y, 0.05)
	}
	for fold := range folds {
		cloth := s.Lit(v.colours.Cloth, vec{0.5*float32(fold%2) - 0.1*scene.Noise(fold, 2), 0.4, 0.8}, false)
		left, right := edge(fold, half-0.45), edge(fold+1, half-0.45)
		hem := shifted(scene.Between(left, right, 0.5), 0, 0.25, 0)
		s.Face(cloth, 1<<1, edge(fold, -half), edge(fold+1, -half), right, hem, left)
		gilt := s.Lit(v.colours.Brass, outward.Normalize(), false)
		s.Line(left, hem, 0.012, gilt)
		s.Line(hem, right, 0.012, gilt)
	}
}

// drawFocus rings the piece that a press would turn, and more thinly any that is geared to it.
func (v *view) drawFocus(s *scene.Scene) {
	r, gold, zoom := v.round, v.ctx.Look.Palette.Gold, v.zoom()
	if r.Task != rules.Working && r.Task != rules.Pondering || v.scan != nil && v.scan.Stop().Control != nil {
		return
	}
	if partner := r.Level.Partner(r.Ring); partner >= 0 {
		s.Hoop(onTable(v.centreOf(r.Level.Pieces[partner].At), 0.98*zoom, 1), 0.95, 24, gold.Faded(0.7))
	}
	s.Glow(v.ring, cellSize*0.85*zoom, gold.Faded(0.28))
	s.Hoop(onTable(v.ring, 1.04*zoom, 1), 0.85, 28, gold)
	s.Round(onTable(shifted(v.ring, 0.42*zoom, -0.42*zoom, 0), 0.28*zoom, 1), 4, gold)
}
