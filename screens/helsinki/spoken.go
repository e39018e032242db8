package helsinki

import (
	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
)

// describe says whose turn it is, and how they stand.
func (v *view) describe() string {
	r := v.round
	blanks := screens.Blanks{"name": r.Seats[r.Current].Name, "place": r.Tile(r.Current).Name, "money": v.purse(r.Life()), "button": v.ctx.Prompts[rules.Act]}
	if r.ComputersTurn() || r.Phase != rules.Turn {
		return v.words.Spoken.Standing.Fill(blanks)
	}
	return v.words.Spoken.Turn.Fill(blanks)
}

// narrate speaks a person's turn as it comes, and each tile that they look at.
func (h *hud) narrate() {
	switch now, before := h.shown.Now, h.shown.Before; {
	case now.ring != before.ring && now.ring != noTile:
		h.view.out.Push(screens.Tell{Text: h.explain(now.ring)})
	case now.refused && !before.refused:
		h.view.out.Push(screens.Tell{Text: h.view.words.HUD.Slowly})
	case now.waiting && !now.carded && (!before.waiting || before.carded || now.current != before.current):
		h.view.out.Push(screens.Tell{Text: h.view.describe()})
	}
}

func (v *view) narrate(event game.Event) string {
	if e, is := event.(rules.MoveEnd); is {
		return v.words.Spoken.Lands.Fill(screens.Blanks{"name": v.round.Seats[e.Player].Name, "place": v.round.Tile(e.Player).Name})
	}
	return ""
}
