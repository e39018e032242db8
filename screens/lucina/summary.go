package lucina

import (
	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets"
)

func (l *lucina) describeResult(result game.Result) string {
	switch words := &l.words.Results; {
	case !result.Won:
		return words.Lost.Count("count", result.Score).String()
	case result.Score == 0:
		return string(words.Late)
	default:
		return words.Won.Fill(screens.Blanks{"time": screens.Minutes(game.Steps(result.Score))})
	}
}

func (v *view) tierBlanks() screens.Blanks {
	return screens.Blanks{"tier": screens.Number(v.round.Tier()), "tiers": screens.Number(rules.Tiers)}
}

func (v *view) Summary() screens.Summary {
	r, names := v.round, &v.words.Figures
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(v.tierBlanks())}
	}
	figures := []widgets.Figure{
		{Value: v.ctx.Words.Units.Share(r.Lit, rules.Tiers), Name: names.Tiers},
		{Value: screens.Number(r.Hints), Name: names.Hints, Earned: r.Won() && r.Hints == 0},
		{Value: screens.Number(r.Undos), Name: names.Undos, Earned: r.Won() && r.Undos == 0},
	}
	if r.Won() {
		figures[0] = widgets.Figure{Value: screens.Minutes(game.Steps(r.Result().Score)), Name: names.Spare}
		return screens.Summary{Title: v.words.Won.Title, Note: string(v.words.Won.Note), Figures: figures}
	}
	goOn := screens.Noted{Name: v.words.GoOn.Name, Note: v.words.GoOn.Note.Fill(v.tierBlanks())}
	return screens.Summary{Title: v.words.Lost.Title, Note: string(v.words.Lost.Note), Figures: figures, GoOn: goOn}
}

// message is what the HUD has to tell the player now, if anything.
func (v *view) message() string {
	r, hints := v.round, &v.words.Hints
	switch {
	case v.raised() > 0:
		return v.words.HUD.Fixed.Fill(v.tierBlanks())
	case v.covered():
		return ""
	case v.complaint != "":
		return v.complaint
	case r.Hint.Advice == rules.GoBack && r.Hint.Undos == 1:
		return hints.UndoOne
	case r.Hint.Advice == rules.GoBack:
		return hints.Undo.Count("count", r.Hint.Undos).String()
	case r.ExposuresLeft() == 0:
		return v.words.Refusals[rules.Spent]
	case r.Hint.Advice == rules.Solvable:
		return hints.Solvable
	case r.Hint.Advice == rules.TurnThis && r.Hint.Setting == r.Setting && r.Ring == r.Hint.Piece:
		return hints.Turn
	case r.Hint.Gives.Total() > 0 && r.Hint.Gives == r.Pilot().Gives:
		return hints.Shutter
	case r.Hint.Gives.Total() > 0:
		return hints.Plates
	case r.Authored:
		return v.words.Teaching[r.Tier()-1]
	}
	return ""
}
