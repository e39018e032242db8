package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Scale is a number that goes in steps between two ends.
type Scale struct{ Least, Most, Step int }

const stepperSignWidth = 30

// NewStepper returns a line with a value on a scale. Left and right move the value, and
// choosing the line steps it on and turns back at each end, so that one button reaches every value
// and never leaps from one end to the other.
func NewStepper(style *Style, id, label, detail string, scale Scale, value int, set func(int)) *Line {
	sign := func(text string, shown bool) *Label {
		face := Type{Font: style.Fonts.Plain, Size: 32, Colour: style.Text}
		label := NewLabel(face, text).Aligned(fyne.TextAlignCenter)
		label.Hidden = !shown
		return label
	}
	s := &stepperContent{
		words: newLineWords(style, label, detail),
		less:  sign("−", value > scale.Least),
		more:  sign("+", value < scale.Most),
		track: NewPill(style.Pressed),
		level: NewPill(style.Warm),
		share: float32(value-scale.Least) / float32(scale.Most-scale.Least),
	}
	s.track.StrokeColor = style.Edge
	s.track.StrokeWidth = 1
	s.words.centred = true
	s.Assemble(s, s.words, s.less, s.more, s.track, s.level)

	line := newLine(style, id, s, nil)
	line.direction = 1
	line.Adjust = func(by int) { set(min(max(value+by*scale.Step, scale.Least), scale.Most)) }
	line.Choose = func() {
		if value >= scale.Most {
			line.direction = -1
		} else if value <= scale.Least {
			line.direction = 1
		}
		line.Adjust(line.direction)
	}
	return line
}

type stepperContent struct {
	Assembly
	textRole
	words        *lineWords
	less, more   *Label
	track, level *canvas.Rectangle
	share        float32
}

func (s *stepperContent) setForm(form Form) { s.words.setForm(form) }

// Width leaves each half of the line a whole target.
func (s *stepperContent) Width() float32             { return max(s.words.Width()+2*stepperSignWidth, 2*Target) }
func (s *stepperContent) AccessibilityLabel() string { return s.words.AccessibilityLabel() }

func (s *stepperContent) HeightFor(width float32) float32 {
	return s.words.HeightFor(width-2*stepperSignWidth) + 1.5*gap
}

func (s *stepperContent) Arrange(size fyne.Size) {
	width := size.Width - 2*stepperSignWidth
	PutBlock(s.words, stepperSignWidth, 0, width)
	top := (size.Height - s.less.HeightFor(stepperSignWidth)) / 2
	PutBlock(s.less, 0, top, stepperSignWidth)
	PutBlock(s.more, size.Width-stepperSignWidth, top, stepperSignWidth)
	length := min(width-2*gap, 220)
	trackLeft, trackTop := (size.Width-length)/2, size.Height-trackWidth
	Put(s.track, trackLeft, trackTop, length, trackWidth)
	Put(s.level, trackLeft, trackTop, trackWidth+(length-trackWidth)*s.share, trackWidth)
}
