package helsinki_test

import (
	"os"
	"testing"

	"firstlight/game"
	"firstlight/tools/survey/helsinki"
)

func TestBalance(t *testing.T) {
	box, err := helsinki.ShippedBox()
	if err != nil {
		t.Fatal(err)
	}
	verifying, rounds := os.Getenv("FIRSTLIGHT_VERIFY") != "", 300
	if verifying {
		rounds = 20_000
	}
	balance := helsinki.Playtest(box, game.Expert, 1, rounds)
	t.Logf("%+v", balance)
	same(t, "games ended", balance.Won+balance.Lost["outranked"], rounds)
	same(t, "euros unaccounted for", balance.Unaccounted, 0)
	if 100*balance.Won < 70*rounds {
		t.Errorf("the expert beat a random chooser in %d of %d games, want at least 70%%", balance.Won, rounds)
	}
	// In a few hundred games, chance alone would miss the other targets.
	if !verifying {
		return
	}
	if balance.StudyWins < 45 || balance.StudyWins > 55 {
		t.Errorf("study wins %v%%, want 45 to 55", balance.StudyWins)
	}
	if balance.SeatEdge > 3 {
		t.Errorf("a seat has an edge of %v points, want at most 3", balance.SeatEdge)
	}
	same(t, "careers and homes offered", len(balance.Picks), len(box.Deck.Careers)+len(box.Deck.Homes))
	for name, percent := range balance.Picks {
		if percent <= 0 || percent >= 100 {
			t.Errorf("%s is picked %v%% of the times that it is offered", name, percent)
		}
	}
}

func same(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %d, want %d", what, got, want)
	}
}
