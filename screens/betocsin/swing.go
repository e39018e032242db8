package betocsin

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	rules "firstlight/game/betocsin"
	"firstlight/widgets"
)

// swingGauge shows the bell's place in its swing, between the two ends that ring true.
type swingGauge struct {
	widgets.Assembly
	panel      *widgets.Plate
	track, bob *canvas.Rectangle
	ends       [2]*canvas.Rectangle
	words      *widgets.Label
	lean       float32
}

func newSwingGauge(style *widgets.Style) *swingGauge {
	g := &swingGauge{
		panel: style.NewPanel(16), track: widgets.NewPill(style.Hovered), bob: widgets.NewPill(style.Text),
		ends:  [2]*canvas.Rectangle{widgets.NewPill(style.Gold), widgets.NewPill(style.Gold)},
		words: widgets.NewLabel(style.Plain(18, style.Text), "").Aligned(fyne.TextAlignCenter),
	}
	g.bob.StrokeColor, g.bob.StrokeWidth = style.Pressed, 3
	g.Assemble(g, g.panel, g.track, g.ends[0], g.ends[1], g.bob, g.words)
	return g
}

const gaugePad, gaugeBob = 14, 26

func (g *swingGauge) HeightFor(width float32) float32 {
	return g.words.HeightFor(width-2*gaugePad) + gaugeBob + 2*gaugePad
}

func (g *swingGauge) Arrange(size fyne.Size) {
	widgets.Put(g.panel, 0, 0, size.Width, size.Height)
	width := size.Width - 2*gaugePad
	widgets.PutBlock(g.words, gaugePad, gaugeBob+gaugePad+2, width)
	widgets.Put(g.track, gaugePad, gaugePad-4+gaugeBob/2-3, width, 6)
	// The bob lies wholly on an end exactly when a ring would be true.
	end := (width-gaugeBob)*(1-rules.TrueRing)/2 + gaugeBob
	widgets.Put(g.ends[0], gaugePad, gaugePad-4, end, gaugeBob)
	widgets.Put(g.ends[1], gaugePad+width-end, gaugePad-4, end, gaugeBob)
	g.setLean(g.lean)
}

func (g *swingGauge) setLean(lean float32) {
	g.lean = lean
	widgets.Put(g.bob, gaugePad+(g.track.Size().Width-gaugeBob)*(1+lean)/2, gaugePad-4, gaugeBob, gaugeBob)
}
