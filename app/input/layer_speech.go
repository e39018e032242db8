package input

import "fyne.io/fyne/v2"

// These two keys work everywhere and cannot be remapped, so that they can be found without sight.
var (
	SpeakKey  = Key(fyne.KeyF2)
	RepeatKey = Key(fyne.KeyF3)
)

type speechLayer struct{}

func (speechLayer) take(e Event, _ *State, out *intents) bool {
	switch {
	case e.Kind == Down && e.Button == SpeakKey:
		out.Push(ToggleSpeech{})
	case e.Kind == Down && e.Button == RepeatKey:
		out.Push(RepeatSpeech{})
	default:
		return false
	}
	return true
}
