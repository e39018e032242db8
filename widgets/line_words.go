package widgets

import "fyne.io/fyne/v2"

// headAndDetail is a block over a quieter detail.
type headAndDetail struct {
	Assembly
	textRole
	head   Block
	detail *Label
}

func (h *headAndDetail) assemble(owner Arranger, style *Style, head Block, detail string) {
	h.head = head
	h.detail = NewLabel(style.Plain(17, style.Quiet), detail)
	h.Assemble(owner, h.head, h.detail)
}

func (h *headAndDetail) HeightFor(width float32) float32 {
	return h.head.HeightFor(width) + h.detail.HeightFor(width)
}

func (h *headAndDetail) Arrange(size fyne.Size) {
	headHeight := PutBlock(h.head, 0, 0, size.Width)
	PutBlock(h.detail, 0, headHeight, size.Width)
}

// lineWords is a line's label and its detail.
type lineWords struct {
	headAndDetail
	label *Label
}

func newLineWords(style *Style, label, detail string) *lineWords {
	w := &lineWords{label: NewLabel(style.Plain(lineTextSize, style.Text), label)}
	w.assemble(w, style, w.label, detail)
	return w
}

// Width lets a label wrap, at a pinch, and a detail take about two rows.
func (w *lineWords) Width() float32 {
	labelWidth := max(w.label.widestWord(), w.label.Width()*0.9)
	detailWidth := min(w.detail.Width()*0.6, 200)
	return max(labelWidth, detailWidth)
}

func (w *lineWords) AccessibilityLabel() string {
	if w.detail.Text() == "" {
		return w.label.Text()
	}
	return w.label.Text() + ": " + w.detail.Text()
}
