package widgets

import "fyne.io/fyne/v2"

// Figure is one number from a round, and what it counts.
type Figure struct {
	Value, Name string
	// Earned figures are a reward, and are gold.
	Earned bool
}

// NewFigures returns a row of figures.
func NewFigures(style *Style, figures []Figure) *Flow {
	var chips []Chip
	for _, figure := range figures {
		colour := style.Text
		if figure.Earned {
			colour = style.Gold
		}
		chip := &figureChip{
			value: NewLabel(style.Plain(27, colour), figure.Value),
			name:  NewLabel(style.Plain(smallestText, style.Quiet), figure.Name),
		}
		chip.Assemble(chip, chip.value, chip.name)
		chips = append(chips, chip)
	}
	row := NewFlow(2*gap, chips...)
	row.Spread = true
	return row
}

type figureChip struct {
	Assembly
	value, name *Label
}

func (f *figureChip) Width() float32 { return max(f.value.Width(), f.name.Width()) }

func (f *figureChip) HeightFor(width float32) float32 {
	return f.value.HeightFor(width) + f.name.HeightFor(width) + gap
}

func (f *figureChip) Arrange(size fyne.Size) {
	valueHeight := PutBlock(f.value, 0, 0, size.Width)
	PutBlock(f.name, 0, valueHeight, size.Width)
}
