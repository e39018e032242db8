package widgets

import "fyne.io/fyne/v2"

// Illustrated is a picture with words: over them if there is height to spare, or else beside them.
type Illustrated struct {
	Assembly
	readable
	picture fyne.CanvasObject
	words   wordBlock
	// beside is the picture's size when it stands beside the words, or zero if it stands over them.
	beside fyne.Size
	// least is the width that the words need.
	least float32
	// height is that of a picture over the words, as a share of its width.
	height float32
}

type wordBlock interface {
	Block
	fyne.Accessible
}

// NewIllustrated returns a heading with a picture.
func NewIllustrated(picture fyne.CanvasObject, heading *Heading, short bool) *Illustrated {
	return newIllustrated(picture, heading, short, fyne.NewSize(240, 128))
}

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
func NewTile(style *Style, id, label, detail, marksInWords string, marks []bool, picture fyne.CanvasObject, shape TileShape, choose func()) *Line {
	words := &tileWords{marks: marksInWords, name: NewLabel(style.Title(32), label)}
	size := fyne.NewSize(130, 84)
	switch shape {
	case ShortTile:
		words.name.mostRows = 1
	case TallTile:
		words.name.mostRows, words.name.face = 1, style.Title(26)
	case NarrowTile:
		words.name.face, size = style.Title(26), fyne.NewSquareSize(84)
	case RowTile:
	}
	var stars []Chip
	for _, earned := range marks {
		star := NewLabel(Type{style.Fonts.Plain, style.scaled(22), style.Quiet}, NoStar)
		if earned {
			star.text, star.face.Colour = Star, style.Gold
		}
		stars = append(stars, star)
	}
	// The stars wrap as one.
	head := NewFlow(gap, words.name, NewFlow(gap/2, stars...))
	head.Stacked = shape == TallTile
	words.stack(words, style, head, detail)
	face := newIllustrated(picture, words, shape != TallTile, size)
	face.least, face.height = 220*style.TextScale, 0.8
	line := newLine(style, id, face, choose)
	line.tall = shape == TallTile
	return line
}

type tileWords struct {
	stacked
	name  *Label
	marks string
}

func (t *tileWords) AccessibilityLabel() string {
	return t.name.Text() + ": " + t.detail.Text() + " " + t.marks
}

func newIllustrated(picture fyne.CanvasObject, words wordBlock, short bool, beside fyne.Size) *Illustrated {
	i := &Illustrated{picture: picture, words: words, height: 0.56}
	if short {
		i.beside = beside
	}
	i.Assemble(i, picture, words)
	return i
}

// Width implements [Chip].
func (i *Illustrated) Width() float32 { return i.beside.Width + i.least }

func (i *Illustrated) pictureSize(width float32) fyne.Size {
	if i.beside.IsZero() {
		return fyne.NewSize(width, min(width*i.height, 280))
	}
	return i.beside
}

// HeightFor implements [Block].
func (i *Illustrated) HeightFor(width float32) float32 {
	if i.beside.IsZero() {
		return i.pictureSize(width).Height + gap + i.words.HeightFor(width) + gap/2
	}
	return max(i.beside.Height, i.words.HeightFor(width-i.beside.Width-2*gap))
}

// Arrange implements [Arranger].
func (i *Illustrated) Arrange(size fyne.Size) {
	picture := i.pictureSize(size.Width)
	if i.beside.IsZero() {
		Put(i.picture, 0, gap/2, picture.Width, picture.Height)
		PutBlock(i.words, 0, picture.Height+1.5*gap, size.Width)
		return
	}
	Put(i.picture, 0, 0, picture.Width, picture.Height)
	left := picture.Width + 2*gap
	PutBlock(i.words, left, (size.Height-i.words.HeightFor(size.Width-left))/2, size.Width-left)
}

// AccessibilityLabel implements [fyne.Accessible].
func (i *Illustrated) AccessibilityLabel() string { return i.words.AccessibilityLabel() }
