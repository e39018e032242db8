package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// bannerAir sets a banner apart from what is above it.
const bannerAir = gap

// Banner is good news, centred between two rules.
type Banner struct {
	Assembly
	words *Label
	rules [2]*canvas.Rectangle
}

// NewBanner returns one in gold.
func NewBanner(style *Style, words string) *Banner {
	b := &Banner{words: NewLabel(style.Italic(26, style.Gold), words).Aligned(fyne.TextAlignCenter)}
	b.rules = [2]*canvas.Rectangle{NewPill(style.Gold.Faded(0.6)), NewPill(style.Gold.Faded(0.6))}
	b.Assemble(b, b.words, b.rules[0], b.rules[1])
	return b
}

// HeightFor implements [Block].
func (b *Banner) HeightFor(width float32) float32 { return b.words.HeightFor(width) + bannerAir }

// Arrange implements [Arranger].
func (b *Banner) Arrange(size fyne.Size) {
	middle := bannerAir + PutBlock(b.words, 0, bannerAir, size.Width)*0.56
	inner := b.words.Width()/2 + 2*gap
	length := min(max(size.Width/2-inner-gap, 0), 150)
	Put(b.rules[0], size.Width/2-inner-length, middle, length, 1)
	Put(b.rules[1], size.Width/2+inner, middle, length, 1)
}
