package input

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// These keys work everywhere and cannot be remapped, so that they can be found without sight.
var (
	SpeakKey      = Key(fyne.KeyF2)
	RepeatKey     = Key(fyne.KeyF3)
	FullScreenKey = Key(fyne.KeyF11)
)

var (
	altKeys      = keys(desktop.KeyAltLeft, desktop.KeyAltRight)
	modifierKeys = slices.Concat(altKeys,
		keys(desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeySuperLeft, desktop.KeySuperRight))
)

// shortcutLayer takes the keys that are the same everywhere, and any key that is pressed with Alt, Ctrl or Cmd.
type shortcutLayer struct {
	// A key that the player has given to an action is no shortcut, and no modifier.
	maps      Maps
	modifiers []Button
}

func (l *shortcutLayer) take(e Event, _ *State, out *intents) bool {
	if e.Button.Device != Keyboard {
		return false
	}
	l.modifiers = slices.DeleteFunc(l.modifiers, func(held Button) bool { return held == e.Button })
	bound := l.maps.Play.mappingOf(e.Button) != nil || l.maps.Card.mappingOf(e.Button) != nil
	switch {
	case e.Kind != Down:
		return false
	case slices.Contains(modifierKeys, e.Button) && !bound:
		l.modifiers = append(l.modifiers, e.Button)
		return false
	case e.Button == SpeakKey:
		out.Push(ToggleSpeech{})
	case e.Button == RepeatKey:
		out.Push(RepeatSpeech{})
	case e.Button == FullScreenKey && !bound, e.Button == Key(fyne.KeyReturn) && l.altHeld():
		out.Push(ToggleFullScreen{})
	default:
		return len(l.modifiers) > 0
	}
	return true
}

func (l *shortcutLayer) altHeld() bool {
	return slices.ContainsFunc(l.modifiers, func(held Button) bool { return slices.Contains(altKeys, held) })
}
