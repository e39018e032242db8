package crowfeet

import (
	"fmt"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets/paint"
)

type phrase = screens.Phrase

// words is the content of crowfeet/text.toml.
type words struct {
	screens.GameWords
	Controls struct {
		Left, Right, Sides string
		Either             phrase
	}
	HUD struct {
		Belly, Climb, Night string
		Height              phrase
	}
	Alerts struct {
		Hungry, Sea string
		FirstLight  string `toml:"first_light"`
	}
	Prompts                 struct{ Hop, Switch, Shuffle, Flutter, Weed, Shale, Nest, Wind string }
	Results                 struct{ Won, Lost phrase }
	Figures                 struct{ Spare, Height, Hops, Falls, Flutters string }
	Won, Sea, Starved, Late screens.Ending
	Sounds                  struct{ Flutter, Bounce, Weed, Crack, Crumble, Gull, Shove, Gust, Eat, Hungry, Splash, Caws, Wings string }
	Lessons                 struct{ Hop, Twice, Flutter, Food, Hazards screens.LessonWords }
}

// Check implements [game.Checker].
func (w *words) Check() game.Faults { return screens.CheckTale(w.Script) }

// colours is the content of crowfeet/look.toml.
type colours struct {
	Bands                                                   []paint.Colour
	Lichen, Thrift, Turf, Bark, Sea, Foam                   paint.Colour
	Ledge, Weed, Shale, Nest                                paint.Colour
	Crow, Sheen, Moonlight, Gull, Beak, Limpet, Crab, Berry paint.Colour
	OldCrow                                                 paint.Colour `toml:"old_crow"`
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	faults.Require(len(c.Bands) == rules.Bands && screens.Opaque(c.Bands...), "bands", fmt.Sprintf("must be %d colours of six digits", rules.Bands))
	screens.RequireOpaque(&faults, "sea", c.Sea)
	faults.Require(c.Crow.Contrast(c.Moonlight) >= 3, "moonlight", "is too like crow to outline her")
	return faults
}
