package betocsin

import (
	"fmt"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
)

// Check implements [game.Checker].
func (w *words) Check() game.Faults {
	faults := screens.CheckTale(w.Script)
	faults.Require(len(w.Watches) == rules.Watches, "watches", fmt.Sprintf("must name %d watches", rules.Watches))

	screens.CheckScene(&faults, "script.hoist", w.hoistEnd(), rules.HoistTimeout)
	return faults
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	faults.Require(screens.Opaque(c.Earth), "earth", "must be a colour of six digits")
	faults.Require(screens.Opaque(c.Stone), "stone", "must be a colour of six digits")
	faults.Require(screens.Opaque(c.Brick), "brick", "must be a colour of six digits")
	return faults
}
