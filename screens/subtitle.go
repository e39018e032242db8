package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/widgets"
)

// Subtitle is the top layer: the line being said, and over it the caption of a sound. It is
// the one place where a line is shown, covers only its band, and takes no input.
type Subtitle struct {
	widgets.Assembly
	band, sound *widgets.Caption
	widest      float32
	line        stage.Line
	bands       float32
}

// NewSubtitle returns the layer with nothing in it.
func NewSubtitle(style *widgets.Style) *Subtitle {
	s := &Subtitle{
		band:   widgets.NewCaption(style, style.Plain(24, style.Text)),
		sound:  widgets.NewCaption(style, style.Italic(19, style.Quiet)),
		widest: 560 * style.TextScale,
	}
	// A player who has asked for larger text gets more rows instead of smaller type.
	if style.TextScale == 1 {
		s.band.LimitRows(2)
	}
	s.sound.Inline = true
	s.Assemble(s, s.sound, s.band)
	return s
}

// Set shows a line and a sound's caption. Either may be empty.
func (s *Subtitle) Set(line stage.Line, sound string) {
	changed := s.sound.Set("", sound)
	if line != s.line {
		s.line, changed = line, true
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

// Arrange implements [widgets.Arranger].
func (s *Subtitle) Arrange(size fyne.Size) {
	widest, bottom := s.widest, size.Height*(1-s.bands)-widgets.Margin
	if s.band.Inline = RoomOn(size).Short; s.band.Inline {
		widest, bottom = size.Width, bottom+widgets.Margin/2
	}
	widest = min(widest, size.Width-2*widgets.Margin)
	if s.band.Stand(size.Width/2, bottom, widest); s.band.Visible() {
		bottom = s.band.Position().Y - widgets.Margin/3
	}
	s.sound.Stand(size.Width/2, bottom, widest)
}
