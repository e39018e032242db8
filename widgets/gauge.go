package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const gaugePad, gaugeBar = 14, 14

// Gauge shows how much is left of something, with a notch where it counts as low.
type Gauge struct {
	Assembly
	textRole
	style              *Style
	panel              *Plate
	track, fill, notch *canvas.Rectangle
	name               *Label
	value, low         float32
}

// NewGauge returns an empty gauge.
func NewGauge(style *Style, name string, low float32) *Gauge {
	g := &Gauge{
		style: style,
		low:   low,
		name:  NewLabel(style.Plain(smallestText, style.Text), name),
		panel: style.NewPanel(panelRadius),
		track: NewPill(style.Hovered),
		fill:  NewPill(style.Warm),
		notch: canvas.NewRectangle(style.Panel),
	}
	g.Assemble(g, g.panel, g.track, g.fill, g.notch, g.name)
	return g
}

// SetValue fills the gauge, from 0 to 1. A low one is ringed.
func (g *Gauge) SetValue(value float32) {
	crossed := (value <= g.low) != (g.value <= g.low)
	g.value = value
	if crossed {
		g.Refresh()
	}
	width := value * g.track.Size().Width
	if abs(width-g.fill.Size().Width) >= 0.5 {
		g.fill.Resize(fyne.NewSize(width, gaugeBar))
	}
}

// Width implements [Chip].
func (g *Gauge) Width() float32 { return max(g.name.Width(), 130*g.style.TextScale) + 2*gaugePad }

// HeightFor implements [Block].
func (g *Gauge) HeightFor(width float32) float32 {
	return g.name.HeightFor(width-2*gaugePad) + railKnob + 3*gap
}

// Arrange implements [Arranger].
func (g *Gauge) Arrange(size fyne.Size) {
	g.style.setHighlight(g.panel, g.value <= g.low)
	Put(g.panel, 0, 0, size.Width, size.Height)
	width := size.Width - 2*gaugePad
	top := size.Height - gap - 4 - gaugeBar
	PutBlock(g.name, gaugePad, gap+2, width)
	Put(g.track, gaugePad, top, width, gaugeBar)
	Put(g.fill, gaugePad, top, width*g.value, gaugeBar)
	Put(g.notch, gaugePad+width*g.low-1, top, 2, gaugeBar)
}

// AccessibilityLabel implements [fyne.Accessible].
func (g *Gauge) AccessibilityLabel() string { return g.name.Text() }
