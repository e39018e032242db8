package helsinki

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	rules "firstlight/game/helsinki"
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
	signs []sign
	// origin is where the map's corner is on screen, and zoom the points in a unit.
	origin fyne.Position
	zoom   float32
}

// sign names a turning point from far off, where tiles have no words.
type sign struct {
	tile  int
	words *widgets.Caption
}

func (v *view) newBoard(style *widgets.Style) *board {
	b := &board{view: v, style: style}
	b.Assemble(b)
	for i := range v.round.Board.Tiles {
		b.tiles = append(b.tiles, v.newTile(style, i))
		b.Assemble(b, b.tiles[i])
	}
	for i, place := range v.round.Board.Tiles {
		if place.Kind.Stops() || place.Kind == rules.Fork {
			words := widgets.NewCaption(style, style.Plain(16, style.Text))
			words.Inline = true
			words.Set("", place.Name)
			b.signs = append(b.signs, sign{i, words})
			b.Assemble(b, words)
		}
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
	shot, window := v.ctx.Shot, v.ctx.Window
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

	b.postSigns(!near)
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

// postSigns puts each sign under its tile, unless it would hide a pawn or an earlier sign.
func (b *board) postSigns(far bool) {
	for i, s := range b.signs {
		shown := far
		if far {
			at, width := b.place(b.view.spotOf(s.tile)), s.words.Width()
			height := s.words.HeightFor(width)
			x, y := min(max(at.X-width/2, 0), b.Size().Width-width), at.Y+b.zoom*tileHeight/2
			widgets.Put(s.words, x, y, width, height)
			shown = at.X > 0 && at.X < b.Size().Width && !slices.ContainsFunc(b.signs[:i], func(other sign) bool {
				corner, size := other.words.Position(), other.words.Size()
				return other.words.Visible() && corner.X < x+width && x < corner.X+size.Width && corner.Y < y+height && y < corner.Y+size.Height
			})
			for player := range b.view.round.Lives {
				pawn, _ := b.view.pawnAt(player)
				shown = shown && !widgets.Contains(s.words, b.place(pawn))
			}
		}
		widgets.SetShown(s.words, shown)
	}
}

func (b *board) tileAt(at fyne.Position) int {
	for i, tile := range b.tiles {
		if tile.Visible() && widgets.Contains(tile, at) {
			return i
		}
	}
	return noTile
}
