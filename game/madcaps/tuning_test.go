package madcaps

import (
	"fmt"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
)

func TestATuningThatPassesDealsEachSeedItsOwnStair(t *testing.T) {
	const seeds = 50
	random := game.Seed(1).Stream("tunings")
	var passed, refused int
	for range gametest.Counted(20, 300) {
		tuning := shipped(t)
		tuning.Night = float64(86 + random.IntN(15))
		tuning.Spacing = float64(90+random.IntN(50)) / 100
		tuning.Burn = float64(30+random.IntN(8)) / 10
		if len(tuning.Check()) > 0 {
			refused++
			continue
		}
		passed++
		dealt := map[string]bool{}
		for seed := range game.Seed(seeds) {
			stair, _ := Generate(tuning, 1000+seed)
			dealt[fmt.Sprint(stair)] = true
		}
		// At the very edge of passing, about one seed in a hundred gets the spare.
		if len(dealt) < seeds-1 {
			t.Errorf("%d seeds have %d stairs, with %+v", seeds, len(dealt), tuning)
		}
	}
	if passed == 0 || refused == 0 {
		t.Errorf("%d tunings passed and %d were refused", passed, refused)
	}
}
