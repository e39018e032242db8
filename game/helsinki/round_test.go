package helsinki_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func TestAWholeGameIsPlayedByActAloneAndThenDealtAgain(t *testing.T) {
	box := shipped(t)
	deal := func(seed game.Seed) game.Round { return helsinki.New(box, people(2), seed) }
	host := game.NewSeries(deal(1), func() (game.Round, game.Seed) { return deal(2), 2 })
	first, seen := host.Round().(*helsinki.Round), map[game.Phase]bool{}
	for step := 0; host.Round() == first; step++ {
		var in game.Input
		if step%(2*game.StepsPerSecond) == 0 {
			in.Press(helsinki.Act)
		}
		if host.Step(in); step > patience {
			t.Fatalf("stuck in %s", first.Phase.Name)
		}
		seen[host.Flow().Phase] = true
	}
	for _, phase := range []game.Phase{helsinki.Setup, helsinki.Intro, helsinki.Spinning, helsinki.Moving, helsinki.Reading, helsinki.Choosing, helsinki.Over} {
		same(t, "passed through "+phase.Name, seen[phase], true)
	}
	same(t, "ends", []string{first.Tile(0).ID, first.Tile(1).ID}, []string{"suomenlinna", "suomenlinna"})
	again := host.Round().(*helsinki.Round)
	same(t, "phase", again.Phase, helsinki.Turn)
	same(t, "lives", again.Lives, helsinki.New(box, people(2), 2).Lives)
}

func TestASavedGameEndsTheSame(t *testing.T) {
	for _, phase := range []game.Phase{helsinki.Turn, helsinki.Spinning, helsinki.Moving, helsinki.Reading, helsinki.Choosing} {
		for _, seconds := range []float64{1, 200} {
			g := playing(t, shipped(t), computers(3, game.Novice), 7)
			g.idle(seconds)
			g.until(func() bool { return g.Phase == phase })
			g.Answer(game.Pause)
			loaded := &table{Round: new(helsinki.Round), t: t}
			if err := json.Unmarshal([]byte(g.saved()), loaded.Round); err != nil {
				t.Fatal(err)
			}
			if err := loaded.Check().Err(); err != nil {
				t.Fatalf("saved in %s: %v", phase.Name, err)
			}
			for _, each := range []*table{g, loaded} {
				each.log = nil
				each.Answer(game.Resume)
				each.finish()
			}
			same(t, "events after "+phase.Name, loaded.log, g.log)
			same(t, "lives after "+phase.Name, loaded.Lives, g.Lives)
		}
	}
}

func TestAnyInputKeepsTheRoundPossibleAndEveryEuroAccountedFor(t *testing.T) {
	box := shipped(t)
	// Short waits let a few dozen moves get far into a game.
	box.Tuning.Spin, box.Tuning.Step, box.Tuning.Land, box.Tuning.Think, box.Tuning.Read = 0.2, 0.05, 0.05, 0.05, 0.05
	actions := rapid.SampledFrom([]game.Action{
		helsinki.Act, helsinki.Act, helsinki.Spin, helsinki.Confirm, helsinki.Choose, helsinki.Focus, helsinki.Next,
		helsinki.Previous, helsinki.OpenSetup, helsinki.SetCount, helsinki.SetName, helsinki.SetSeat,
	})
	texts := rapid.OneOf(rapid.SampledFrom([]string{"", string(game.Novice), string(game.Expert)}), rapid.String())
	requests := rapid.SampledFrom([]game.Request{game.Start, game.Staged, game.Pause, game.Resume, game.Resume})

	rapid.Check(t, func(rt *rapid.T) {
		seats := people(rapid.IntRange(1, helsinki.MostSeats).Draw(rt, "seats"))
		for i := range seats {
			seats[i].Computer = rapid.SampledFrom(slices.Concat(helsinki.Skills, []game.Skill{""})).Draw(rt, "skill")
		}
		seed := game.Seed(rapid.Uint32().Draw(rt, "seed"))
		g := atTitle(t, box, seats, seed)
		stand := g.Player(game.Novice, seed.Stream("player"))
		var paid [helsinki.MostSeats]int
		step := func(in game.Input) {
			for _, p := range only[helsinki.Paid](g.Step(in)) {
				paid[p.Player] += p.Amount
			}
		}
		for range 40 {
			switch rapid.IntRange(0, 3).Draw(rt, "move") {
			case 0:
				// A modelled player moves the game on between the stray presses.
				for range rapid.IntRange(1, 50).Draw(rt, "while") * 37 {
					var in game.Input
					stand.Play(&in)
					step(in)
				}
			case 1:
				g.Answer(requests.Draw(rt, "request"))
			default:
				press := game.Press{Action: actions.Draw(rt, "action"), Target: rapid.IntRange(-1, 7).Draw(rt, "target"), Text: texts.Draw(rt, "text")}
				step(game.Pressing(press))
			}
			if mode := g.Phase.Mode; mode == game.Playing || mode == game.OnPause {
				if err := g.Check().Err(); err != nil {
					rt.Fatalf("in %s: %v", g.Phase.Name, err)
				}
			}
			for i, life := range g.Lives {
				if life.Cash-life.Loan != box.Tuning.Cash+paid[i] {
					rt.Fatalf("player %d has %d and owes %d after payments of %d", i, life.Cash, life.Loan, paid[i])
				}
			}
			if g.Phase == helsinki.Over {
				return
			}
		}
	})
}
