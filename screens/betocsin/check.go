package betocsin

import (
	"fmt"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/night"
	"firstlight/screens"
)

// Check implements [game.Checker].
func (w *words) Check() game.Faults {
	faults := w.Script.Check()
	faults.Require(len(w.Watches) == rules.Watches, "watches", fmt.Sprintf("must name %d watches", rules.Watches))

	fits := func(key string, seconds float64, timeout game.Steps) {
		faults.Require(seconds < timeout.Seconds(), "script."+key,
			fmt.Sprintf("makes its scene last %.1f s, and the limit is %v s: shorten it", seconds, timeout.Seconds()))
	}
	longer := "opening_1"
	if w.Script["opening_2"].Seconds() > w.Script[longer].Seconds() {
		longer = "opening_2"
	}
	_, opening := w.openingTimes()
	fits(longer, opening, night.OpeningTimeout)
	fits("hoist", w.hoistEnd(), rules.HoistTimeout)
	return faults
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	faults.Require(screens.Opaque(c.Earth), "earth", "must be a colour of six digits")
	faults.Require(screens.Opaque(c.Stone), "stone", "must be a colour of six digits")
	faults.Require(screens.Opaque(c.Brick), "brick", "must be a colour of six digits")
	return faults
}
