package game_test

import (
	"testing"

	"firstlight/game"
)

func TestAGeneratorPassesOnlyIfMostSeedsFindALevel(t *testing.T) {
	for percent, want := range map[int]game.Cause{0: "common", 10: "common", 30: "common", 70: "", 100: ""} {
		try := func(_ game.Seed, random *game.Random) (int, game.Proof, game.Cause) {
			switch {
			case random.IntN(100) < percent:
				return 1, nil, ""
			case random.IntN(8) == 0:
				return 0, nil, "rare"
			}
			return 0, nil, "common"
		}
		generator := game.Generator[int]{Name: "level", Tries: 8, Misses: 1, Try: try}
		if got := generator.Flaw(); got != want {
			t.Errorf("with %d%% of levels proved, the flaw is %q", percent, got)
		}
	}
}
