package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets"
	"firstlight/widgets/paint"
)

type point = paint.Point

// chart is where things stand on one of the coast's pictures, in that picture's units.
type chart struct {
	size point
	// berths are in the order of the shelf, and farthestFirst is the order to draw them in.
	berths        []berth
	farthestFirst []int
	// rows are the berths as the arrows find them, from the top.
	rows     [][]int
	nameSize float32
	boat     point
}

type berth struct {
	foot  point
	scale float32
	// name is the middle of its top, and sign that of the sign which opens over it.
	name, sign point
	// The target runs between two places across, and down as far as the next row.
	left, right float32
}

var wideChart = chart{
	size: point{X: 1280, Y: 720}, farthestFirst: []int{4, 2, 3, 1, 0}, rows: [][]int{{0, 1, 2, 3, 4}},
	nameSize: 26, boat: point{X: 1076, Y: 604},
	berths: []berth{
		{foot: point{X: 186, Y: 548}, scale: 1.02, name: point{X: 190, Y: 572}, sign: point{X: 196, Y: 560}, right: 340},
		{foot: point{X: 446, Y: 536}, scale: 1.1, name: point{X: 450, Y: 554}, sign: point{X: 452, Y: 554}, left: 340, right: 526},
		{foot: point{X: 652, Y: 456}, scale: 0.94, name: point{X: 646, Y: 482}, sign: point{X: 656, Y: 482}, left: 526, right: 796},
		{foot: point{X: 888, Y: 548}, scale: 1.02, name: point{X: 884, Y: 566}, sign: point{X: 846, Y: 566}, left: 796, right: 1020},
		{foot: point{X: 1162, Y: 446}, scale: 1, name: point{X: 1160, Y: 474}, sign: point{X: 1116, Y: 472}, left: 1020, right: 1280},
	},
}

var tallChart = chart{
	size: point{X: 360, Y: 500}, farthestFirst: []int{4, 2, 3, 1, 0}, rows: [][]int{{2, 4}, {0, 1, 3}},
	nameSize: 19,
	berths: []berth{
		{foot: point{X: 50, Y: 450}, scale: 0.4, name: point{X: 62, Y: 448}, right: 132},
		{foot: point{X: 190, Y: 440}, scale: 0.52, name: point{X: 190, Y: 448}, left: 132, right: 248},
		{foot: point{X: 90, Y: 226}, scale: 0.53, name: point{X: 96, Y: 236}, right: 190},
		{foot: point{X: 308, Y: 442}, scale: 0.45, name: point{X: 304, Y: 448}, left: 248, right: 360},
		{foot: point{X: 290, Y: 222}, scale: 0.6, name: point{X: 282, Y: 236}, left: 190, right: 360},
	},
}

// onto stretches a chart over the world's part of the screen.
func (c *chart) onto(world box) paint.Transform {
	return paint.Scale(world.Width/c.size.X, world.Height/c.size.Y).Then(paint.Shift(point{X: world.X, Y: world.Y}))
}

// scaleOn is that of what must not be stretched.
func (c *chart) scaleOn(world box) float32 {
	const mostCrowding = 1.1
	return min(world.Width/c.size.X*mostCrowding, world.Height/c.size.Y)
}

func nameSize(wanted float32) float32 { return min(max(wanted, 19), 32) }

// nameRoom is the height of a name and its marks.
func nameRoom(wanted float32) float32 { return nameSize(wanted)*1.25 + 22 }

// chart places the games' lines, above a floor. With no sign given, each has its own.
func (c *Coast) chart(p *widgets.Plan, chart *chart, games []*widgets.Line, floor float32, sign box) (fits bool) {
	const signWidth, signHeight = 290, 142
	at, scale := chart.onto(c.world), chart.scaleOn(c.world)
	c.charted = p.Screen
	fits = true
	var ceiling float32 = target
	for nth, row := range chart.rows {
		var lines []*widgets.Line
		bottom := floor
		if nth < len(chart.rows)-1 {
			bottom = at.Apply(chart.berths[row[0]].name).Y + nameRoom(chart.nameSize*scale)
		}
		for _, i := range row {
			if i >= len(games) {
				continue
			}
			b := &chart.berths[i]
			from, to := point{X: at.Apply(point{X: b.left}).X, Y: ceiling}, point{X: at.Apply(point{X: b.right}).X, Y: bottom}
			area, own := box{X: from.X, Y: from.Y, Width: to.X - from.X, Height: to.Y - from.Y}, sign
			if top := at.Apply(b.sign); own == (box{}) {
				own = box{X: top.X - signWidth/2, Y: top.Y, Width: signWidth, Height: signHeight}
			}
			under := at.Apply(b.name)
			name, legible := games[i].Chart(area, fyne.NewPos(under.X, under.Y), nameSize(chart.nameSize*scale), own)
			p.Put(games[i], area)
			fits = fits && legible && name.Bottom() <= area.Bottom()+0.5 && min(area.Width, area.Height) >= target
			lines = append(lines, games[i])
		}
		p.AddRow(lines...)
		ceiling = bottom
	}
	return fits
}
