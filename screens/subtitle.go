package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// cornerWidth is what an ending keeps at the bottom right for its legend, and for a line that is said over that.
const cornerWidth = 284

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

// Leaves returns what a line that is being said leaves of a window at whose foot it stands.
func (s *Subtitle) Leaves(window scene.Window) scene.Window {
	if s.band.Visible() && s.card == window {
		least := scene.Lerp(window.Top, window.Bottom, 0.3)
		window.Bottom = min(max(s.band.Position().Y/s.Size().Height, least), window.Bottom)
	}
	return window
}

// Arrange implements [widgets.Arranger].
func (s *Subtitle) Arrange(size fyne.Size) {
	widest := s.widest
	strip := s.strip
	cardIsUp := s.card != scene.Window{}
	if cardIsUp {
		strip = Strip{Left: s.card.Left * size.Width, Right: (1 - s.card.Right) * size.Width, Floor: (1 - s.card.Bottom) * size.Height}
	}
	// An ending on a wide screen has room under its subject, over the legend.
	if besideCeremony := s.card.Left > 0.6; besideCeremony {
		strip = Strip{Left: min(strip.Left, size.Width-cornerWidth)}
	}
	bottom := min(size.Height*(1-s.bands), size.Height-strip.Floor) - widgets.Margin
	left, right := strip.Left, size.Width-strip.Right
	column := strip.Left+strip.Right > size.Width/2
	s.band.Inline = RoomOn(size).Short && !column
	if s.band.Inline {
		widest = size.Width
		bottom += widgets.Margin / 2
	}
	s.band.LimitRows(s.rows)
	s.sound.LimitRows(0)
	if column && !cardIsUp {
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
