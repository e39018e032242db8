// Package madcaps shows Sabaean Madcaps: the oasis, the stair, the temple and the runner, with
// the HUD and the beats.
package madcaps

import (
	"errors"

	"fyne.io/fyne/v2"

	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets/art"
)

type madcaps struct {
	tuning        rules.Tuning
	words         words
	colours       colours
	runnerPicture *art.Picture
}

// Load reads the game's content.
func Load(content screens.Content) (screens.Game, error) {
	m := &madcaps{}
	return screens.Declare(content, m.read, m.declare)
}

func (m *madcaps) read(content screens.Content) (err error) {
	m.runnerPicture, err = content.Picture("madcaps/pictures/runner.svg")
	return errors.Join(err, screens.Kit("madcaps", &m.tuning, &m.words, &m.colours)(content))
}

func (m *madcaps) declare() screens.Game {
	return screens.Game{
		GameWords:  m.words.GameWords,
		Controls:   m.controls(),
		Deal:       screens.Dealing(m.tuning, rules.New),
		Save:       rules.SaveFormat,
		Describe:   m.describeResult,
		Show:       screens.Showing(m.show),
		Lessons:    m.lessons,
		Music:      &music,
		Rehearsals: m.rehearsals(),
		CountsIn:   true,
		SlowToDeal: true,
	}
}

// controls begins with the three that divide the screen.
func (m *madcaps) controls() []screens.Control {
	names := &m.words.Controls
	return []screens.Control{
		{Action: rules.Left, Name: names.Left, Keys: screens.Keys{fyne.KeyLeft, fyne.KeyA}, Pad: screens.Pad{screens.PadLeft, screens.StickLeft}},
		{Action: rules.Jump, Name: names.Jump, Keys: screens.Keys{fyne.KeySpace, fyne.KeyUp, fyne.KeyW}, Pad: screens.Pad{screens.PadSouth}},
		{Action: rules.Right, Name: names.Right, Keys: screens.Keys{fyne.KeyRight, fyne.KeyD}, Pad: screens.Pad{screens.PadRight, screens.StickRight}},
		{Action: rules.Madcap, Name: names.Madcap, Keys: screens.Keys{fyne.KeyReturn, fyne.KeyDown, fyne.KeyS}, Pad: screens.Pad{screens.PadWest, screens.PadRightBumper}},
	}
}
