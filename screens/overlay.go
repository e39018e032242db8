package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/widgets"
)

// Controls is the layer of controls that every game has: the pause pip in play, and the way
// to skip while a beat runs.
type Controls struct {
	widgets.Assembly
	Pip  *widgets.Pip
	skip *widgets.Caption
}

// NewControls returns the layer with nothing shown.
func NewControls(style *widgets.Style, words *Words, keyboard widgets.Keyboard) *Controls {
	c := &Controls{
		Pip:  widgets.NewPip(style, keyboard, words.Legend.Pause),
		skip: widgets.NewCaption(style, style.Plain(16, style.Quiet)),
	}
	c.Pip.Hidden, c.skip.Inline = true, true
	c.Assemble(c, c.Pip, c.skip)
	return c
}

// Set shows the pip or not, and the way to skip unless that is empty.
func (c *Controls) Set(pip bool, skip widgets.Hint) {
	widgets.SetShown(c.Pip, pip)
	if c.skip.Set(skip.Button, skip.Meaning) {
		c.Refresh()
	}
}

// Arrange implements [widgets.Arranger].
func (c *Controls) Arrange(size fyne.Size) {
	widgets.Put(c.Pip, size.Width-widgets.Target, 0, widgets.Target, widgets.Target)
	width := min(c.skip.Width(), size.Width-2*widgets.Margin)
	widgets.PutBlock(c.skip, size.Width-width-widgets.Margin, widgets.Margin, width)
}

// Subtitle is the top layer. It covers only its band and takes no input.
type Subtitle struct {
	widgets.Assembly
	band   *widgets.Caption
	widest float32
	line   stage.Line
}

// NewSubtitle returns the layer with no line in it.
func NewSubtitle(style *widgets.Style) *Subtitle {
	s := &Subtitle{band: widgets.NewCaption(style, style.Plain(24, style.Text)), widest: 600 * style.TextScale}
	s.Assemble(s, s.band)
	return s
}

// Set shows a line. The zero line takes the band down.
func (s *Subtitle) Set(line stage.Line) {
	if line != s.line {
		s.line = line
		s.band.Set(strings.ToUpper(line.Speaker), line.Text)
		s.Refresh()
	}
}

// Arrange implements [widgets.Arranger].
func (s *Subtitle) Arrange(size fyne.Size) {
	widest, bottom := s.widest, size.Height*0.988-widgets.Margin
	if s.band.Inline = RoomOn(size).Short; s.band.Inline {
		widest, bottom = size.Width, size.Height-widgets.Margin/2
	}
	s.band.Stand(size.Width/2, bottom, min(widest, size.Width-2*widgets.Margin))
}
