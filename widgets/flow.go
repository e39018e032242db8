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
	Align fyne.TextAlign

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
	for rest := f.chips; len(rest) > 0; {
		var count int
		used, height := -f.spacing, float32(0)
		for ; count < len(rest); count++ {
			chipWidth := min(rest[count].Width(), width)
			if count > 0 && used+f.spacing+chipWidth > width {
				break
			}
			used += f.spacing + chipWidth
			height = max(height, rest[count].HeightFor(chipWidth))
		}
		x := alignedIn(width, used, f.Align)
		for _, chip := range rest[:count] {
			chipWidth := min(chip.Width(), width)
			chipHeight := chip.HeightFor(chipWidth)
			put(chip, x, bottom+(height-chipHeight)/2, chipWidth, chipHeight)
			x += chipWidth + f.spacing
		}
		if bottom += height; count < len(rest) {
			bottom += gap / 2
		}
		rest = rest[count:]
	}
	return bottom
}

// alignedIn returns where something of one width starts, within another.
func alignedIn(whole, width float32, align fyne.TextAlign) float32 {
	switch align {
	case fyne.TextAlignCenter:
		return (whole - width) / 2
	case fyne.TextAlignTrailing:
		return whole - width
	case fyne.TextAlignLeading:
	}
	return 0
}
