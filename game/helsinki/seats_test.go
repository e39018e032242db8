package helsinki_test

import (
	"strings"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func atSetup(t *testing.T) *table {
	t.Helper()
	g := atTitle(t, shipped(t), []helsinki.Seat{{Name: "Aino"}}, 1)
	g.press(helsinki.OpenSetup)
	g.in(helsinki.Setup)
	return g
}

func TestSetupSeatsOneToSixWithReadyNames(t *testing.T) {
	g := atSetup(t)
	g.press(helsinki.Previous)
	g.press(helsinki.Next)
	for _, count := range []int{0, 7, 6, 6} {
		g.step(game.Press{Action: helsinki.SetCount, Target: count})
	}
	g.press(helsinki.Next)
	g.press(helsinki.Previous)
	same(t, "events", only[helsinki.SetupChanged](g.log), []helsinki.SetupChanged{
		{Count: 2, Names: g.Names[:2]}, {Count: 6, Names: g.Names}, {Count: 5, Names: g.Names[:5]},
	})
	same(t, "lives", len(g.Lives), 5)
	g.press(helsinki.ToTitle)
	g.in(game.Title)
}

func TestNamesStayPlainTextOfUpToTwentyCharacters(t *testing.T) {
	for typed, want := range map[string]string{
		"Väinö": "Väinö", "%s <b>": "%s <b>", "美咲": "美咲", " Anna\n\tLiisa ": "Anna Liisa",
		strings.Repeat("ä", 20): strings.Repeat("ä", 20), strings.Repeat("ö", 21): strings.Repeat("ö", 20),
	} {
		g := atSetup(t)
		g.step(game.Press{Action: helsinki.SetName, Text: typed})
		same(t, "name", g.Seats[0].Name, want)
		same(t, "events", g.log, []game.Event{helsinki.SetupChanged{Count: 1, Names: []string{want}}})
	}
}

func TestSetupIgnoresWhatMakesNoSense(t *testing.T) {
	g := atSetup(t)
	g.step(
		game.Press{Action: helsinki.SetName, Text: " \n"},
		game.Press{Action: helsinki.SetName, Target: 1, Text: "Nobody"},
		game.Press{Action: helsinki.SetSeat, Target: -1, Text: string(game.Expert)},
		game.Press{Action: helsinki.SetSeat, Text: string(helsinki.RandomChooser)},
	)
	same(t, "seats", g.Seats, []helsinki.Seat{{Name: "Aino"}})
	same(t, "events", len(g.log), 0)
}

func TestTheCountAndNamesAreFixedOnceDealt(t *testing.T) {
	g := playing(t, shipped(t), people(2), 1)
	g.step(game.Press{Action: helsinki.SetCount, Target: 3}, game.Press{Action: helsinki.Next}, game.Press{Action: helsinki.SetName, Text: "Late"})
	same(t, "seats", g.Seats, people(2))
}

func TestASeatCanBeHandedToTheComputerAndBack(t *testing.T) {
	g := choiceUp(t)
	g.Answer(game.Pause)
	g.step(game.Press{Action: helsinki.SetSeat, Text: string(game.Expert)})
	g.Answer(game.Resume)
	g.until(func() bool { return g.Current == 1 })
	same(t, "answers", len(only[helsinki.Chose](g.log)), 1)

	g.step(game.Press{Action: helsinki.SetSeat})
	g.turn(1)
	g.idle(60)
	g.in(helsinki.Turn)
	same(t, "waiting for", g.Current, 0)
}
