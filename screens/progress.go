package screens

import (
	"firstlight/game"
	"firstlight/widgets"
)

// Progress is how the player has fared in a game.
type Progress struct {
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
	// ID and Revision name one save of it.
	ID       uint32
	Revision int
	Choice   game.Choice
	Note     string
	Played   game.Steps
	Edited   bool
}

// describe puts a result into a phrase, and says if it was made with Pace options.
func (c Cards) describe(g *Game, phrase Phrase, result game.Result) string {
	words := g.Describe(result)
	if words == "" {
		return ""
	}
	if result.Assisted {
		words = c.Words.Records.Assisted.Fill(Blanks{"result": words})
	}
	return phrase.Fill(Blanks{"result": words})
}

// best is empty if the variant has never been finished.
func (c Cards) best(g *Game, record game.Record, variant game.Variant) string {
	if result, played := record.Best[variant]; played {
		return c.describe(g, c.Words.Records.Best, result)
	}
	return ""
}

// tonight is empty if Tonight's round has not been finished.
func (c Cards) tonight(g *Game, progress Progress) string {
	if result, played := progress.Record.Nights[progress.Today]; played {
		return c.describe(g, c.Words.Records.Tonight, result)
	}
	return ""
}

// verdict is what an end card says of the round against the record.
func (c Cards) verdict(s Situation) []widgets.Block {
	words := &c.Words.Records
	switch {
	case s.Edited:
		return []widgets.Block{c.smallPrint(words.Edited)}
	case s.Result.Unranked:
		return []widgets.Block{c.smallPrint(words.Unranked)}
	}
	text := c.best(s.Game, s.Progress.Record, s.Choice.Variant)
	colour := c.Style.Quiet
	if s.isNewBest() {
		text = c.describe(s.Game, words.NewBest, s.Result)
		colour = c.Style.Gold
	}
	if s.Choice.Tonight {
		text = Join(". ", text, c.tonight(s.Game, s.Progress))
	}
	chips := []widgets.Chip{widgets.NewLabel(c.Style.Plain(17, colour), text)}
	return []widgets.Block{widgets.NewFlow(18, append(chips, c.marks(s)...)...)}
}

// isNewBest does not count a first loss, except in a way of playing where every round ends in one.
func (s Situation) isNewBest() bool {
	old, played := s.Before.Best[s.Choice.Variant]
	endless := s.Choice.Variant != game.Standard && s.Choice.Variant != s.Game.Introduction
	return s.Result.Beats(old) && (played || s.Result.Won || endless)
}

// marks are those of this round, and then one to try for.
func (c Cards) marks(s Situation) (chips []widgets.Chip) {
	names := s.Game.Marks.All()
	for i, name := range names {
		if s.Marks[i] {
			chips = append(chips, widgets.NewLabel(c.Style.Plain(17, c.Style.Gold), widgets.Star+" "+name))
		}
	}
	for i, earned := range s.Progress.Record.Marks.With(s.Marks) {
		if !earned {
			return append(chips, c.smallPrint(widgets.NoStar+" "+c.Words.Records.ToEarn.Fill(Blanks{"mark": names[i]})))
		}
	}
	return chips
}
