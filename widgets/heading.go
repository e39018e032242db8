package widgets

import "fyne.io/fyne/v2"

// Heading is the head of a card: a small kicker, a title, and a note that sits beside the
// title where there is room.
type Heading struct {
	Assembly
	textRole
	kicker, title, note *Label
}

// NewHeading returns a heading. The kicker and the note may be empty.
func NewHeading(style *Style, kicker, title, note string, titleSize float32) *Heading {
	h := &Heading{
		kicker: NewLabel(style.Plain(smallestText, style.Warm), kicker),
		title:  NewLabel(style.Title(titleSize), title),
		note:   NewLabel(style.Italic(21, style.Quiet), note),
	}
	h.Assemble(h, h.kicker, h.title, h.note)
	return h
}

func (h *Heading) sideBySide(width float32) bool {
	return h.title.Width()+h.note.Width()+3*gap <= width
}

// HeightFor implements [Block].
func (h *Heading) HeightFor(width float32) float32 {
	height := h.kicker.HeightFor(width) + h.title.HeightFor(width)
	if !h.sideBySide(width) {
		height += h.note.HeightFor(width)
	}
	return height
}

// Arrange implements [Arranger].
func (h *Heading) Arrange(size fyne.Size) {
	top := PutBlock(h.kicker, 0, 0, size.Width)
	if !h.sideBySide(size.Width) {
		top += PutBlock(h.title, 0, top, size.Width)
		PutBlock(h.note, 0, top, size.Width)
		return
	}
	// A baseline lies about two thirds of the way down its row.
	const baseline = 0.68
	titleHeight := PutBlock(h.title, 0, top, h.title.Width())
	noteWidth := h.note.Width()
	noteTop := top + (titleHeight-h.note.HeightFor(noteWidth))*baseline
	PutBlock(h.note, size.Width-noteWidth, noteTop, noteWidth)
}

// AccessibilityLabel implements [fyne.Accessible].
func (h *Heading) AccessibilityLabel() string { return h.title.Text() + ". " + h.note.Text() }
