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

// NewTile returns a line with a picture, and a star beside its name for each mark, earned or not.
func NewTile(style *Style, id, label, detail string, marks []bool, picture fyne.CanvasObject, short bool, choose func()) *Line {
	words := &tileWords{name: NewLabel(style.Title(32), label), detail: NewLabel(style.Plain(17, style.Quiet), detail)}
	if short {
		words.name.mostRows = 1
	}
	var stars []Chip
	for _, earned := range marks {
		star := NewLabel(Type{style.Fonts.Plain, style.scaled(22), style.Quiet}, NoStar)
		if earned {
			star.text, star.face.Colour = Star, style.Gold
		}
		stars, words.stars = append(stars, star), words.stars+star.text
	}
	// The stars wrap as one.
	words.head = NewFlow(gap, words.name, NewFlow(gap/2, stars...))
	words.Assemble(words, words.head, words.detail)
	face := newIllustrated(picture, words, true, fyne.NewSize(130, 84))
	face.least = 220 * style.TextScale
	return newLine(style, id, face, choose)
}

type tileWords struct {
	Assembly
	readable
	head         *Flow
	name, detail *Label
	stars        string
}

func (t *tileWords) HeightFor(width float32) float32 {
	return t.head.HeightFor(width) + t.detail.HeightFor(width)
}

func (t *tileWords) Arrange(size fyne.Size) {
	PutBlock(t.detail, 0, PutBlock(t.head, 0, 0, size.Width), size.Width)
}

func (t *tileWords) AccessibilityLabel() string {
	return t.name.Text() + " " + t.stars + ": " + t.detail.Text()
}

func newIllustrated(picture fyne.CanvasObject, words wordBlock, short bool, beside fyne.Size) *Illustrated {
	i := &Illustrated{picture: picture, words: words}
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
		return fyne.NewSize(width, min(width*0.56, 280))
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
