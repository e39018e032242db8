package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// Subtitle is the top layer: the line being said, and over it the caption of a sound and any notice. It is
// the one place where a line is shown, covers only its band, and takes no input.
type Subtitle struct {
	widgets.Assembly
	band, sound, notice *widgets.Caption
	widest              float32
	line                stage.Line
	// card is the part of the screen that a card leaves free, or zero if none is up.
	card  scene.Window
	strip Strip
	bands float32
	// rows is the most that a line takes before its type is made smaller, or 0 for any number.
	rows int
}

// NewSubtitle returns the layer with nothing in it.
func NewSubtitle(style *widgets.Style) *Subtitle {
	// A line may stand over a card, whose words must not show through it.
	solid := *style
	solid.Panel.A = 1
	s := &Subtitle{
		band:   widgets.NewCaption(&solid, style.Plain(24, style.Text)),
		sound:  widgets.NewCaption(style, style.Italic(19, style.Quiet)),
		notice: widgets.NewCaption(style, style.Plain(16, style.Warm)),
		widest: 560 * style.TextScale,
	}
	// A player who has asked for larger text gets more rows instead of smaller type.
	if style.TextScale == 1 {
		s.rows = 2
	}
	s.sound.Inline = true
	s.Assemble(s, s.notice, s.sound, s.band)
	return s
}

// Set shows a line, a sound's caption and a notice. Any may be empty.
func (s *Subtitle) Set(line stage.Line, sound, notice string) {
	changed := s.sound.Set("", sound)
	changed = s.notice.Set("", notice) || changed
	if line != s.line {
		s.line = line
		changed = true
		s.band.Set(strings.ToUpper(line.Speaker), line.Text)
	}
	if changed {
		s.Refresh()
	}
}

// SetBands keeps the subtitle clear of letterbox bands of that share of the screen's height.
func (s *Subtitle) SetBands(share float32) {
	if share != s.bands {
		s.bands = share
		s.Refresh()
	}
}

// Avoid keeps the subtitle off a card's lines, given what the card leaves free, and within a strip.
func (s *Subtitle) Avoid(free scene.Window, strip Strip) {
	if free != s.card || strip != s.strip {
		s.card = free
		s.strip = strip
		s.Refresh()
	}
}

// Arrange implements [widgets.Arranger].
func (s *Subtitle) Arrange(size fyne.Size) {
	widest := s.widest
	bottom := size.Height*(1-s.bands) - widgets.Margin - s.strip.Floor
	left := s.card.Left*size.Width + s.strip.Left
	right := size.Width - s.strip.Right
	column := s.strip.Left+s.strip.Right > size.Width/2
	s.band.Inline = RoomOn(size).Short && !column
	if s.band.Inline {
		widest = size.Width
		bottom += widgets.Margin / 2
	}
	s.band.LimitRows(s.rows)
	s.sound.LimitRows(0)
	if column {
		s.band.LimitRows(3)
		s.sound.LimitRows(1)
	}
	widest = min(widest, right-left-2*widgets.Margin)
	for _, caption := range []*widgets.Caption{s.band, s.sound, s.notice} {
		caption.PlaceAbove((left+right)/2, bottom, widest)
		if caption.Visible() {
			bottom = caption.Position().Y - widgets.Margin/3
		}
	}
	// With no room beside the card, all goes to the top, where a card has only its heading.
	if s.card.Left == 0 && s.card.Right > 0 {
		for _, caption := range []*widgets.Caption{s.band, s.sound} {
			caption.Move(caption.Position().SubtractXY(0, bottom))
		}
		// A band of one row covers the heading whole, so that no scraps of letters show round it.
		if s.band.Inline {
			widgets.PutBlock(s.band, widgets.Margin, s.band.Position().Y+widgets.Margin*3/4, size.Width-2*widgets.Margin)
		}
	}
}

// tallestSubtitle is the most height that the layer takes in a narrow strip.
func tallestSubtitle(style *widgets.Style, speaking bool) (height float32) {
	const band, speaker, soundCaption = 85, 30, 36
	if speaking {
		height += band + speaker*style.TextScale
	}
	if style.Captions {
		height += soundCaption * style.TextScale
	}
	return height
}
