package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const switchWidth, switchHeight = 48, 26

// NewSwitch returns a line that is on or off. The detail should say which, in words.
func NewSwitch(style *Style, id, label, detail string, on bool, flip func()) *Line {
	s := &switchFace{words: newWording(style, label, detail), on: on, track: NewPill(style.Pressed), knob: NewPill(style.Quiet)}
	s.track.StrokeColor, s.track.StrokeWidth = style.Quiet, 1.5
	if on {
		s.track.FillColor, s.track.StrokeColor, s.knob.FillColor = style.Warm, style.Warm, style.Pressed
	}
	s.Assemble(s, s.words, s.track, s.knob)
	return newLine(style, id, s, flip)
}

type switchFace struct {
	Assembly
	readable
	words       *wording
	on          bool
	track, knob *canvas.Rectangle
}

func (s *switchFace) Width() float32 { return s.words.Width() + switchWidth + gap }
func (s *switchFace) HeightFor(width float32) float32 {
	return s.words.HeightFor(width - switchWidth - gap)
}
func (s *switchFace) AccessibilityLabel() string { return s.words.AccessibilityLabel() }

func (s *switchFace) Arrange(size fyne.Size) {
	const inset = 4
	left, top := size.Width-switchWidth, (size.Height-switchHeight)/2
	PutBlock(s.words, 0, 0, left-gap)
	Put(s.track, left, top, switchWidth, switchHeight)
	if s.on {
		left += switchWidth - switchHeight
	}
	Put(s.knob, left+inset, top+inset, switchHeight-2*inset, switchHeight-2*inset)
}

// Scale is a number that goes in steps between two ends.
type Scale struct{ Least, Most, Step int }

const stepperSign = 30

// NewStepper returns a line with a value on a scale. Left and right move the value, and
// choosing the line steps it on and turns back at each end, so that one button reaches every value
// and never leaps from one end to the other.
func NewStepper(style *Style, id, label, detail string, scale Scale, value int, set func(int)) *Line {
	sign := func(text string, live bool) *Label {
		label := NewLabel(Type{style.Fonts.Plain, 32, style.Text}, text).Aligned(fyne.TextAlignCenter)
		label.Hidden = !live
		return label
	}
	s := &stepperFace{
		words: newWording(style, label, detail), less: sign("−", value > scale.Least), more: sign("+", value < scale.Most),
		track: NewPill(style.Pressed), level: NewPill(style.Warm),
		share: float32(value-scale.Least) / float32(scale.Most-scale.Least),
	}
	s.track.StrokeColor, s.track.StrokeWidth = style.Edge, 1
	s.words.label.align, s.words.detail.align = fyne.TextAlignCenter, fyne.TextAlignCenter
	s.Assemble(s, s.words, s.less, s.more, s.track, s.level)

	line := newLine(style, id, s, nil)
	line.heading = 1
	line.Adjust = func(by int) { set(min(max(value+by*scale.Step, scale.Least), scale.Most)) }
	line.Choose = func() {
		if value >= scale.Most {
			line.heading = -1
		} else if value <= scale.Least {
			line.heading = 1
		}
		line.Adjust(line.heading)
	}
	return line
}

type stepperFace struct {
	Assembly
	readable
	words        *wording
	less, more   *Label
	track, level *canvas.Rectangle
	share        float32
}

// Width leaves each half of the line a whole target.
func (s *stepperFace) Width() float32             { return max(s.words.Width()+2*stepperSign, 2*Target) }
func (s *stepperFace) AccessibilityLabel() string { return s.words.AccessibilityLabel() }

func (s *stepperFace) HeightFor(width float32) float32 {
	return s.words.HeightFor(width-2*stepperSign) + 1.5*gap
}

func (s *stepperFace) Arrange(size fyne.Size) {
	width := size.Width - 2*stepperSign
	PutBlock(s.words, stepperSign, 0, width)
	top := (size.Height - s.less.HeightFor(stepperSign)) / 2
	PutBlock(s.less, 0, top, stepperSign)
	PutBlock(s.more, size.Width-stepperSign, top, stepperSign)
	length := min(width-2*gap, 220)
	Put(s.track, (size.Width-length)/2, size.Height-6, length, 6)
	Put(s.level, (size.Width-length)/2, size.Height-6, 6+(length-6)*s.share, 6)
}
