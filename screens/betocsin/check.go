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
	screens.RequireOpaque(&faults, "earth", c.Earth)
	screens.RequireOpaque(&faults, "stone", c.Stone)
	screens.RequireOpaque(&faults, "brick", c.Brick)
	return faults
}
