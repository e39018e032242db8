package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets"
)

// Prompt says what to do next. In every game it stands under any subtitle: at the foot of a tall
// screen, and in the bottom left corner of a wide one.
type Prompt struct{ *widgets.Caption }

// NewPrompt returns one with no words.
func NewPrompt(style *widgets.Style) Prompt {
	return Prompt{widgets.NewCaption(style, style.Plain(18, style.Text))}
}

// StandIn puts it at the foot of a strip, and returns what that leaves for subtitles.
func (p Prompt) StandIn(strip Strip, screen fyne.Size) Strip {
	const margin, narrow = widgets.Margin, 260
	width := screen.Width - strip.Left - strip.Right - 2*margin
	// The button stands beside the words, where they then fit on one row.
	p.Inline = true
	p.Inline = p.Width() <= width
	p.LimitRows(2)
	if width < narrow {
		p.LimitRows(4)
	}
	p.Refresh()
	p.PlaceAbove(strip.Left+margin+width/2, screen.Height-strip.Floor-margin, width)
	if p.Visible() {
		strip.Floor += p.Size().Height + margin/3
	}
	return strip
}
