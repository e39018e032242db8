package helsinki

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets"
)

// Tiles are widgets only while the map is within this share of their size.
const nearlyFull = 0.93

// board is the tiles and pawns, laid over the map where the camera shows it.
type board struct {
	widgets.Assembly
	view  *view
	style *widgets.Style
	tiles []*tile
	pawns []*canvas.RegularPolygon
	// origin is where the map's corner is on screen, and zoom the points in a unit.
	origin fyne.Position
	zoom   float32
}

func (v *view) newBoard(style *widgets.Style) *board {
	b := &board{view: v, style: style}
	b.Assemble(b)
	for i := range v.round.Board.Tiles {
		b.tiles = append(b.tiles, v.newTile(style, i))
		b.Assemble(b, b.tiles[i])
	}
	for player := range pawnShapes {
		b.pawns = append(b.pawns, v.newPawn(player))
		b.pawns[player].Hidden = true
		b.Assemble(b, b.pawns[player])
	}
	return b
}

func (*board) Arrange(fyne.Size) {}

func (b *board) place(s spot) fyne.Position { return b.origin.AddXY(s.x*b.zoom, s.y*b.zoom) }

func (b *board) spotAt(p fyne.Position) spot {
	return spot{(p.X - b.origin.X) / b.zoom, (p.Y - b.origin.Y) / b.zoom}
}

func (b *board) update() {
	v, screen := b.view, b.Size()
	shot, window := v.host.Shot()
	b.zoom = (window.Bottom - window.Top) * screen.Height / 2 / shot.HalfHeight()
	b.origin = fyne.NewPos(
		(window.Left+window.Right)/2*screen.Width-shot.Subject[0]*b.zoom,
		(window.Top+window.Bottom)/2*screen.Height+shot.Subject[1]*b.zoom)

	full := tilePitch * b.style.TextScale
	near, size := b.zoom > full*nearlyFull, fyne.NewSize(tileWidth*full, tileHeight*full)
	for i, tile := range b.tiles {
		at := b.place(v.spotOf(i)).SubtractXY(size.Width/2, size.Height/2)
		shown := near && at.X > -size.Width && at.Y > -size.Height && at.X < screen.Width && at.Y < screen.Height
		if widgets.SetShown(tile, shown); shown {
			widgets.Put(tile, at.X, at.Y, size.Width, size.Height)
			tile.setRinged(i == v.camera.ring)
		}
	}

	v.pawnsAreWidgets = near
	for player, pawn := range b.pawns {
		shown := near && player < len(v.round.Lives)
		if widgets.SetShown(pawn, shown); shown {
			at, hop := v.pawnAt(player)
			diameter := 0.21 * full
			if player == v.round.Current {
				diameter *= 1.35
			}
			putPawn(pawn, player, b.place(spot{at.x, at.y - 0.25*hop}), diameter)
		}
	}
}

func (b *board) tileAt(at fyne.Position) int {
	for i, tile := range b.tiles {
		if tile.Visible() && widgets.Holds(tile, at) {
			return i
		}
	}
	return noTile
}
