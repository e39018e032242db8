package widgets

import "fyne.io/fyne/v2"

// stacked is a block over a quieter detail.
type stacked struct {
	Assembly
	readable
	head   Block
	detail *Label
}

func (s *stacked) stack(owner Arranger, style *Style, head Block, detail string) {
	s.head, s.detail = head, NewLabel(style.Plain(17, style.Quiet), detail)
	s.Assemble(owner, s.head, s.detail)
}

func (s *stacked) HeightFor(width float32) float32 {
	return s.head.HeightFor(width) + s.detail.HeightFor(width)
}

func (s *stacked) Arrange(size fyne.Size) {
	PutBlock(s.detail, 0, PutBlock(s.head, 0, 0, size.Width), size.Width)
}

// wording is a line's label and its detail.
type wording struct {
	stacked
	label *Label
}

func newWording(style *Style, label, detail string) *wording {
	w := &wording{label: NewLabel(style.Plain(lineText, style.Text), label)}
	w.stack(w, style, w.label, detail)
	return w
}

// Width lets a label wrap, at a pinch, and a detail take about two rows.
func (w *wording) Width() float32 {
	return max(w.label.widestWord(), w.label.Width()*0.9, min(w.detail.Width()*0.6, 200))
}

func (w *wording) AccessibilityLabel() string {
	if w.detail.Text() == "" {
		return w.label.Text()
	}
	return w.label.Text() + ": " + w.detail.Text()
}
