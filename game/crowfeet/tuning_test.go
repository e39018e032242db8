package crowfeet

import (
	"fmt"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
)

func TestATuningThatPassesDealsEachSeedItsOwnCliff(t *testing.T) {
	random := game.Seed(1).Stream("tunings")
	var passed, refused int
	for range gametest.Counted(6, 40) {
		tuning := shipped(t)
		tuning.Night, tuning.HighTide = 600, 10
		tuning.Height = float64(20 + random.IntN(90))
		tuning.FootLedge = float64(12+random.IntN(7)) / 10
		if len(tuning.Check()) > 0 {
			refused++
			continue
		}
		passed++
		spare, _ := Generate(tuning, game.SpareSeed)
		dealt := map[string]bool{fmt.Sprint(spare): true}
		for seed := range game.Seed(gametest.Counted(4, 10)) {
			cliff, _ := Generate(tuning, 1000+seed)
			if dealt[fmt.Sprint(cliff)] {
				t.Errorf("seed %d repeats a cliff, with %+v", 1000+seed, tuning)
			}
			dealt[fmt.Sprint(cliff)] = true
		}
	}
	if passed == 0 || refused == 0 {
		t.Errorf("%d tunings passed and %d were refused", passed, refused)
	}
}
