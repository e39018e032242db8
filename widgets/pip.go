package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Pip is the pause control. It is drawn smaller than its target.
type Pip struct {
	Assembly
	KeyRelay
	name string
	disc *canvas.Circle
	bars [2]*canvas.Rectangle
}

var _ fyne.Focusable = (*Pip)(nil)

// NewPip returns a pip with a name for screen readers.
func NewPip(style *Style, keyboard Keyboard, name string) *Pip {
	p := &Pip{
		KeyRelay: KeyRelay{keyboard},
		name:     name,
		disc:     &canvas.Circle{FillColor: style.Panel, StrokeColor: style.Edge, StrokeWidth: 1},
		bars:     [2]*canvas.Rectangle{NewPill(style.Text), NewPill(style.Text)},
	}
	p.Assemble(p, p.disc, p.bars[0], p.bars[1])
	return p
}

// Arrange implements [Arranger].
func (p *Pip) Arrange(size fyne.Size) {
	const (
		diameter            = 62
		barWidth, barHeight = 7, 24
		barPitch            = 13
	)
	left := size.Width - diameter - Margin
	Put(p.disc, left, Margin, diameter, diameter)
	barsLeft := left + diameter/2 - (barPitch+barWidth)/2
	for i, bar := range p.bars {
		Put(bar, barsLeft+float32(i)*barPitch, Margin+diameter/2-barHeight/2, barWidth, barHeight)
	}
}

// AccessibilityLabel implements [fyne.Accessible].
func (p *Pip) AccessibilityLabel() string { return p.name }

// AccessibilityRole implements [fyne.Accessible].
func (*Pip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
