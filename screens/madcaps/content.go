package madcaps

import (
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/paint"
)

type phrase = screens.Phrase

// words is the content of madcaps/text.toml.
type words struct {
	screens.GameWords
	Controls struct{ Left, Right, Jump, Madcap, Middle string }
	HUD      struct {
		Censer, Climb, Gauge, Ready, Again, Stumble string
		Flight, Ahead, Behind, Chain                phrase
	}
	Alerts struct {
		FirstLight string `toml:"first_light"`
		Low        string
		Out        phrase
	}
	Prompts struct {
		Jump, Round, Dare, Dash, Feed, Hopeless, Switch string
		DashButton                                      string `toml:"dash_button"`
	}
	Results         struct{ Won, Lost phrase }
	Figures         struct{ Spare, Climbed, Dashes, Chain, Stumbles string }
	Won, Late, Dark screens.Ending
	Sounds          struct {
		Dare, Ready, Dash, Stumble, Smash, Splash, Spout, Gust, Ibex, Rolling, Feed, Low, Altar, Taper string
		FirstLight                                                                                     string `toml:"first_light"`
	}
	Lessons struct{ Run, Switch, Dare, Dash, Censer screens.LessonWords }
}

// Check implements [game.Checker].
func (w *words) Check() game.Faults { return screens.CheckTale(w.Script) }

// colours is the content of madcaps/look.toml.
type colours struct {
	Desert, Rock, Palm, Mudbrick, Limestone, Paving, Pit, Bronze paint.Colour
	Clay, Ibex, Water, Sand, Dust, Flame, Incense, Smoke         paint.Colour
	Skin, Hair, Tunic, Sash                                      paint.Colour
	Fields, Flights, Robes                                       []paint.Colour
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	screens.RequireOpaque(&faults, "desert", c.Desert)
	screens.RequireOpaque(&faults, "paving", c.Paving)
	faults.Require(c.Pit.Contrast(c.Paving) >= 3, "pit", "cannot be told from paving")
	return faults
}
