// Package crowfeet shows Crowfeet: the cliff, the sea, the crow and the murder, with the HUD and the beats.
package crowfeet

import (
	"fyne.io/fyne/v2"

	rules "firstlight/game/crowfeet"
	"firstlight/screens"
)

type crowfeet struct {
	tuning  rules.Tuning
	words   words
	colours colours
}

// Load reads Crowfeet's content.
func Load(content screens.Content) (screens.Game, error) {
	c := &crowfeet{}
	return screens.Declare(content, screens.Kit("crowfeet", &c.tuning, &c.words, &c.colours), c.declare)
}

func (c *crowfeet) declare() screens.Game {
	return screens.Game{
		GameWords:  c.words.GameWords,
		Controls:   c.controls(),
		Deal:       screens.Dealing(c.tuning, rules.New),
		Save:       rules.SaveFormat,
		Describe:   c.describeResult,
		Show:       screens.Showing(c.show),
		Lessons:    c.lessons,
		Music:      &music,
		Rehearsals: c.rehearsals(),
		CountsIn:   true,
		SlowToDeal: true,
	}
}

func (c *crowfeet) controls() []screens.Control {
	return []screens.Control{
		{Action: rules.Left, Name: c.words.Controls.Left, Keys: screens.Keys{fyne.KeyLeft, fyne.KeyA}, Pad: screens.Pad{screens.PadLeft, screens.StickLeft, screens.PadLeftBumper}},
		{Action: rules.Right, Name: c.words.Controls.Right, Keys: screens.Keys{fyne.KeyRight, fyne.KeyD}, Pad: screens.Pad{screens.PadRight, screens.StickRight, screens.PadRightBumper}},
	}
}
