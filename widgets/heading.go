package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Heading is the head of a card: a small kicker, a title, and a note.
type Heading struct {
	Assembly
	textRole
	style               *Style
	kicker, title, note *Label
	// usual is how it is dressed on a sheet.
	usual, dress Dress
}

// Dress is how large a heading is, and how it is set.
type Dress struct {
	Title, Note float32
	Align       fyne.TextAlign
	// Compact headings have the note beside the title where there is room.
	Compact bool
	// NoKicker and NoNote leave those out.
	NoKicker, NoNote bool
}

// NewHeading returns a heading. The kicker and the note may be empty.
func NewHeading(style *Style, kicker, title, note string, dress Dress) *Heading {
	h := &Heading{
		style: style, usual: dress,
		kicker: NewLabel(style.Plain(smallestText, style.Quiet), kicker),
		title:  NewLabel(Type{}, title),
		note:   NewLabel(Type{}, note),
	}
	h.kicker.spaced = !strings.ContainsFunc(kicker, func(r rune) bool { return r >= 'a' && r <= 'z' })
	h.Assemble(h, h.kicker, h.title, h.note)
	h.SetDress(dress)
	return h
}

// SetDress is for a card's layout, which then sizes the heading.
func (h *Heading) SetDress(dress Dress) {
	h.dress = dress
	h.title.face = h.style.Title(dress.Title)
	h.note.face = h.style.Italic(dress.Note, h.style.Text.Mix(h.style.Quiet, 0.5))
	h.kicker.align, h.title.align, h.note.align = dress.Align, dress.Align, dress.Align
	h.kicker.omitted, h.note.omitted = dress.NoKicker, dress.NoNote
}

// FitTitle makes the title smaller until it takes one row of a width.
func (h *Heading) FitTitle(width float32) {
	if over := h.title.Width() / width; over > 1 {
		h.dress.Title = max(h.dress.Title/over-1, lineTextSize)
		h.SetDress(h.dress)
	}
}

// Width implements [Chip].
func (h *Heading) Width() float32 { return max(h.kicker.Width(), h.title.Width(), h.note.Width()) }

func (h *Heading) sideBySide(width float32) bool {
	return h.dress.Compact && h.title.Width()+h.note.Width()+3*gap <= width
}

// noteGap keeps the note clear of a large title's descenders.
func (h *Heading) noteGap() float32 {
	if h.note.shown() == "" || h.dress.Title < 60 {
		return 0
	}
	return gap / 2
}

// HeightFor implements [Block].
func (h *Heading) HeightFor(width float32) float32 {
	height := h.kicker.HeightFor(width) + h.title.HeightFor(width)
	if !h.sideBySide(width) {
		height += h.noteGap() + h.note.HeightFor(width)
	}
	return height
}

// Arrange implements [Arranger].
func (h *Heading) Arrange(size fyne.Size) {
	top := PutBlock(h.kicker, 0, 0, size.Width)
	if !h.sideBySide(size.Width) {
		top += PutBlock(h.title, 0, top, size.Width)
		PutBlock(h.note, 0, top+h.noteGap(), size.Width)
		return
	}
	// A baseline lies about two thirds of the way down its row.
	const baseline = 0.68
	titleHeight := PutBlock(h.title, 0, top, h.title.Width())
	noteWidth := h.note.Width()
	noteTop := top + (titleHeight-h.note.HeightFor(noteWidth))*baseline
	PutBlock(h.note, h.title.Width()+3*gap, noteTop, noteWidth)
}

// AccessibilityLabel implements [fyne.Accessible].
func (h *Heading) AccessibilityLabel() string { return h.title.Text() + ". " + h.note.Text() }
