// Package madcaps shows Sabaean Madcaps: the oasis, the stair, the temple and the runner, with
// the HUD and the beats.
package madcaps

import (
	"errors"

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
	return errors.Join(
		content.Load("madcaps/tuning.toml", &m.tuning),
		content.Load("madcaps/text.toml", &m.words),
		content.Load("madcaps/look.toml", &m.colours),
	)
}

func (m *madcaps) About() screens.About {
	w := &m.words
	return screens.About{
		Name: w.Name, Tagline: w.Tagline, Begin: w.Begin, Script: w.Script, Music: music, Marks: w.Marks.All(),
		Beats: m.rehearsals(), Controls: m.controls(), CountsIn: true, Blank: func() game.Round { return new(rules.Round) },
	}
}

// controls begins with the three that divide the screen.
func (m *madcaps) controls() []screens.Control {
	type keys = []fyne.KeyName
	type pad = []screens.PadButton
	names := &m.words.Controls
	return []screens.Control{
		{Action: rules.Left, Name: names.Left, Keys: keys{fyne.KeyLeft, fyne.KeyA}, Pad: pad{screens.PadLeft, screens.StickLeft}},
		{Action: rules.Jump, Name: names.Jump, Keys: keys{fyne.KeySpace, fyne.KeyUp, fyne.KeyW}, Pad: pad{screens.PadSouth}},
		{Action: rules.Right, Name: names.Right, Keys: keys{fyne.KeyRight, fyne.KeyD}, Pad: pad{screens.PadRight, screens.StickRight}},
		{Action: rules.Madcap, Name: names.Madcap, Keys: keys{fyne.KeyReturn, fyne.KeyDown, fyne.KeyS}, Pad: pad{screens.PadWest, screens.PadRightBumper}},
	}
}

func (m *madcaps) Deal(seed game.Seed) game.Round { return rules.New(m.tuning, seed) }

func (m *madcaps) Show(round game.Round, host screens.Host) screens.View {
	return newView(m, round.(*rules.Round), host)
}
