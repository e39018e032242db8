package input

import (
	"slices"
	"strings"

	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// Legend is everything that decides the hints at a card's foot.
type Legend struct {
	// sized tells a legend from none, which a new card has.
	sized  bool
	family Family
	// While a button is being captured, none does what a hint would say.
	scanning, capturing                   bool
	oneRow, grid, adjustable, overflowing bool
	backs, pauses, restarts               bool
}

// LegendOf sizes up a card.
func LegendOf(page *screens.Page, card *widgets.Card, family Family, scanning bool) Legend {
	return Legend{
		sized:       true,
		family:      family,
		scanning:    scanning,
		capturing:   page.Capture != nil,
		oneRow:      card.Rows() == 1,
		grid:        card.Rows() < len(card.Lines()),
		adjustable:  card.Adjustable(),
		overflowing: card.Overflows(),
		backs:       page.Back != nil,
		pauses:      page.BackPauses,
		restarts:    page.Restart != nil,
	}
}

// Hints puts a legend into words.
func (n *Names) Hints(l Legend) (hints []widgets.Hint) {
	if l.scanning {
		return n.switchHints(l)
	}
	if l.capturing {
		return nil
	}
	add := func(wanted bool, meaning string, actions ...game.Action) {
		var labels []string
		for _, action := range actions {
			labels = append(labels, n.Label(n.maps.Card.First(action, l.family.device())))
		}
		if wanted && !slices.Contains(labels, "") {
			hints = append(hints, widgets.Hint{Button: strings.Join(labels, " "), Meaning: meaning})
		}
	}
	words := &n.words.Legend
	if l.family == ThumbFamily {
		add(true, words.Touch)
		add(l.overflowing, words.Drag)
		return hints
	}
	moves := l.directions()
	// A phone's keyboard has no arrows.
	if n.maps.Card.First(moves[0], l.family.device()) == (Button{}) {
		moves = []game.Action{Next}
	}
	add(!l.oneRow || l.grid, words.Move, moves...)
	add(l.adjustable, words.Change, MenuLeft, MenuRight)
	add(true, words.Choose, Confirm)
	add(l.restarts, words.Again, Restart)
	add(l.backs && !l.restarts && !l.pauses, words.Back, Back)
	add(l.pauses, words.Pause, Back)
	add(l.overflowing, words.Scroll, ScrollUp, ScrollDown)
	return hints
}

// directions are those that move the ring.
func (l Legend) directions() []game.Action {
	switch {
	case l.adjustable || !l.grid:
		return []game.Action{MenuUp, MenuDown}
	case l.oneRow:
		return []game.Action{MenuLeft, MenuRight}
	}
	return []game.Action{MenuUp, MenuDown, MenuLeft, MenuRight}
}

func (n *Names) switchHints(l Legend) []widgets.Hint {
	words, names := &n.words.Legend, &n.words.Switch
	hints := []widgets.Hint{{Button: names.Name, Meaning: words.Choose}}
	switch {
	case l.pauses:
		return append(hints, widgets.Hint{Button: names.Hold, Meaning: words.Pause})
	case l.backs:
		return append(hints, widgets.Hint{Button: names.Hold, Meaning: words.Back})
	}
	return hints
}
