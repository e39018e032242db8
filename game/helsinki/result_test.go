package helsinki_test

import (
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func TestRankingCountsCashHomeLoanAndJoyAndSharesPlaces(t *testing.T) {
	box := shipped(t)
	box.Tuning.Rate = 100
	g := playing(t, box, people(4), 1)
	g.Lives = []helsinki.Life{{Cash: 400}, {HomeValue: 900, Loan: 400}, {Cash: 600}, {Cash: 200, Joy: 3}}
	same(t, "ranking", g.Ranking(), []helsinki.Standing{
		{Player: 2, Place: 1, Total: 600}, {Player: 1, Place: 2, Total: 500}, {Player: 3, Place: 2, Total: 500}, {Player: 0, Place: 4, Total: 400},
	})
}

func TestMarksAndFeats(t *testing.T) {
	against := func(count int, skill game.Skill) []helsinki.Seat {
		return slices.Concat(people(1), computers(count, skill))
	}
	// Everyone else ends with the cash that they began with.
	rich, graduate := helsinki.Life{Cash: 900_000}, helsinki.Life{Cash: 900_000, Degree: true}
	for name, c := range map[string]struct {
		seats []helsinki.Seat
		life  helsinki.Life
		// handed is who the second seat is given to in mid-game.
		handed game.Skill
		marks  game.Marks
		feat   game.Feat
	}{
		"alone":                 {seats: people(1), life: rich, marks: game.Marks{true}},
		"only computers":        {seats: computers(4, game.Expert), life: rich},
		"losing":                {seats: against(3, game.Expert), marks: game.Marks{true}},
		"beating three experts": {seats: against(3, game.Expert), life: rich, marks: game.Marks{true, true}, feat: helsinki.WonWithoutDegree},
		"beating two experts":   {seats: against(2, game.Expert), life: graduate, marks: game.Marks{true}, feat: helsinki.WonWithDegree},
		"beating regulars":      {seats: against(3, game.Regular), life: rich, marks: game.Marks{true}, feat: helsinki.WonWithoutDegree},
		"an expert seated late": {seats: slices.Concat(people(2), computers(2, game.Expert)), life: rich, handed: game.Expert, marks: game.Marks{true}},
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, plain(t), c.seats, 1)
			if g.Lives[0] = c.life; c.handed != "" {
				g.step(game.Press{Action: helsinki.SetSeat, Target: 1, Text: string(c.handed)})
			}
			same(t, "marks before the end", g.Marks(), game.Marks{})
			for g.Phase != helsinki.Over && !g.ComputersTurn() {
				g.turn(1)
			}
			g.finish()
			same(t, "marks", g.Marks(), c.marks)
			same(t, "feat", g.Result().Feat, c.feat)
			if same(t, "won", g.Result().Won, c.marks[0]); c.marks[0] {
				same(t, "score", g.Result().Score, g.Lives[0].Total(&g.Tuning))
			}
		})
	}
}
