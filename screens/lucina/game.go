// Package lucina shows Lucina: the lamp room, the lens and the table, with the HUD and the beats.
package lucina

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
)

type lucina struct {
	tuning  rules.Tuning
	words   words
	colours colours
}

const firstNight game.Variant = "first_night"

// Load reads Lucina's content.
func Load(content screens.Content) (screens.Game, error) {
	l := &lucina{}
	return screens.Declare(content, screens.Kit("lucina", &l.tuning, &l.words, &l.colours), l.declare)
}

func (l *lucina) declare() screens.Game {
	return screens.Game{
		GameWords:    l.words.GameWords,
		Controls:     l.controls(),
		Deal:         screens.Dealing(l.tuning, rules.New),
		Save:         rules.SaveFormat,
		Describe:     l.describeResult,
		Show:         screens.Showing(l.show),
		Lessons:      l.lessons,
		Music:        &music,
		Rehearsals:   l.rehearsals(),
		Introduction: firstNight,
		Variants: []screens.Variant{{
			ID: firstNight, Name: l.words.FirstNight.Name, Note: l.words.FirstNight.Note,
			Deal: screens.Dealing(l.tuning, rules.NewFirstNight),
		}},
	}
}

func (l *lucina) controls() []screens.Control {
	names := &l.words.Controls
	return []screens.Control{
		{Action: rules.Turn, Name: names.Turn, Keys: screens.Keys{fyne.KeySpace}, Pad: screens.Pad{screens.PadSouth}},
		{Action: rules.Shutter, Name: names.Shutter, Keys: screens.Keys{fyne.KeyReturn}, Pad: screens.Pad{screens.PadWest}},
		{Action: rules.Undo, Name: names.Undo, Keys: screens.Keys{fyne.KeyU, fyne.KeyBackspace}, Pad: screens.Pad{screens.PadEast}},
		{Action: rules.AskHint, Name: names.Hint, Keys: screens.Keys{fyne.KeyH}, Pad: screens.Pad{screens.PadNorth}},
		{Action: rules.Next, Name: names.Next, Keys: screens.Keys{fyne.KeyTab}, Pad: screens.Pad{screens.PadRightBumper}, Repeats: true},
		{Action: rules.Up, Name: names.Up, Keys: screens.Keys{fyne.KeyUp}, Pad: screens.Pad{screens.PadUp, screens.StickUp}, Repeats: true},
		{Action: rules.Down, Name: names.Down, Keys: screens.Keys{fyne.KeyDown}, Pad: screens.Pad{screens.PadDown, screens.StickDown}, Repeats: true},
		{Action: rules.Left, Name: names.Left, Keys: screens.Keys{fyne.KeyLeft}, Pad: screens.Pad{screens.PadLeft, screens.StickLeft}, Repeats: true},
		{Action: rules.Right, Name: names.Right, Keys: screens.Keys{fyne.KeyRight}, Pad: screens.Pad{screens.PadRight, screens.StickRight}, Repeats: true},
	}
}
