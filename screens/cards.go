package screens

import (
	"slices"

	"firstlight/game"
	"firstlight/widgets"
)

// Starting again after more play than this asks first.
const worthAsking = 2 * 60 * game.StepsPerSecond

// Situation is an open game as its cards see it.
type Situation struct {
	Game     *Game
	View     *View
	Progress Progress
	// Notice, if any, stands on the title card.
	Notice string
	// Covered is set if a cover has taken the place of the world.
	Covered bool

	// The rest is of the round in play.
	Phase  game.Phase
	Choice game.Choice
	// Played is the time that the player has put into it.
	Played game.Steps
	Edited bool
	// Before is the record as it stood when it began.
	Before game.Record
	Result game.Result
	Marks  game.Marks
}

// ForPhase returns the card that a phase calls for, if it calls for one.
func (c Cards) ForPhase(s Situation) (Page, bool) {
	if id := s.View.CardID(); id != "" {
		page := s.View.Card(c)
		page.ID = id
		return page, true
	}
	switch s.Phase.Mode {
	case game.AtTitle:
		return c.title(s), true
	case game.OnPause:
		return c.pause(s), true
	case game.Over:
		return c.end(s), true
	case game.Staging, game.Playing:
	}
	return Page{}, false
}

func (c Cards) pause(s Situation) Page {
	words := &c.Words.Lines
	resume := c.Asks(game.Resume)
	restart := c.Asks(game.Restart)
	if s.Played > worthAsking {
		restart = c.Opens(askBeforeRestarting(words.Restart, s.Played))
	}
	kept := words.Kept
	if s.Progress.Unsaved {
		kept = words.NotSaved
	}
	return Page{
		ID: "pause", Title: c.Words.Cards.Paused, Note: s.View.Summary().Note,
		Back: resume, Unpause: resume,
		Lines: slices.Concat(
			[]*widgets.Line{
				c.Line("resume", words.Resume, "", resume).WithIcon(playIcon),
				c.Line("restart", words.Restart, "", restart).WithIcon(againIcon),
			},
			c.helpLines(s.Game),
			[]*widgets.Line{c.Line("leave", words.Leave, kept, c.Asks(game.ToTitle)).WithIcon(quitIcon)},
		),
	}
}

// helpLines are How to play, if the game has lessons, and Options.
func (c Cards) helpLines(g *Game) []*widgets.Line {
	if g.Lessons == nil {
		return []*widgets.Line{c.optionsLine()}
	}
	return []*widgets.Line{c.howToLine(g), c.optionsLine()}
}

func (c Cards) gamesLine() *widgets.Line {
	return c.Line("games", c.Words.Lines.Games, "", c.Does(OpenGame{})).WithIcon(gamesIcon)
}

func askBeforeRestarting(label string, played game.Steps) MakePage {
	return func(c Cards) Page {
		return Page{
			ID: "confirm", Title: c.Words.Cards.Discard, Note: c.timePlayed(played), Back: c.Closes(),
			Lines: []*widgets.Line{
				c.Line("keep", c.Words.Lines.Keep, "", c.Closes()).WithIcon(backIcon),
				c.Line("discard", label, "", c.Asks(game.Restart)).WithIcon(againIcon),
			},
		}
	}
}

func (c Cards) timePlayed(played game.Steps) string {
	return c.Words.Cards.Played.Fill(Blanks{"time": Minutes(played)})
}
