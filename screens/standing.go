package screens

import (
	"firstlight/game"
	"firstlight/widgets"
)

// Standing is how the player has fared in a game.
type Standing struct {
	Record game.Record
	// Today is the seed of Tonight's round.
	Today game.Seed
	// Waiting begins with the round that Continue takes up.
	Waiting []Waiting
	// Unsaved is set while rounds are not reaching the disk.
	Unsaved bool
	// Edited is set if the next round would be on edited rules.
	Edited bool
}

// Waiting is a suspended round.
type Waiting struct {
	ID     uint32
	Choice game.Choice
	Note   string
	Played game.Steps
	Edited bool
}

// describe puts a result into a phrase, and says if it was made with Pace options.
func (c Cards) describe(g Game, phrase Phrase, result game.Result) string {
	words := g.Describe(result)
	if words == "" {
		return ""
	}
	if result.Assisted {
		words = c.Words().Records.Assisted.Fill(Blanks{"result": words})
	}
	return phrase.Fill(Blanks{"result": words})
}

// best is empty if the variant has never been finished.
func (c Cards) best(g Game, record game.Record, variant game.Variant) string {
	if result, played := record.Best[variant]; played {
		return c.describe(g, c.Words().Records.Best, result)
	}
	return ""
}

// tonight is empty if Tonight's round has not been finished.
func (c Cards) tonight(g Game, s Standing) string {
	if result, played := s.Record.Nights[s.Today]; played {
		return c.describe(g, c.Words().Records.Tonight, result)
	}
	return ""
}

// verdict is what an end card says of the round against the record.
func (c Cards) verdict(s Sitting) []widgets.Block {
	words, style := &c.Words().Records, c.Style()
	if s.Edited {
		return []widgets.Block{widgets.NewLabel(style.Plain(17, style.Quiet), words.Edited)}
	}
	if s.Result.Unranked {
		return []widgets.Block{widgets.NewLabel(style.Plain(17, style.Quiet), words.Unranked)}
	}
	text, colour := c.best(s.Game, s.Standing.Record, s.Choice.Variant), style.Quiet
	// A first loss is no best to boast of, except where every round ends in one.
	if old, played := s.Before.Best[s.Choice.Variant]; s.Result.Beats(old) && (played || s.Result.Won || s.Choice.Variant != game.Standard && s.Choice.Variant != s.Game.About().Introduction) {
		text, colour = c.describe(s.Game, words.NewBest, s.Result), style.Gold
	}
	if s.Choice.Tonight {
		text = Join(". ", text, c.tonight(s.Game, s.Standing))
	}
	chips := []widgets.Chip{widgets.NewLabel(style.Plain(17, colour), text)}

	// The marks of this round, and then one to try for.
	marks, offered := s.Game.About().Marks.All(), false
	for i, name := range marks {
		if s.Marks[i] {
			chips = append(chips, widgets.NewLabel(style.Plain(17, style.Gold), widgets.Star+" "+name))
		}
	}
	for i, name := range marks {
		if !s.Standing.Record.Marks[i] && !s.Marks[i] && !offered {
			chips, offered = append(chips, widgets.NewLabel(style.Plain(17, style.Quiet), widgets.NoStar+" "+c.Words().Records.ToEarn.Fill(Blanks{"mark": name}))), true
		}
	}
	return []widgets.Block{widgets.NewFlow(18, chips...)}
}
