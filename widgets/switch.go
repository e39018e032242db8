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
	words *lineWords
	on    bool
	// over is set where the switch stands over its words.
	over        bool
	track, knob *canvas.Rectangle
}

func (s *switchContent) setForm(form Form) {
	s.over = form.tall()
	s.words.setForm(form)
}

// taken is the room that the switch takes from the words.
func (s *switchContent) taken() (across, down float32) {
	if s.over {
		return 0, switchHeight
	}
	return switchWidth + gap, 0
}

func (s *switchContent) Width() float32 {
	across, _ := s.taken()
	return s.words.Width() + across
}

func (s *switchContent) HeightFor(width float32) float32 {
	across, down := s.taken()
	return s.words.HeightFor(width-across) + down
}

func (s *switchContent) AccessibilityLabel() string { return s.words.AccessibilityLabel() }

func (s *switchContent) Arrange(size fyne.Size) {
	const inset = 4
	across, down := s.taken()
	PutBlock(s.words, 0, down, size.Width-across)
	track := Around(size.Width-switchWidth/2, size.Height/2, switchWidth, switchHeight)
	if s.over {
		track = Around(size.Width/2, switchHeight/2+1, switchWidth*0.85, switchHeight*0.85)
	}
	track.Put(s.track)
	knob := Box{X: track.X, Y: track.Y, Width: track.Height, Height: track.Height}
	if s.on {
		knob.X = track.Right() - knob.Width
	}
	knob.Inset(inset, inset).Put(s.knob)
}
