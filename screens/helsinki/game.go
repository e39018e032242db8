// Package helsinki shows Helsinki Life: the map, the board on it, the cards and the life stories.
package helsinki

import (
	"errors"
	"log/slog"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
)

// These actions move only the view, and the rules ignore them.
const (
	overview game.Action = "overview"
	players  game.Action = "players"
)

type helsinki struct {
	box     rules.Box
	words   words
	colours colours
	// seats are those of the last game, which the next one starts from.
	seats []rules.Seat
}

// fallbackDeck is checked more strictly than the deck that it stands in for.
type fallbackDeck struct{ rules.Deck }

func (d *fallbackDeck) Check() game.Faults { return d.CheckFallback() }

// Load reads Helsinki Life's content.
func Load(content screens.Content) (screens.Game, error) {
	h := &helsinki{}
	return screens.Declare(content, h.read, h.declare)
}

func (h *helsinki) read(content screens.Content) error {
	var box rules.Box
	var fallback fallbackDeck
	if err := content.Load("helsinki/deck.toml", &box.Deck); err != nil {
		slog.Error("the fallback deck will deal", "cause", err)
		box.Deck = rules.Deck{}
	}
	err := errors.Join(
		screens.Kit("helsinki", &box.Tuning, &h.words, &h.colours)(content),
		content.Load("helsinki/board.toml", &box.Board),
		content.Load("helsinki/fallback.toml", &fallback),
	)
	box.Fallback, box.Names = fallback.Deck, h.words.Names
	h.box = box
	return err
}

func (h *helsinki) declare() screens.Game {
	return screens.Game{
		GameWords:  h.words.GameWords,
		Controls:   h.controls(),
		Deal:       h.deal,
		Save:       rules.SaveFormat,
		Describe:   h.describeResult,
		Show:       screens.Showing(h.show),
		Lessons:    h.lessons,
		Music:      &music,
		Rehearsals: h.rehearsals(),
		Feats:      []game.Feat{rules.WonWithDegree, rules.WonWithoutDegree},
	}
}

func (h *helsinki) controls() []screens.Control {
	w := &h.words
	control := func(action game.Action, name string, keys screens.Keys, pad ...screens.PadButton) screens.Control {
		return screens.Control{Action: action, Name: name, Keys: keys, Pad: pad, Repeats: action == rules.Next || action == rules.Previous}
	}
	return []screens.Control{
		control(rules.Act, w.Controls.Act, screens.Keys{fyne.KeySpace, fyne.KeyReturn}, screens.PadSouth),
		control(rules.Next, w.Controls.Next, screens.Keys{fyne.KeyRight, fyne.KeyDown}, screens.PadRight, screens.PadDown, screens.StickRight, screens.StickDown),
		control(rules.Previous, w.Controls.Previous, screens.Keys{fyne.KeyLeft, fyne.KeyUp}, screens.PadLeft, screens.PadUp, screens.StickLeft, screens.StickUp),
		control(overview, w.Controls.Overview, screens.Keys{fyne.KeyM}, screens.PadNorth),
		control(players, w.Controls.Players, screens.Keys{fyne.KeyL}, screens.PadWest),
	}
}

func (h *helsinki) deal(seed game.Seed) game.Round {
	if h.seats == nil {
		h.seats = []rules.Seat{{Name: h.box.Names[0]}, {Name: h.box.Names[1], Computer: game.Regular}}
	}
	return rules.New(h.box, h.seats, seed)
}

// describeResult has no words for a game that no person finished, which older records may hold.
func (h *helsinki) describeResult(result game.Result) string {
	if !result.Won {
		return ""
	}
	return h.words.Result.Fill(screens.Blanks{"total": h.euros(result.Score)})
}
