package helsinki_test

import (
	"fmt"
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func titles(log []game.Event) (drawn []string) {
	for _, drew := range only[helsinki.Drew](log) {
		if drew.Kind == helsinki.Event {
			drawn = append(drawn, drew.Title)
		}
	}
	return drawn
}

func distinct(names []string) int { return len(slices.Compact(slices.Sorted(slices.Values(names)))) }

func TestTheDeckIsAsLargeAsPromised(t *testing.T) {
	deck := shipped(t).Deck
	var names []string
	var choices, personal, social int
	for _, card := range deck.Events {
		names = append(names, card.Title)
		choices += min(len(card.Options), 1)
		if card.Needs != "" || card.Field != "" {
			personal++
		}
		if card.Social() {
			social++
		}
		if card.Field != "" && !slices.ContainsFunc(deck.Careers, func(c helsinki.Career) bool { return c.Field == card.Field }) {
			t.Errorf("%q is for the field %q, which no career has", card.Title, card.Field)
		}
	}
	if len(names) < 120 || 3*choices < len(names) || len(deck.Careers) < 14 || len(deck.Homes) < 10 || personal < 10 || social < 10 {
		t.Errorf("%d events (%d choices, %d personal, %d social), %d careers, %d homes", len(names), choices, personal, social, len(deck.Careers), len(deck.Homes))
	}
	same(t, "distinct titles", distinct(names), len(names))
}

func TestNoCardRepeatsUntilTheDeckIsSpent(t *testing.T) {
	box := plain(t, eventTiles(12)...)
	box.Deck.Events = nil
	for i := range 8 {
		box.Deck.Events = append(box.Deck.Events, helsinki.Card{Title: fmt.Sprint(i)})
	}
	g := playing(t, box, people(2), 1)
	for range 24 {
		g.turn(1)
	}
	same(t, "cards", len(titles(g.log)), 24)
	for pass := range slices.Chunk(titles(g.log), 8) {
		same(t, "distinct cards in a pass", distinct(pass), 8)
	}
}

func TestAGameOfFourSeesNoCardTwice(t *testing.T) {
	for seed := range game.Seed(20) {
		g := playing(t, shipped(t), computers(4, game.Regular), seed)
		g.finish()
		same(t, "distinct cards", distinct(titles(g.log)), len(titles(g.log)))
	}
}

func TestOnlyCardsThatSuitThePlayerAreDealt(t *testing.T) {
	box := plain(t, eventTiles(6)...)
	box.Deck.Events = []helsinki.Card{
		{Title: "Suits", Needs: "renting"}, {Title: "Pipes", Needs: "home"}, {Title: "Kitchen", Field: "food"}, {Title: "Visit", Text: "{other} calls."},
	}
	g := playing(t, box, people(1), 1)
	for range 6 {
		g.turn(1)
	}
	same(t, "cards", titles(g.log), slices.Repeat([]string{"Suits"}, 6))
}

func TestAGiftReachesTheOtherPlayer(t *testing.T) {
	box := plain(t, helsinki.Event)
	box.Deck.Events = []helsinki.Card{{Title: "Gift", Effect: helsinki.Effect{Gift: 300, Shared: 2, Joy: 1}}}
	g := playing(t, box, people(2), 1)
	g.turn(1)
	same(t, "cash", []int{g.Lives[0].Cash, g.Lives[1].Cash}, []int{g.Tuning.Cash - 300, g.Tuning.Cash + 300})
	same(t, "joy", []int{g.Lives[0].Joy, g.Lives[1].Joy}, []int{1, 2})
}

func TestAGambleWinsAsOftenAsItSaysAndShowsHowItWent(t *testing.T) {
	box, won := plain(t, helsinki.Event), 0
	box.Deck.Events = []helsinki.Card{{Title: "Bet", Options: []helsinki.Option{{Odds: 3, Prize: 1000}, {}}}}
	for seed := range game.Seed(1000) {
		g := playing(t, box, people(1), seed)
		g.spin(1)
		g.choose(0)
		g.in(helsinki.Reading)
		prize := g.Life().Cash - g.Tuning.Cash
		same(t, "shown", g.Up.Luck, map[int]helsinki.Luck{0: helsinki.Unlucky, 1000: helsinki.Lucky}[prize])
		won += prize / 1000
	}
	if won < 255 || won > 345 {
		t.Errorf("won %d of 1000 at three in ten", won)
	}
}

func TestAnEmptyDeckDealsFromTheFallback(t *testing.T) {
	box := shipped(t)
	same(t, "the fallback's faults", len(box.Fallback.CheckFallback()), 0)
	box.Deck = helsinki.Deck{}
	g := playing(t, box, computers(6, game.Expert), 1)
	g.finish()
	spare := &box.Fallback
	fixed := map[helsinki.Kind]helsinki.Card{
		helsinki.Graduation: spare.Graduation, helsinki.WeddingStop: spare.Wedding, helsinki.FamilyStop: spare.Family, helsinki.End: spare.Retirement,
	}
	for _, drew := range only[helsinki.Drew](g.log) {
		if card, is := fixed[drew.Kind]; is {
			same(t, "card", drew.Title, card.Title)
		}
	}
	same(t, "distinct cards", distinct(titles(g.log)), len(spare.Events))
	for _, title := range titles(g.log) {
		same(t, title, slices.ContainsFunc(spare.Events, func(c helsinki.Card) bool { return c.Title == title }), true)
	}
	for _, life := range g.Lives {
		same(t, "has a fallback career", life.Career != nil && slices.Contains(spare.Careers, *life.Career), true)
	}
}
