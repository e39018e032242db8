package widgets

import (
	"fyne.io/fyne/v2"
)

// Hint is a button and what it does. With no button it is only words.
type Hint struct{ Button, Meaning string }

// NewLegend returns a row of hints.
func NewLegend(style *Style, hints []Hint) *Flow {
	var chips []Chip
	for _, hint := range hints {
		chips = append(chips, NewKeycap(style, hint))
	}
	return NewFlow(1.5*gap, chips...)
}

// Keycap draws one hint.
type Keycap struct {
	Assembly
	outline         *Plate
	button, meaning *Label
}

const keycapPad = 2

// NewKeycap returns the button's name on a key, with its meaning beside it.
func NewKeycap(style *Style, hint Hint) *Keycap {
	k := &Keycap{
		outline: NewPlate(style.Line, 6).Edged(style.Edge, 1),
		button:  NewLabel(style.Plain(smallestText, style.Text), hint.Button).Aligned(fyne.TextAlignCenter),
		meaning: NewLabel(style.Plain(smallestText, style.Quiet), hint.Meaning),
	}
	k.outline.Hidden = hint.Button == ""
	k.Assemble(k, k.outline, k.button, k.meaning)
	return k
}

// indent is where the meaning starts.
func (k *Keycap) indent() float32 {
	if k.outline.Hidden {
		return 0
	}
	return k.button.Width() + 3*gap - 2
}

// Width implements [Chip].
func (k *Keycap) Width() float32 { return k.indent() + k.meaning.Width() }

// HeightFor implements [Block].
func (k *Keycap) HeightFor(width float32) float32 {
	return k.meaning.HeightFor(width-k.indent()) + 2*keycapPad
}

// Arrange implements [Arranger].
func (k *Keycap) Arrange(size fyne.Size) {
	width := max(k.indent()-gap, 0)
	buttonHeight := PutBlock(k.button, 0, keycapPad, width)
	Put(k.outline, 0, 0, width, buttonHeight+2*keycapPad)
	PutBlock(k.meaning, k.indent(), keycapPad, size.Width-k.indent())
}
