package lucina

import (
	"fmt"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets/paint"
)

type phrase = screens.Phrase

// words is the content of lucina/text.toml.
type words struct {
	screens.GameWords
	FirstNight screens.Noted `toml:"first_night"`
	GoOn       struct {
		Name string
		Note phrase
	} `toml:"go_on"`
	Teaching []string
	Controls struct{ Up, Right, Down, Left, Next, Turn, Shutter, Undo, Hint string }
	HUD      struct {
		Tier, Exposures, Keys, Point, Gets, Exact, Over, Fixed phrase
		LastExposure                                           string `toml:"last_exposure"`
		NoExposure                                             string `toml:"no_exposure"`
		Stuck, Switch                                          string
	}
	Refusals map[rules.Refusal]string
	Hints    struct {
		Solvable, Plates, Turn, Shutter string
		UndoOne                         string `toml:"undo_one"`
		Undo, Cost                      phrase
	}
	Spoken struct {
		Table, Keys, Ring, Lamp, Mirror, Splitter, Post, With, Geared, Plate, Exact, Over, Fixed, Give phrase
		Up, Right, Down, Left, Rising, Falling, Rusted                                                 string
	}
	Results   struct{ Won, Late, Lost phrase }
	Figures   struct{ Tiers, Spare, Hints, Undos string }
	Won, Lost screens.Ending
	Sounds    struct {
		Shutter, Fixed, Warning, Refused, Stuck, Tier, Crest, Relight, Horn string
		NightEnds                                                           string `toml:"night_ends"`
	}
	Lessons struct{ Turn, Dose, Glass, Lens screens.LessonWords }
}

// Check implements [game.Checker].
func (w *words) Check() game.Faults {
	faults := screens.CheckTale(w.Script)
	faults.Require(len(w.Teaching) == rules.Tiers, "teaching", fmt.Sprintf("must have %d lines", rules.Tiers))
	return faults
}

// colours is the content of lucina/look.toml.
type colours struct {
	Sea, Rock, Sail, Floor, Panelling, Iron, Dome, Brass, Glass, Flame paint.Colour
	Slate, Cell, Cloth, Silver, Rust, Plate, Beam, Warning             paint.Colour
	Gears                                                              []paint.Colour
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	screens.RequireOpaque(&faults, "sea", c.Sea)
	screens.RequireOpaque(&faults, "floor", c.Floor)
	faults.Require(c.Silver.Contrast(c.Plate) >= 4.5, "plate", "is too like silver, in which its dose is written")
	faults.Require(c.Beam.Contrast(c.Slate) >= 4.5, "beam", "cannot be seen against slate")
	return faults
}
