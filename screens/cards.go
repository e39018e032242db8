package screens

import (
	"slices"

	"firstlight/game"
	"firstlight/widgets"
)

// Starting again after more play than this asks first.
const worthAsking = 2 * 60 * game.StepsPerSecond

// Sitting is a game as its cards see it.
type Sitting struct {
	Game     Game
	View     View
	Phase    game.Phase
	Standing Standing
	// Notice, if any, stands on the title card.
	Notice string

	// These are of the round in play. Played is the time that the player has put into it,
	// and Before the record as it stood when it began.
	Choice game.Choice
	Played game.Steps
	Edited bool
	Before game.Record
	Result game.Result
	Marks  game.Marks
}

// ForPhase returns the card that a phase calls for, if it calls for one.
func (c Cards) ForPhase(s Sitting) (Page, bool) {
	if view, has := s.View.(Carded); has && view.CardID() != "" {
		page := view.Card(c)
		page.ID = view.CardID()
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

func (c Cards) pause(s Sitting) Page {
	words, resume := c.Words(), c.asking(game.Resume)
	kept := words.Lines.Kept
	if s.Standing.Unsaved {
		kept = words.Lines.NotSaved
	}
	return Page{
		ID: "pause", Title: words.Cards.Paused, Note: s.View.Summary().Note, Back: resume, Unpause: resume,
		Lines: []*widgets.Line{
			c.line("resume", words.Lines.Resume, resume),
			c.restartLine("restart", words.Lines.Restart, s.Played, s.Played > worthAsking),
			c.howToLine(s.Game), c.optionsLine(),
			widgets.NewLine(c.Style(), "leave", words.Lines.Leave, kept, c.asking(game.ToTitle)),
		},
	}
}

// restartLine returns a line that throws the round in play away, at once or after asking.
func (c Cards) restartLine(id, label string, played game.Steps, asks bool) *widgets.Line {
	choose := c.asking(game.Restart)
	if !asks {
		return c.line(id, label, choose)
	}
	return c.line(id, label, c.opening(func() Page {
		words := c.Words()
		return Page{
			ID: "confirm", Title: words.Cards.Discard, Note: words.Cards.Played.Fill(Blanks{"time": Minutes(played)}), Back: c.Close,
			Lines: []*widgets.Line{c.line("keep", words.Lines.Keep, c.Close), c.line("discard", label, choose)},
		}
	}))
}

func (c Cards) end(s Sitting) Page {
	words, summary, again := c.Words(), s.View.Summary(), c.asking(game.Restart)
	page := Page{
		ID: s.Phase.Name, Title: summary.Title, Note: summary.Note, Back: c.asking(game.ToTitle), Restart: again, Guarded: true,
		Body:      slices.Concat([]widgets.Block{widgets.NewFigures(c.Style(), summary.Figures)}, summary.Body, c.verdict(s)),
		ReadFirst: len(summary.Body) > 0, Plain: len(summary.Body) > 0,
		Lines: []*widgets.Line{c.line("again", words.Lines.Again, again), c.line("games", words.Lines.Games, c.Shelve)},
	}
	if s.Result.Won && s.Choice.Variant == s.Game.About().Introduction {
		page.Lines[0] = widgets.NewLine(c.Style(), "again", words.Lines.Again, words.Lines.Anew, again)
	}
	if goOn := summary.GoOn; goOn.Name != "" {
		// The round is not over yet, so Again would throw it away.
		page.Lines[0] = c.restartLine("again", words.Lines.Again, s.Played, true)
		page.Restart = page.Lines[0].Choose
		page.Lines = slices.Insert(page.Lines, 0, widgets.NewLine(c.Style(), "go_on", goOn.Name, goOn.Note, c.asking(game.GoOn)))
	}
	if s.Choice.Tonight {
		page.Kicker = c.kicker(words.Lines.Tonight)
	}
	return page
}
