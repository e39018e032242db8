// Package screens is what players see: the layers of the window, the cards, and the seam that each
// game's own screens fit. The seam is [Game], [View] and [HUD] one way, and [Context] and [Commands] the other.
package screens

import (
	"slices"

	"firstlight/game"
	"firstlight/screens/sound"
)

// Game is all that the shell knows of a game. What follows Show may be left out.
type Game struct {
	GameWords
	Controls []Control
	// Deal returns a round at its title.
	Deal func(game.Seed) game.Round
	Save game.SaveFormat
	// Describe puts a result into a few words.
	Describe func(game.Result) string
	// Show makes the screens for a round that Deal or Save returned.
	Show func(game.Round, *Context, *Commands) View

	// Reload reads the content again in place, so that views follow at once. [Declare] sets it.
	Reload func(Content) (Game, error)
	// Lessons are the pages of How to play.
	Lessons func(*Context) []Lesson
	Music   *sound.Music
	// Variants are further ways to play, offered once the first mark is earned.
	Variants []Variant
	// Introduction is the variant that Begin plays until the first mark is earned.
	Introduction game.Variant
	// Feats together earn the third mark, in however many rounds.
	Feats []game.Feat
	// SlowToDeal is set for a game that proves each level. Deal may then be called ahead, on another goroutine.
	SlowToDeal bool
	// CountsIn is set for a game that is too quick to be resumed without a count.
	CountsIn bool
	// Rehearsals lists every beat of the game.
	Rehearsals []Rehearsal
}

// Variant is another way to play a game.
type Variant struct {
	ID         game.Variant
	Name, Note string
	Deal       func(game.Seed) game.Round
}

// Rehearsal is the way to a beat without playing up to it.
type Rehearsal struct {
	Beat string
	// Pose returns a round on the brink of the beat, and the input that tips it over.
	Pose func(game.Seed) (game.Round, game.Input)
}

// Usual is the way of playing that Begin starts for a player with a record.
func (g *Game) Usual(record game.Record) game.Choice {
	if g.Introduction != "" && !record.Marks[0] {
		return game.Choice{Variant: g.Introduction}
	}
	return game.Choice{Variant: game.Standard}
}

// DealVariant deals a round of any way to play.
func (g *Game) DealVariant(id game.Variant, seed game.Seed) game.Round {
	if i := slices.IndexFunc(g.Variants, func(v Variant) bool { return v.ID == id }); i >= 0 {
		return g.Variants[i].Deal(seed)
	}
	return g.Deal(seed)
}

// Rehearsal finds a beat by name.
func (g *Game) Rehearsal(beat string) (Rehearsal, bool) {
	if i := slices.IndexFunc(g.Rehearsals, func(r Rehearsal) bool { return r.Beat == beat }); i >= 0 {
		return g.Rehearsals[i], true
	}
	return Rehearsal{}, false
}
