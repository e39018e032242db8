package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const switchWidth, switchHeight = 48, 26

// NewSwitch returns a line that is on or off. The detail should say which, in words.
func NewSwitch(style *Style, id, label, detail string, on bool, flip func()) *Line {
	s := &switchContent{
		words: newLineWords(style, label, detail),
		on:    on,
		track: NewPill(style.Pressed),
		knob:  NewPill(style.Quiet),
	}
	s.track.StrokeColor = style.Quiet
	s.track.StrokeWidth = 1.5
	if on {
		s.track.FillColor = style.Warm
		s.track.StrokeColor = style.Warm
		s.knob.FillColor = style.Pressed
	}
	s.Assemble(s, s.words, s.track, s.knob)
	return newLine(style, id, s, flip)
}

type switchContent struct {
	Assembly
	textRole
	words       *lineWords
	on          bool
	track, knob *canvas.Rectangle
}

func (s *switchContent) Width() float32 { return s.words.Width() + switchWidth + gap }
func (s *switchContent) HeightFor(width float32) float32 {
	return s.words.HeightFor(width - switchWidth - gap)
}
func (s *switchContent) AccessibilityLabel() string { return s.words.AccessibilityLabel() }

func (s *switchContent) Arrange(size fyne.Size) {
	const inset = 4
	left, top := size.Width-switchWidth, (size.Height-switchHeight)/2
	PutBlock(s.words, 0, 0, left-gap)
	Put(s.track, left, top, switchWidth, switchHeight)
	if s.on {
		left += switchWidth - switchHeight
	}
	Put(s.knob, left+inset, top+inset, switchHeight-2*inset, switchHeight-2*inset)
}
