package lucina

import (
	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
)

// narrate says what an event has changed.
func (v *view) narrate(event game.Event) string {
	switch e := event.(type) {
	case rules.LevelStarted:
		return v.describe()
	case rules.RingMoved, rules.Turned:
		return screens.Sentences(v.pieceWords(v.round.Ring), v.plateWords())
	case rules.PlateFixed:
		return v.words.Spoken.Fixed.Fill(screens.Blanks{"place": placeWords(e.Cell)})
	case rules.Exposed, rules.Undone:
		if v.round.Task == rules.Working {
			return screens.Sentences(v.exposuresLeft(), v.plateWords(), v.advice())
		}
	case rules.Hint:
		return screens.Sentences(v.message(), v.hintedWords())
	case rules.DoseWarning, rules.Refused, rules.Stuck, rules.TierFixed:
		return v.message()
	}
	return ""
}

// describe reads out the whole table, and the ways to work it.
func (v *view) describe() string {
	r, w := v.round, &v.words.Spoken
	if r.Task == rules.Raising {
		return v.message()
	}
	blanks := v.tierBlanks()
	for _, control := range v.controls() {
		blanks[string(control.Action)] = v.ctx.Prompts[control.Action]
	}
	parts := []string{w.Table.Count("columns", r.Level.Width).Count("rows", r.Level.Height).Fill(blanks), v.message(), v.exposuresLeft()}
	for i, piece := range r.Level.Pieces {
		if piece.Kind != rules.Plate {
			parts = append(parts, v.pieceWords(i))
		}
	}
	return screens.Sentences(append(parts, w.Keys.Fill(blanks), w.Ring.Fill(screens.Blanks{"piece": v.pieceWords(r.Ring)}), v.plateWords())...)
}

// placeWords names a cell as a spreadsheet would.
func placeWords(cell rules.Cell) string { return string(rune('A'+cell.X)) + screens.Number(cell.Y+1) }

func (v *view) pieceWords(i int) string {
	level, w := &v.round.Level, &v.words.Spoken
	piece := level.Pieces[i]
	blanks := screens.Blanks{
		"place": placeWords(piece.At), "way": [...]string{w.Up, w.Right, w.Down, w.Left}[level.Shines],
		"lean": [...]string{w.Rising, w.Falling}[piece.LeanIn(v.round.Setting)],
	}
	words := map[rules.Kind]phrase{rules.Lamp: w.Lamp, rules.Mirror: w.Mirror, rules.Splitter: w.Splitter, rules.Post: w.Post}[piece.Kind].Fill(blanks)
	if partner := level.Partner(i); partner >= 0 {
		return w.With.Fill(screens.Blanks{"piece": words, "mount": w.Geared.Fill(screens.Blanks{"place": placeWords(level.Pieces[partner].At)})})
	}
	if piece.Rusted() {
		return w.With.Fill(screens.Blanks{"piece": words, "mount": w.Rusted})
	}
	return words
}

// eachPlate joins what is said of each plate that is not yet fixed.
func (v *view) eachPlate(say func(plate int, place string) string) string {
	var parts []string
	level := &v.round.Level
	for i, piece := range level.Pieces {
		if piece.Kind == rules.Plate && v.round.Needs[level.PlateOf(i)] > 0 {
			parts = append(parts, say(level.PlateOf(i), placeWords(piece.At)))
		}
	}
	return screens.Sentences(parts...)
}

func (v *view) plateWords() string {
	w, gives := &v.words.Spoken, v.round.Pilot().Gives
	return v.eachPlate(func(plate int, place string) string {
		need, words := v.round.Needs[plate], w.Plate
		if gives[plate] > need {
			words = w.Over
		} else if gives[plate] == need {
			words = w.Exact
		}
		return words.Fill(screens.Blanks{"place": place, "need": screens.Number(int(need)), "dose": screens.Number(int(gives[plate]))})
	})
}

func (v *view) hintedWords() string {
	hint := v.round.Hint
	if hint.Advice == rules.TurnThis {
		return v.pieceWords(hint.Piece)
	}
	return v.eachPlate(func(plate int, place string) string {
		if hint.Advice != rules.LightThese || hint.Gives[plate] == 0 {
			return ""
		}
		return v.words.Spoken.Give.Fill(screens.Blanks{"place": place, "dose": screens.Number(int(hint.Gives[plate]))})
	})
}

// advice is the message, unless that is only the level's lesson again.
func (v *view) advice() string {
	if message := v.message(); message != v.words.Teaching[v.round.Tier()-1] {
		return message
	}
	return ""
}
