package input

import (
	"slices"

	"firstlight/screens"
)

// RawPad is a pad that the system has no mapping for, at one moment.
type RawPad struct {
	// Model is the same for all pads of one make and firmware.
	Model, Name string
	Buttons     []bool
	Axes        []float32
}

// RawInput is a button of such a pad, or one way of an axis.
type RawInput struct {
	Index int
	// Way is -1 or 1 for an axis, and 0 for a button.
	Way int
}

// RawPress is an input that has just been pressed, on a pad that has no layout yet.
type RawPress struct {
	Model, Name string
	RawInput
}

// PadLayout says where a model has each button. It may lack some.
type PadLayout map[screens.PadButton]RawInput

// pressed lists the inputs that are down, given those that were.
func (p *RawPad) pressed(before []RawInput) (now []RawInput) {
	for i, down := range p.Buttons {
		if down {
			now = append(now, RawInput{Index: i})
		}
	}
	for i, push := range p.Axes {
		for _, way := range [...]int{-1, 1} {
			input := RawInput{Index: i, Way: way}
			if isPushed(push*float32(way), slices.Contains(before, input)) {
				now = append(now, input)
			}
		}
	}
	return now
}

func (l PadLayout) held(pressed []RawInput) (held padButtons) {
	for i, button := range screens.PadButtons {
		input, has := l[button]
		held[i] = has && slices.Contains(pressed, input)
	}
	return held
}

// ButtonsToSetUp are asked for in order. No action needs any other.
var ButtonsToSetUp = []screens.PadButton{
	screens.PadSouth, screens.PadEast, screens.PadWest, screens.PadNorth,
	screens.PadUp, screens.PadDown, screens.PadLeft, screens.PadRight,
	screens.PadStart, screens.PadLeftBumper, screens.PadRightBumper,
	screens.StickUp, screens.StickDown, screens.StickLeft, screens.StickRight,
}

// PadSetup is a layout that the player is giving, a button at a time.
type PadSetup struct {
	Model, Name string
	Layout      PadLayout
	// Answered counts the buttons that have been given or passed over.
	Answered int
}

// NewPadSetup starts on the pad that was pressed.
func NewPadSetup(press RawPress) *PadSetup {
	return &PadSetup{Model: press.Model, Name: press.Name, Layout: PadLayout{}}
}

// Done reports whether there is no more to ask.
func (s *PadSetup) Done() bool { return s.Answered == len(ButtonsToSetUp) }

// Answer gives an input to the button that is being asked for. The first button's passes over one
// that the pad lacks, and any other that is in use does nothing.
func (s *PadSetup) Answer(press RawPress) {
	if press.Model != s.Model {
		return
	}
	for button, input := range s.Layout {
		if input == press.RawInput {
			if button == ButtonsToSetUp[0] {
				s.Answered++
			}
			return
		}
	}
	s.Layout[ButtonsToSetUp[s.Answered]] = press.RawInput
	s.Answered++
}
