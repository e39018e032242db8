package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"firstlight/app/content"
	"firstlight/assets"
	"firstlight/game/helsinki"
)

// edited loads a player's version of a file, which must have no fault.
func edited[Content any](t *testing.T, name, text string) (loaded Content) {
	t.Helper()
	library := content.Library{Folder: t.TempDir()}
	if err := os.Mkdir(filepath.Join(library.Folder, "helsinki"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(library.Folder, "helsinki", name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := library.Load("helsinki/"+name, &loaded); err != nil || len(library.Faults()) > 0 {
		t.Fatalf("%.200s: %v, %v", text, library.Faults(), err)
	}
	return loaded
}

func TestEveryEffectIsAcceptedOnEveryCardAndOption(t *testing.T) {
	tiles := map[string]helsinki.Kind{
		"events": helsinki.Event, "graduation": helsinki.Graduation, "wedding": helsinki.WeddingStop,
		"family": helsinki.FamilyStop, "retirement": helsinki.End,
	}
	for card, tile := range tiles {
		effects := "money = 1000, joy = 2, income = 300, delight = 4"
		var gift, shared int
		if tile == helsinki.Event {
			effects += ", gift = 50, shared = 6"
			gift, shared = 50, 6
		}
		for _, asOption := range []bool{false, true} {
			keys := effects + ", options = []"
			if asOption {
				keys = `joy = 0, options = [{ label = "a", ` + effects + ` }, { label = "b" }]`
			}
			text := `{ title = "a", text = "b", ` + keys + " }"
			if tile == helsinki.Event {
				text = "[" + text + "]"
			}
			deck := edited[helsinki.Deck](t, "deck.toml", card+" = "+text)
			read := map[string]helsinki.Card{
				"events": deck.Events[0], "graduation": deck.Graduation, "wedding": deck.Wedding, "family": deck.Family, "retirement": deck.Retirement,
			}[card]
			if asOption {
				read.Effect = read.Options[0].Effect
			}
			same(t, card+" = "+text, read.Effect, helsinki.Effect{Money: 1000, Joy: 2, Income: 300, Delight: 4, Gift: gift, Shared: shared})
		}
	}
}

func TestAnyOptionCanGambleMarryAndBringChildren(t *testing.T) {
	const option = `{ label = "a", odds = 3, prize = 1000, glory = 2, marries = true, children = 1 }`
	const card = `{ title = "a", text = "b", joy = 0, options = [` + option + `, { label = "b" }] }`
	deck := edited[helsinki.Deck](t, "deck.toml",
		fmt.Sprintf("events = [%[1]s]\ngraduation = %[1]s\nwedding = %[1]s\nfamily = %[1]s\nretirement = %[1]s", card))
	for _, card := range []helsinki.Card{deck.Events[0], deck.Graduation, deck.Wedding, deck.Family, deck.Retirement} {
		same(t, "option", card.Options[0], helsinki.Option{Label: "a", Odds: 3, Prize: 1000, Glory: 2, Marries: true, Children: 1})
	}
}

func TestAnEventCanAskForAnyNeedAndField(t *testing.T) {
	for need := range strings.FieldsSeq("student degree job home renting married single child") {
		deck := edited[helsinki.Deck](t, "deck.toml", `events = [{ title = "a", text = "b", field = "tech", needs = "`+need+`" }]`)
		same(t, "events", deck.Events, []helsinki.Card{{Title: "a", Text: "b", Field: "tech", Needs: helsinki.Need(need)}})
	}
}

func TestEveryKeyOfATileIsRead(t *testing.T) {
	board := edited[helsinki.Board](t, "board.toml", `tiles = [
		{ id = "a", name = "A", kind = "start", x = 1, y = 2.5, next = ["b"] },
		{ id = "b", name = "B", kind = "end", x = 3, y = 4 },
	]`)
	same(t, "tiles", board.Tiles, []helsinki.Tile{
		{ID: "a", Name: "A", Kind: helsinki.Start, X: 1, Y: 2.5, Next: []string{"b"}},
		{ID: "b", Name: "B", Kind: helsinki.End, X: 3, Y: 4},
	})
}

func TestNewCareersAreNotFaultedForBuiltInEvents(t *testing.T) {
	edited[helsinki.Deck](t, "deck.toml",
		`careers = [{ name = "a", story = "b", field = "sea", degree = false, salary = 1, raise = 0, bonus = 0, joy = 0, fee = 0 }]`)

	// Nor for the copies of them in an example that was switched on whole.
	whole, err := assets.Content.ReadFile("content/helsinki/deck.toml")
	if err != nil {
		t.Fatal(err)
	}
	deck := edited[helsinki.Deck](t, "deck.toml", strings.ReplaceAll(string(whole), `field = "tech", degree`, `field = "sea", degree`))
	for _, career := range deck.Careers {
		same(t, "works in tech", career.Field == "tech", false)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
