package widgets

import "fyne.io/fyne/v2"

// lineWords is a line's label over a quieter detail.
type lineWords struct {
	Assembly
	textRole
	style         *Style
	label, detail *Label
	// centred words are so in every form.
	centred bool
}

func newLineWords(style *Style, label, detail string) *lineWords {
	w := &lineWords{
		style:  style,
		label:  NewLabel(style.Plain(lineTextSize, style.Text), label),
		detail: NewLabel(style.Plain(smallestText, style.Quiet), detail),
	}
	w.Assemble(w, w.label, w.detail)
	return w
}

func (w *lineWords) setForm(form Form) {
	sizes := [...]float32{Roomy: lineTextSize, Snug: snugTextSize, Stacked: 17, Bare: smallestText, OnChart: smallestText}
	w.label.face = w.style.Plain(sizes[form], w.style.Text)
	w.label.align = fyne.TextAlignLeading
	if form.tall() || w.centred {
		w.label.align = fyne.TextAlignCenter
	}
	w.detail.align = w.label.align
	w.detail.Hidden = form == Bare
}

// Width lets a label wrap only where it is centred, and a detail take about two rows.
func (w *lineWords) Width() float32 {
	if w.label.align == fyne.TextAlignCenter {
		return max(w.label.widestWord(), w.label.Width()/2)
	}
	return max(min(w.label.Width(), 300), w.label.widestWord(), min(w.detail.Width()*0.6, 200))
}

func (w *lineWords) unwrapped() float32 {
	if w.detail.Hidden {
		return w.label.Width()
	}
	return max(w.label.Width(), w.detail.Width())
}

func (w *lineWords) detailTop(width float32) float32 {
	if w.detail.Text() == "" || w.label.align == fyne.TextAlignCenter {
		return w.label.HeightFor(width)
	}
	return w.label.HeightFor(width) + gap/2
}

func (w *lineWords) HeightFor(width float32) float32 {
	if w.detail.Hidden {
		return w.label.HeightFor(width)
	}
	return w.detailTop(width) + w.detail.HeightFor(width)
}

func (w *lineWords) Arrange(size fyne.Size) {
	PutBlock(w.label, 0, 0, size.Width)
	PutBlock(w.detail, 0, w.detailTop(size.Width), size.Width)
}

func (w *lineWords) AccessibilityLabel() string {
	if w.detail.Text() == "" {
		return w.label.Text()
	}
	return w.label.Text() + ": " + w.detail.Text()
}
