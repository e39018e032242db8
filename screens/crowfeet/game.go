// Package crowfeet shows Crowfeet: the cliff, the sea, the crow and the murder, with the HUD and the beats.
package crowfeet

import (
	"errors"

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
	return errors.Join(
		content.Load("crowfeet/tuning.toml", &c.tuning),
		content.Load("crowfeet/text.toml", &c.words),
		content.Load("crowfeet/look.toml", &c.colours),
	)
}

func (c *crowfeet) About() screens.About {
	w := &c.words
	return screens.About{
		Name: w.Name, Tagline: w.Tagline, Begin: w.Begin, Script: w.Script, Music: music, Marks: w.Marks.All(),
		Beats: c.rehearsals(), Controls: c.controls(), CountsIn: true, Blank: func() game.Round { return new(rules.Round) },
	}
}

func (c *crowfeet) controls() []screens.Control {
	type keys = []fyne.KeyName
	type pad = []screens.PadButton
	return []screens.Control{
		{Action: rules.Left, Name: c.words.Controls.Left, Keys: keys{fyne.KeyLeft, fyne.KeyA}, Pad: pad{screens.PadLeft, screens.StickLeft, screens.PadLeftBumper}},
		{Action: rules.Right, Name: c.words.Controls.Right, Keys: keys{fyne.KeyRight, fyne.KeyD}, Pad: pad{screens.PadRight, screens.StickRight, screens.PadRightBumper}},
	}
}

func (c *crowfeet) Deal(seed game.Seed) game.Round { return rules.New(c.tuning, seed) }

func (c *crowfeet) Show(round game.Round, host screens.Host) screens.View {
	return newView(c, round.(*rules.Round), host)
}
