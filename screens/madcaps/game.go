// Package madcaps shows Sabaean Madcaps: the oasis, the stair, the temple and the runner, with
// the HUD and the beats.
package madcaps

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
)

type madcaps struct {
	tuning  rules.Tuning
	words   words
	colours colours
}

// Load reads the game's content.
func Load(content screens.Content) (screens.Game, error) {
	m := &madcaps{}
	return m, m.Reload(content)
}

func (m *madcaps) Reload(content screens.Content) error {
	return screens.LoadKit(content, "madcaps", &m.tuning, &m.words, &m.colours)
}

func (m *madcaps) About() screens.About {
	return screens.About{
		GameWords: m.words.GameWords, Music: music,
		Beats: m.rehearsals(), Controls: m.controls(), CountsIn: true, Save: rules.SaveFormat,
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

func (m *madcaps) Deal(seed game.Seed) game.Round { return rules.New(m.tuning, seed) }

func (m *madcaps) Show(round game.Round, host screens.Host) screens.View {
	return newView(m, round.(*rules.Round), host)
}
