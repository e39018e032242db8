package helsinki_test

import (
	"maps"
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func TestTheWheelGivesEveryNumberFromOneToTen(t *testing.T) {
	box, seen := plain(t, eventTiles(12)...), map[int]bool{}
	for seed := range game.Seed(100) {
		g := playing(t, box, people(1), seed)
		g.act()
		g.settle()
		value := only[helsinki.SpinResult](g.log)[0].Value
		same(t, "tiles walked", g.Lives[0].At, value)
		seen[value] = true
	}
	same(t, "numbers", slices.Sorted(maps.Keys(seen)), []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
}

func TestATurnSpinsWalksATileAtATimeAndLands(t *testing.T) {
	g := playing(t, plain(t, eventTiles(3)...), people(2), 1)
	g.act()
	g.Pips = 2
	next := func() game.Steps {
		before := len(g.log)
		return g.until(func() bool { return len(g.log) > before })
	}
	// The step that took the press was the spin's first.
	same(t, "spin", 1+next(), game.StepsIn(g.Tuning.Spin))
	same(t, "first tile", next(), game.StepsIn(g.Tuning.Step))
	same(t, "second tile", next(), game.StepsIn(g.Tuning.Step))
	same(t, "landing", next(), game.StepsIn(g.Tuning.Land))
	g.act()
	same(t, "events", g.log[slices.IndexFunc(g.log, func(e game.Event) bool { return e.EventName() == "spinResult" }):], []game.Event{
		helsinki.SpinResult{Value: 2}, helsinki.MoveStep{Tile: "1"}, helsinki.MoveStep{Tile: "2"}, helsinki.MoveEnd{Tile: "2"},
		helsinki.Drew{Kind: helsinki.Event, Title: "Nothing"}, helsinki.TurnBegan{Player: 1},
	})
}

func TestTheForkAsksInMidWalkAndTheWalkGoesOnWithTheStepsLeft(t *testing.T) {
	for branch, want := range []string{"tripla", "ita-pasila"} {
		g := playing(t, shipped(t), people(2), 1)
		g.place(0, "ilmala")
		g.spin(3)
		same(t, "choice", g.Up.Kind, helsinki.Fork)
		same(t, "tile", g.Tile(0).ID, "pasila")
		same(t, "steps left", g.StepsLeft, 1)
		same(t, "landings so far", len(only[helsinki.MoveEnd](g.log)), 0)
		g.choose(branch)
		same(t, "landings", only[helsinki.MoveEnd](g.log), []helsinki.MoveEnd{{Tile: want}})
	}
}

func TestLandingOnTheForkAsksAfterTheNextSpin(t *testing.T) {
	g := playing(t, shipped(t), people(1), 1)
	g.place(0, "ilmala")
	g.spin(2)
	same(t, "tile", g.Tile(0).ID, "pasila")
	g.spin(2)
	same(t, "steps left", g.StepsLeft, 2)
	g.choose(1)
	same(t, "tile", g.Tile(0).ID, "velodromi")
}

func TestEachPlayerChoosesTheirOwnBranch(t *testing.T) {
	g := playing(t, shipped(t), people(2), 1)
	g.turn(6)
	g.spin(6)
	g.choose(1)
	same(t, "tiles", []string{g.Tile(0).ID, g.Tile(1).ID}, []string{"tripla", "ita-pasila"})
}

func TestEveryStopKindHaltsAWalk(t *testing.T) {
	for kind, phase := range map[helsinki.Kind]game.Phase{
		helsinki.Graduation: helsinki.Reading, helsinki.CareerStop: helsinki.Choosing, helsinki.WeddingStop: helsinki.Choosing,
		helsinki.HomeStop: helsinki.Choosing, helsinki.FamilyStop: helsinki.Choosing,
	} {
		t.Run(string(kind), func(t *testing.T) {
			g := playing(t, plain(t, helsinki.Event, kind, helsinki.Event, helsinki.Event), people(1), 1)
			g.spin(10)
			g.in(phase)
			same(t, "card", g.Up.Kind, kind)
			same(t, "landings", only[helsinki.MoveEnd](g.log), []helsinki.MoveEnd{{Tile: "2"}})
			g.act()
			g.spin(1)
			same(t, "tile after the next spin", g.Tile(0).ID, "3")
		})
	}
}

func TestRetiredPawnsAreSkippedAndTheLastToRetireEndsTheGame(t *testing.T) {
	g := playing(t, plain(t, eventTiles(3)...), people(3), 1)
	var order []int
	for _, pips := range []int{1, 10, 1, 10, 1, 10} {
		order = append(order, g.Current)
		g.turn(pips)
	}
	same(t, "turns", order, []int{0, 1, 2, 0, 2, 2})
	g.in(helsinki.Over)
	for i, life := range g.Lives {
		same(t, "retired", g.Retired(i), true)
		same(t, "last of the plot", life.Fortunes[len(life.Fortunes)-1], life.Total(&g.Tuning))
	}
}
