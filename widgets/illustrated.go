package widgets

import "fyne.io/fyne/v2"

// Illustrated is a picture with words: over them if there is height to spare, or else beside them.
type Illustrated struct {
	Assembly
	textRole
	picture fyne.CanvasObject
	words   wordBlock
	// beside is the picture's size when it stands beside the words, or zero if it stands over them.
	beside fyne.Size
	// wordsWidth is the width that the words need.
	wordsWidth float32
	// heightShare is the height of a picture over the words, as a share of its width.
	heightShare float32
}

type wordBlock interface {
	Block
	fyne.Accessible
}

// NewIllustrated returns a heading with a picture.
func NewIllustrated(picture fyne.CanvasObject, heading *Heading, short bool) *Illustrated {
	return newIllustrated(picture, heading, short, fyne.NewSize(240, 128))
}

func newIllustrated(picture fyne.CanvasObject, words wordBlock, short bool, beside fyne.Size) *Illustrated {
	i := &Illustrated{picture: picture, words: words, heightShare: 0.56}
	if short {
		i.beside = beside
	}
	i.Assemble(i, picture, words)
	return i
}

// Width implements [Chip].
func (i *Illustrated) Width() float32 { return i.beside.Width + i.wordsWidth }

func (i *Illustrated) pictureSize(width float32) fyne.Size {
	if i.beside.IsZero() {
		return fyne.NewSize(width, min(width*i.heightShare, 280))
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
	width := size.Width - left
	PutBlock(i.words, left, (size.Height-i.words.HeightFor(width))/2, width)
}

// AccessibilityLabel implements [fyne.Accessible].
func (i *Illustrated) AccessibilityLabel() string { return i.words.AccessibilityLabel() }
