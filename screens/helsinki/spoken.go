package helsinki

import (
	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
)

// Describe implements [screens.Describer].
func (h *hud) Describe() string {
	v, r := h.view, h.view.round
	blanks := screens.Blanks{"name": r.Seats[r.Current].Name, "place": r.Tile(r.Current).Name, "money": v.purse(r.Life()), "button": v.host.Prompt(rules.Act)}
	if r.ComputersTurn() || r.Phase != rules.Turn {
		return v.words.Spoken.Standing.Fill(blanks)
	}
	return v.words.Spoken.Turn.Fill(blanks)
}

// narrate speaks a person's turn as it comes, and each tile that they look at.
func (h *hud) narrate(before reading) {
	switch now := h.shown; {
	case now.ring != before.ring && now.ring != noTile:
		h.view.host.Tell(h.explain(now.ring))
	case now.refused && !before.refused:
		h.view.host.Tell(h.view.words.HUD.Slowly)
	case now.waiting && !now.carded && (!before.waiting || before.carded || now.current != before.current):
		h.view.host.Tell(h.Describe())
	}
}

func (v *view) narrate(event game.Event) {
	if e, is := event.(rules.MoveEnd); is {
		v.host.Tell(v.words.Spoken.Lands.Fill(screens.Blanks{"name": v.round.Seats[e.Player].Name, "place": v.round.Tile(e.Player).Name}))
	}
}
