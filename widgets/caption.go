package widgets

import (
	"fyne.io/fyne/v2"
)

const captionPad = 18

// Caption is centred words on a panel just large enough for them: a subtitle, a prompt or a
// cheer. It takes no input, and is hidden while it has no words.
type Caption struct {
	Assembly
	textRole
	// Inline puts the speaker, or the button of a prompt, beside the words.
	Inline bool

	panel          *Plate
	speaker, words *Label
}

// NewCaption returns an empty caption whose words are in the given type.
func NewCaption(style *Style, face Type) *Caption {
	c := &Caption{
		panel:   style.NewPanel(panelRadius),
		speaker: NewLabel(style.Plain(smallestText, style.Warm), "").Aligned(fyne.TextAlignCenter),
		words:   NewLabel(face, "").Aligned(fyne.TextAlignCenter),
	}
	c.Assemble(c, c.panel, c.speaker, c.words)
	c.Hidden = true
	return c
}

// Set changes the words and who says them, and reports whether that was a change.
func (c *Caption) Set(speaker, words string) bool {
	speakerChanged := c.speaker.SetText(speaker)
	wordsChanged := c.words.SetText(words)
	changed := speakerChanged || wordsChanged
	if changed {
		SetShown(c, words != "")
		c.Refresh()
	}
	return changed
}

// LimitRows makes the words smaller where they would take more rows than this.
func (c *Caption) LimitRows(rows int) { c.words.mostRows = rows }

// Words returns what the caption says.
func (c *Caption) Words() string { return c.words.Text() }

// Width implements [Chip].
func (c *Caption) Width() float32 {
	if c.Inline {
		return c.indent() + c.words.Width() + 2*captionPad
	}
	return max(c.speaker.Width(), c.words.Width()) + 2*captionPad
}

// indent is the room that an inline speaker takes.
func (c *Caption) indent() float32 {
	if c.speaker.Text() == "" {
		return 0
	}
	return c.speaker.Width() + 1.5*gap
}

// HeightFor implements [Block].
func (c *Caption) HeightFor(width float32) float32 {
	width -= 2 * captionPad
	if c.Inline {
		return c.words.HeightFor(width-c.indent()) + gap
	}
	return c.speaker.HeightFor(width) + c.words.HeightFor(width) + 2*gap
}

// PlaceAbove centres the caption on x with its foot at bottom, no wider than widest.
func (c *Caption) PlaceAbove(x, bottom, widest float32) {
	width := min(c.Width(), widest)
	height := c.HeightFor(width)
	Put(c, x-width/2, bottom-height, width, height)
}

// Arrange implements [Arranger].
func (c *Caption) Arrange(size fyne.Size) {
	Put(c.panel, 0, 0, size.Width, size.Height)
	width := size.Width - 2*captionPad
	if c.Inline {
		speakerTop := (size.Height - c.speaker.HeightFor(width)) / 2
		PutBlock(c.speaker, captionPad, speakerTop, c.speaker.Width())
		PutBlock(c.words, captionPad+c.indent(), gap/2, width-c.indent())
		return
	}
	speakerHeight := PutBlock(c.speaker, captionPad, gap, width)
	PutBlock(c.words, captionPad, gap+speakerHeight, width)
}

// AccessibilityLabel implements [fyne.Accessible].
func (c *Caption) AccessibilityLabel() string { return c.words.Text() }
