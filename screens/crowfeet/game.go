// Package crowfeet shows Crowfeet: the cliff, the sea, the crow and the murder, with the HUD and the beats.
package crowfeet

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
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
	return c, c.Reload(content)
}

func (c *crowfeet) Reload(content screens.Content) error {
	return screens.LoadKit(content, "crowfeet", &c.tuning, &c.words, &c.colours)
}

func (c *crowfeet) About() screens.About {
	return screens.About{
		GameWords: c.words.GameWords, Music: music,
		Beats: c.rehearsals(), Controls: c.controls(), CountsIn: true, Save: rules.SaveFormat,
	}
}

func (c *crowfeet) controls() []screens.Control {
	return []screens.Control{
		{Action: rules.Left, Name: c.words.Controls.Left, Keys: screens.Keys{fyne.KeyLeft, fyne.KeyA}, Pad: screens.Pad{screens.PadLeft, screens.StickLeft, screens.PadLeftBumper}},
		{Action: rules.Right, Name: c.words.Controls.Right, Keys: screens.Keys{fyne.KeyRight, fyne.KeyD}, Pad: screens.Pad{screens.PadRight, screens.StickRight, screens.PadRightBumper}},
	}
}

func (c *crowfeet) Deal(seed game.Seed) game.Round { return rules.New(c.tuning, seed) }

func (c *crowfeet) Show(round game.Round, host screens.Host) screens.View {
	return newView(c, round.(*rules.Round), host)
}
