package widgets

import "fyne.io/fyne/v2"

// Chip is a block with a width that it would like.
type Chip interface {
	Block
	Width() float32
}

// Flow sets chips in a row, and starts another when that is full.
type Flow struct {
	Assembly
	// Spread shares out the room that one row leaves.
	Spread bool
	// Stacked gives each chip a row of its own.
	Stacked bool

	chips   []Chip
	spacing float32
}

// NewFlow returns a flow with the given space between chips in a row.
func NewFlow(spacing float32, chips ...Chip) *Flow {
	f := &Flow{chips: chips, spacing: spacing}
	f.Assemble(f)
	for _, chip := range chips {
		f.parts = append(f.parts, chip)
	}
	return f
}

// Width implements [Chip]: it is that of one unbroken row.
func (f *Flow) Width() float32 {
	width := -f.spacing
	for _, chip := range f.chips {
		width += chip.Width() + f.spacing
	}
	// The slack keeps rounding from breaking the row.
	return max(width+1, 0)
}

// HeightFor implements [Block].
func (f *Flow) HeightFor(width float32) float32 {
	return f.placeChips(width, func(fyne.CanvasObject, float32, float32, float32, float32) {})
}

// Arrange implements [Arranger].
func (f *Flow) Arrange(size fyne.Size) { f.placeChips(size.Width, Put) }

func (f *Flow) placeChips(width float32, put func(chip fyne.CanvasObject, x, y, width, height float32)) (bottom float32) {
	var x, y float32
	spacing := f.spacing
	if f.Spread {
		spare := width
		for _, chip := range f.chips {
			spare -= chip.Width()
		}
		spacing = min(max(spacing, spare/float32(len(f.chips))), 4*spacing)
	}
	for _, chip := range f.chips {
		chipWidth := min(chip.Width(), width)
		if x > 0 && (f.Stacked || x+chipWidth > width) {
			x, y = 0, bottom+gap/2
		}
		height := chip.HeightFor(chipWidth)
		// A short chip is centred on those before it in the row.
		put(chip, x, y+max(bottom-y-height, 0)/2, chipWidth, height)
		x = x + chipWidth + spacing
		bottom = max(bottom, y+height)
	}
	return bottom
}
