package helsinki

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets"
	"firstlight/widgets/paint"
)

// pawnShapes tell the seats apart without colour. size evens out how large they look.
var pawnShapes = [...]struct {
	sides      int
	turn, size float32
}{{mostCorners, 0, 0.88}, {3, 0, 1.2}, {4, 0.5, 1.1}, {4, 0, 1.1}, {5, 0, 1}, {6, 0.5, 0.95}}

func (v *view) newPawn(player int) *canvas.RegularPolygon {
	shape := pawnShapes[player]
	pawn := canvas.NewRegularPolygon(uint(shape.sides), v.colours.Pawns[player])
	pawn.Angle, pawn.StrokeColor, pawn.StrokeWidth, pawn.CornerRadius = shape.turn*360/float32(shape.sides), v.colours.White, 2.5, 2
	return pawn
}

func putPawn(pawn *canvas.RegularPolygon, player int, centre fyne.Position, diameter float32) {
	diameter *= pawnShapes[player].size
	widgets.Put(pawn, centre.X-diameter/2, centre.Y-diameter/2, diameter, diameter)
}

// tile is one place on the board. It says where it is and what it does.
type tile struct {
	widgets.Assembly
	widgets.KeyRelay
	plate      *widgets.Plate
	name, does *widgets.Label
	edge, gold paint.Colour
	ringed     bool
}

func (v *view) newTile(style *widgets.Style, index int) *tile {
	place, c := &v.round.Board.Tiles[index], &v.colours
	t := &tile{
		KeyRelay: widgets.KeyRelay{Keyboard: v.ctx.Keyboard},
		plate:    widgets.NewPlate(c.of(place.Kind), 14),
		name:     widgets.NewLabel(style.Plain(17, c.Ink), place.Name).Aligned(fyne.TextAlignCenter),
		does:     widgets.NewLabel(style.Italic(17, c.Ink), v.words.Tiles[place.Kind].Name).Aligned(fyne.TextAlignCenter),
		edge:     c.Tram, gold: style.Gold,
	}
	if place.Kind.Stops() {
		t.edge = c.Brick
	}
	t.Hidden = true
	t.Assemble(t, t.plate, t.name, t.does)
	return t
}

func (t *tile) setRinged(ringed bool) {
	if ringed != t.ringed {
		t.ringed = ringed
		t.Refresh()
	}
}

func (t *tile) Arrange(size fyne.Size) {
	const pad, pawnRoom = 5, 12
	t.plate.Edged(t.edge, 2.5)
	var swell float32
	if t.ringed {
		t.plate.Edge, t.plate.EdgeWidth, swell = t.gold, 8, 6
	}
	widgets.Put(t.plate, -swell, -swell, size.Width+2*swell, size.Height+2*swell)
	width := size.Width - 2*pad
	top := (size.Height + pawnRoom - t.name.HeightFor(width) - t.does.HeightFor(width)) / 2
	widgets.PutBlock(t.does, pad, top+widgets.PutBlock(t.name, pad, top, width), width)
}

func (t *tile) AccessibilityLabel() string           { return t.name.Text() + ": " + t.does.Text() }
func (*tile) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// badge is a pawn beside a heading and some words: a player's panel, or a life's story.
type badge struct {
	widgets.Assembly
	player     int
	panel      *widgets.Plate
	pawn       *canvas.RegularPolygon
	head, body *widgets.Label
	pad        float32
}

const badgePawn = 28

func (v *view) newBadge(style *widgets.Style, player int, head, body string, pad float32) *badge {
	b := &badge{
		player: player, pad: pad, panel: style.NewPanel(14), pawn: v.newPawn(player),
		head: widgets.NewLabel(style.Plain(19, style.Text), head), body: widgets.NewLabel(style.Plain(16, style.Quiet), body),
	}
	b.panel.Hidden = pad == 0
	b.Assemble(b, b.panel, b.pawn, b.head, b.body)
	return b
}

func (b *badge) indent() float32 { return b.pad + badgePawn + 10 }

func (b *badge) HeightFor(width float32) float32 {
	width -= b.indent() + b.pad
	return b.head.HeightFor(width) + b.body.HeightFor(width) + 2*b.pad
}

func (b *badge) Arrange(size fyne.Size) {
	widgets.Put(b.panel, 0, 0, size.Width, size.Height)
	width := size.Width - b.indent() - b.pad
	head := widgets.PutBlock(b.head, b.indent(), b.pad, width)
	widgets.PutBlock(b.body, b.indent(), b.pad+head, width)
	putPawn(b.pawn, b.player, fyne.NewPos(b.pad+badgePawn/2, b.pad+badgePawn/2+2), badgePawn)
}

func (b *badge) AccessibilityLabel() string           { return b.head.Text() + ". " + b.body.Text() }
func (*badge) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
