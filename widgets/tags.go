package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets/paint"
)

// Tag is a figure or a word that is centred on a place.
type Tag struct {
	Text string
	At   fyne.Position
	Size float32
	// Ground is the pill behind it, which may be clear.
	Ink, Ground paint.Colour
}

// Tags is a sheet of tags over a world.
type Tags struct {
	Assembly
	style *Style
	tags  []Tag
	// pool holds a pill and a text for each tag, and is never made smaller.
	pool []fyne.CanvasObject
}

// NewTags returns an empty sheet.
func NewTags(style *Style) *Tags {
	t := &Tags{style: style}
	t.Assemble(t)
	return t
}

// Set replaces the tags, if they have changed.
func (t *Tags) Set(tags []Tag) {
	if !slices.Equal(tags, t.tags) {
		t.tags = append(t.tags[:0], tags...)
		t.Refresh()
	}
}

// All returns the tags on the sheet.
func (t *Tags) All() []Tag { return t.tags }

// Arrange implements [Arranger].
func (t *Tags) Arrange(fyne.Size) {
	for len(t.pool) < 2*len(t.tags) {
		text := t.style.Plain(smallestText, t.style.Text).newText("")
		t.pool = append(t.pool, NewPill(paint.Colour{}), text)
	}
	t.parts = t.pool[:2*len(t.tags)]
	for i, tag := range t.tags {
		pill := t.parts[2*i].(*canvas.Rectangle)
		text := t.parts[2*i+1].(*canvas.Text)
		face := Type{Font: t.style.Fonts.Plain, Size: max(tag.Size, smallestText), Colour: tag.Ink}
		if text.Text != tag.Text || text.TextSize != face.Size || text.Color != tag.Ink {
			text.Text = tag.Text
			text.TextSize = face.Size
			text.Color = tag.Ink
			text.Refresh()
		}
		size := face.measure(tag.Text)
		width := max(size.Width+face.Size/2, size.Height)
		pill.FillColor = tag.Ground
		pill.Hidden = tag.Ground.A == 0
		Put(pill, tag.At.X-width/2, tag.At.Y-size.Height/2, width, size.Height)
		Put(text, tag.At.X-size.Width/2, tag.At.Y-size.Height/2, size.Width, size.Height)
	}
}
