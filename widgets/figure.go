package widgets

import "fyne.io/fyne/v2"

// Figure is one number from a round, and what it counts.
type Figure struct {
	Value, Name string
	// Earned figures are a reward, and are gold.
	Earned bool
}

func (f Figure) label(style *Style, size float32) *Label {
	if f.Earned {
		return NewLabel(style.Plain(size, style.Gold), f.Value)
	}
	return NewLabel(style.Plain(size, style.Text), f.Value)
}

// NewFigures returns a centred row of small ones, each before its name.
func NewFigures(style *Style, figures []Figure) *Flow {
	var chips []Chip
	for _, figure := range figures {
		name := NewLabel(style.Plain(smallestText, style.Quiet), figure.Name)
		chips = append(chips, newFigureChip(figure.label(style, smallestText), NewLabel(name.face, ""), name))
	}
	row := NewFlow(2.5*gap, chips...)
	row.Align = fyne.TextAlignCenter
	return row
}

// NewScore returns a figure that is centred and large, beside its name and a verdict on it.
func NewScore(style *Style, score Figure, size float32, verdict Figure) *Flow {
	name := NewLabel(style.Plain(smallestText, style.Quiet), score.Name)
	chip := newFigureChip(score.label(style, size), verdict.label(style, smallestText), name)
	chip.spoken = verdict.Name
	row := NewFlow(0, chip)
	row.Align = fyne.TextAlignCenter
	return row
}

// figureChip is a value, with its name beside it over any verdict.
type figureChip struct {
	Assembly
	value, verdict, name *Label
	// spoken is the verdict as a whole sentence.
	spoken string
}

func newFigureChip(value, verdict, name *Label) *figureChip {
	f := &figureChip{value: value, verdict: verdict, name: name}
	f.Assemble(f, value, verdict, name)
	return f
}

func (f *figureChip) indent(width float32) float32 {
	return min(f.value.Width(), width*0.6) + f.value.face.Size/3
}

func (f *figureChip) Width() float32 {
	value := f.value.Width()
	return max(value+f.value.face.Size/3+max(f.name.Width(), f.verdict.Width()), value/0.6)
}

func (f *figureChip) sideHeight(width float32) float32 {
	width -= f.indent(width)
	return f.verdict.HeightFor(width) + f.name.HeightFor(width)
}

func (f *figureChip) HeightFor(width float32) float32 {
	return max(f.value.HeightFor(min(f.value.Width(), width*0.6)), f.sideHeight(width))
}

func (f *figureChip) Arrange(size fyne.Size) {
	width, indent := min(f.value.Width(), size.Width*0.6), f.indent(size.Width)
	PutBlock(f.value, 0, (size.Height-f.value.HeightFor(width))/2, width)
	top := (size.Height - f.sideHeight(size.Width)) / 2
	top += PutBlock(f.name, indent, top, size.Width-indent)
	PutBlock(f.verdict, indent, top, size.Width-indent)
}

func (f *figureChip) words() []string {
	return []string{f.name.text + " " + f.value.text, f.spoken}
}
