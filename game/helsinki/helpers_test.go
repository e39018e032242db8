package helsinki_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/helsinki"
)

// No wait in the rules is this long, so a test that reaches it is stuck.
const patience = 3600 * game.StepsPerSecond

func shipped(t testing.TB) helsinki.Box {
	return helsinki.Box{
		Tuning: gametest.Shipped[helsinki.Tuning](t, "helsinki/tuning.toml"), Board: gametest.Shipped[helsinki.Board](t, "helsinki/board.toml"),
		Deck: gametest.Shipped[helsinki.Deck](t, "helsinki/deck.toml"), Fallback: gametest.Shipped[helsinki.Deck](t, "helsinki/fallback.toml"),
		Names: []string{"Aino", "Eino", "Helmi", "Onni", "Saga", "Toivo"},
	}
}

// street is a board with those tiles between a start and an end, named by their places from "0".
func street(kinds ...helsinki.Kind) (board helsinki.Board) {
	for i, kind := range slices.Concat([]helsinki.Kind{helsinki.Start}, kinds, []helsinki.Kind{helsinki.End}) {
		tile := helsinki.Tile{ID: fmt.Sprint(i), Kind: kind, X: float64(i % 20), Y: float64(i / 20)}
		if kind != helsinki.End {
			tile.Next = []string{fmt.Sprint(i + 1)}
		}
		board.Tiles = append(board.Tiles, tile)
	}
	return board
}

// plain has a street for its board and one card that does nothing, so that only the tiles move money.
func plain(t testing.TB, kinds ...helsinki.Kind) helsinki.Box {
	t.Helper()
	box := shipped(t)
	box.Board, box.Deck.Events = street(kinds...), []helsinki.Card{{Title: "Nothing"}}
	return box
}

func eventTiles(count int) []helsinki.Kind {
	return slices.Repeat([]helsinki.Kind{helsinki.Event}, count)
}

func people(count int) (seats []helsinki.Seat) {
	for i := range count {
		seats = append(seats, helsinki.Seat{Name: fmt.Sprint("Player ", i+1)})
	}
	return seats
}

func computers(count int, skill game.Skill) []helsinki.Seat {
	seats := people(count)
	for i := range seats {
		seats[i].Computer = skill
	}
	return seats
}

// table is a round and everything that it has reported.
type table struct {
	*helsinki.Round
	t   testing.TB
	log []game.Event
}

func atTitle(t testing.TB, box helsinki.Box, seats []helsinki.Seat, seed game.Seed) *table {
	return &table{Round: helsinki.New(box, seats, seed), t: t}
}

func playing(t testing.TB, box helsinki.Box, seats []helsinki.Seat, seed game.Seed) *table {
	g := atTitle(t, box, seats, seed)
	g.Answer(game.Restart)
	return g
}

func (g *table) step(presses ...game.Press) {
	g.log = append(g.log, g.Step(game.Pressing(presses...))...)
}

func (g *table) press(action game.Action) { g.step(game.Press{Action: action}) }

func (g *table) idle(seconds float64) {
	for range game.StepsIn(seconds) {
		g.step()
	}
}

// until steps with no input, and returns how many steps it took.
func (g *table) until(done func() bool) (steps game.Steps) {
	g.t.Helper()
	for ; !done(); steps++ {
		if g.step(); steps > patience {
			g.t.Fatalf("stuck in %s", g.Phase.Name)
		}
	}
	return steps
}

// ponder waits out every least time, as someone who reads before pressing does.
func (g *table) ponder() { g.idle(max(g.Tuning.Turn, g.Tuning.Card, g.Tuning.Choice, 1)) }

func (g *table) act() {
	g.ponder()
	g.press(helsinki.Act)
}

// settle lets the wheel and the pawn come to rest.
func (g *table) settle() {
	g.t.Helper()
	g.until(func() bool { return g.Phase != helsinki.Spinning && g.Phase != helsinki.Moving })
}

// spin rigs the wheel, and plays on until someone has to press.
func (g *table) spin(pips int) {
	g.t.Helper()
	g.in(helsinki.Turn)
	g.act()
	g.in(helsinki.Spinning)
	g.Pips = pips
	g.settle()
}

func (g *table) choose(index int) {
	g.t.Helper()
	g.in(helsinki.Choosing)
	g.ponder()
	g.step(game.Press{Action: helsinki.Choose, Target: index})
	g.settle()
}

// turn is a whole turn in which every choice gets its first answer.
func (g *table) turn(pips int) {
	g.t.Helper()
	for g.spin(pips); g.Phase == helsinki.Reading || g.Phase == helsinki.Choosing; g.settle() {
		g.act()
	}
}

// finish plays a table of computers to the end.
func (g *table) finish() {
	g.t.Helper()
	g.until(func() bool { return g.Phase == helsinki.Over })
}

func (g *table) place(player int, id string) {
	g.t.Helper()
	if g.Lives[player].At = g.Board.Index(id); g.Lives[player].At < 0 {
		g.t.Fatalf("no tile is %q", id)
	}
}

func (g *table) in(phase game.Phase) {
	g.t.Helper()
	if g.Phase != phase {
		g.t.Fatalf("the phase is %s, want %s", g.Phase.Name, phase.Name)
	}
}

func (g *table) saved() string {
	g.t.Helper()
	data, err := json.Marshal(g.Round)
	if err != nil {
		g.t.Fatal(err)
	}
	return string(data)
}

func only[E game.Event](events []game.Event) (found []E) {
	for _, event := range events {
		if e, is := event.(E); is {
			found = append(found, e)
		}
	}
	return found
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
