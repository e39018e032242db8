package helsinki_test

import (
	"testing"

	"github.com/pelletier/go-toml/v2"

	"firstlight/game/helsinki"
)

func TestEveryEffectWorksOnEveryCardAndOption(t *testing.T) {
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
			box := plain(t, tile)
			if tile == helsinki.End {
				box = plain(t)
			}
			box.Deck = helsinki.Deck{}
			if err := toml.Unmarshal([]byte(card+" = "+text), &box.Deck); err != nil {
				t.Fatal(err)
			}
			g := playing(t, box, people(2), 1)
			g.spin(1)
			if asOption {
				g.choose(0)
			} else {
				g.in(helsinki.Reading)
			}
			life, other := g.Lives[0], g.Lives[1]
			got := []int{life.Cash - g.Tuning.Cash, life.Joy, life.Income, life.Delight, other.Cash - g.Tuning.Cash, other.Joy}
			same(t, card+" = "+text, got, []int{1000 - gift, 2, 300, 4, gift, shared})
		}
	}
}

func TestASavedGameIsNotHeldToTheRulesForEdits(t *testing.T) {
	box := shipped(t)
	box.Deck.Events = []helsinki.Card{{Title: "Never dealt", Field: "teck"}}
	same(t, "faults as an edit", len(box.Deck.CheckEdits(func(string) bool { return true })), 1)
	same(t, "faults as a save", len(playing(t, box, people(2), 1).Check()), 0)
}
