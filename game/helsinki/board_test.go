package helsinki_test

import (
	"slices"
	"strings"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func TestTheBoardRunsByPasilaAndKumpulaToSuomenlinna(t *testing.T) {
	board := shipped(t).Board
	if count := len(board.Tiles); count < 80 || count > 100 {
		t.Errorf("%d tiles, want about 90", count)
	}
	fork := board.Index("pasila")
	if fork < 0 || fork > 10 || board.Tiles[fork].Kind != helsinki.Fork {
		t.Fatalf("Pasila is tile %d, want an early fork", fork)
	}
	work, study := board.Route(fork, 0), board.Route(fork, 1)
	same(t, "study is longer", len(study) > len(work), true)
	same(t, "study passes Kumpula", slices.Contains(study, board.Index("kumpula")), true)
	same(t, "graduations", []int{board.Count(work, helsinki.Graduation), board.Count(study, helsinki.Graduation)}, []int{0, 1})
	same(t, "tuition on the way to work", board.Count(work, helsinki.Study), 0)
	for branch := range 2 {
		ahead := board.Ahead(fork, branch)
		same(t, "end", board.Tiles[ahead[len(ahead)-1]].Name, "Suomenlinna")
		for _, kind := range []helsinki.Kind{helsinki.Payday, helsinki.CareerStop, helsinki.WeddingStop, helsinki.HomeStop, helsinki.FamilyStop} {
			same(t, "passes "+string(kind), board.Count(ahead, kind) > 0, true)
		}
	}
}

func TestABrokenBoardIsRefusedByKeyAndCause(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*helsinki.Tile)
		want  game.Fault
	}{
		"loop":         {func(t *helsinki.Tile) { t.Next = []string{"1"} }, game.Fault{Key: "tiles.3.next", Cause: "loop"}},
		"dead end":     {func(t *helsinki.Tile) { t.Next = nil }, game.Fault{Key: "tiles.3.next", Cause: "dead end"}},
		"unknown next": {func(t *helsinki.Tile) { t.Next = []string{"espoo"} }, game.Fault{Key: "tiles.3.next", Cause: "espoo"}},
		"unknown kind": {func(t *helsinki.Tile) { t.Kind = "sauna" }, game.Fault{Key: "tiles.3.kind", Cause: "sauna"}},
		"one-way fork": {func(t *helsinki.Tile) { t.Kind = helsinki.Fork }, game.Fault{Key: "tiles.3.next", Cause: "two tiles"}},
		"skipped tile": {func(t *helsinki.Tile) { t.Next = []string{"4"} }, game.Fault{Key: "tiles.4.id", Cause: "reached"}},
	} {
		board := street(eventTiles(3)...)
		same(t, "faults before", len(board.Check()), 0)
		c.spoil(&board.Tiles[2])
		if faults := board.Check(); len(faults) != 1 || faults[0].Key != c.want.Key || !strings.Contains(faults[0].Cause, c.want.Cause) {
			t.Errorf("%s: got %+v, want %+v", name, faults, c.want)
		}
	}
}
