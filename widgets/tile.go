package widgets

import "fyne.io/fyne/v2"

// The marks on a tile and an end card.
const (
	Star   = "★"
	NoStar = "☆"
)

// TileShape is how a tile suits its screen.
type TileShape uint8

// A tall tile has its picture over its words, and the rest beside them.
const (
	RowTile TileShape = iota
	ShortTile
	NarrowTile
	TallTile
)

// NewTile returns a line with a picture, and a star beside its name for each mark, earned or not.
func NewTile(
	style *Style, id, label, detail, marksInWords string, marks []bool,
	picture fyne.CanvasObject, shape TileShape, choose func(),
) *Line {
	words := &tileWords{marks: marksInWords, name: NewLabel(style.Title(32), label)}
	size := fyne.NewSize(130, 84)
	switch shape {
	case ShortTile:
		words.name.mostRows = 1
	case TallTile:
		words.name.mostRows = 1
		words.name.face = style.Title(26)
	case NarrowTile:
		words.name.face = style.Title(26)
		size = fyne.NewSquareSize(84)
	case RowTile:
	}
	var stars []Chip
	for _, earned := range marks {
		star := NewLabel(style.Plain(22, style.Quiet), NoStar)
		if earned {
			star.text = Star
			star.face.Colour = style.Gold
		}
		stars = append(stars, star)
	}
	// The stars wrap as one.
	head := NewFlow(gap, words.name, NewFlow(gap/2, stars...))
	head.Stacked = shape == TallTile
	words.assemble(words, style, head, detail)
	content := newIllustrated(picture, words, shape != TallTile, size)
	content.wordsWidth = 220 * style.TextScale
	content.heightShare = 0.8
	line := newLine(style, id, content, choose)
	line.tall = shape == TallTile
	return line
}

type tileWords struct {
	headAndDetail
	name  *Label
	marks string
}

func (t *tileWords) AccessibilityLabel() string {
	return t.name.Text() + ": " + t.detail.Text() + " " + t.marks
}
