package screens

import (
	"slices"

	"firstlight/game"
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

// toEarn names the next mark to try for, if any is left.
func (c Cards) toEarn(g *Game, marks game.Marks) string {
	if next := slices.Index(marks[:], false); next >= 0 {
		return c.Words.Records.ToEarn.Fill(Blanks{"mark": g.Marks.All()[next]})
	}
	return ""
}
