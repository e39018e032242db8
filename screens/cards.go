package screens

import (
	"firstlight/game"
	"firstlight/widgets"
)

// Throwing away more play than this asks first.
const worthAsking = 2 * 60 * game.StepsPerSecond

// Sitting is a game as its cards see it.
type Sitting struct {
	Game  Game
	View  View
	Phase game.Phase
	// Played is the time that the player has put into the round.
	Played game.Steps
	// Notice, if any, stands on the title card.
	Notice string
}

// ForPhase returns the card that a phase calls for, if it calls for one.
func (c Cards) ForPhase(s Sitting) (Page, bool) {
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

func (c Cards) title(s Sitting) Page {
	words, about := c.Words(), s.Game.About()
	return Page{
		ID: "title", Kicker: c.kicker(words.Name), Title: about.Name, Note: about.Tagline, Grand: true,
		Body: c.notice(s.Notice), Back: c.Shelve,
		Lines: []*widgets.Line{
			c.line("begin", about.Begin, c.asking(game.Start)),
			c.howToLine(s.Game), c.optionsLine(),
			c.line("games", words.Lines.Games, c.Shelve),
		},
	}
}

func (c Cards) pause(s Sitting) Page {
	words, resume := c.Words(), c.asking(game.Resume)
	return Page{
		ID: "pause", Title: words.Cards.Paused, Note: s.View.Summary().Note, Back: resume, Unpause: resume,
		Lines: []*widgets.Line{
			c.line("resume", words.Lines.Resume, resume),
			c.discarding(s, "restart", words.Lines.Restart, game.Restart),
			c.howToLine(s.Game), c.optionsLine(),
			c.discarding(s, "leave", words.Lines.Leave, game.ToTitle),
		},
	}
}

// discarding returns a line that ends the round, after asking if there is much to lose.
func (c Cards) discarding(s Sitting, id, label string, request game.Request) *widgets.Line {
	if s.Played <= worthAsking {
		return c.line(id, label, c.asking(request))
	}
	return c.line(id, label, c.opening(func() Page {
		words := c.Words()
		return Page{
			ID: "confirm", Title: words.Cards.Discard, Note: words.Cards.Played.Fill(Blanks{"time": Minutes(s.Played)}), Back: c.Close,
			Lines: []*widgets.Line{c.line("keep", words.Lines.Keep, c.Close), c.line(id, label, c.asking(request))},
		}
	}))
}

func (c Cards) end(s Sitting) Page {
	words, summary, again := c.Words(), s.View.Summary(), c.asking(game.Restart)
	return Page{
		ID: s.Phase.Name, Title: summary.Title, Note: summary.Note, Back: c.asking(game.ToTitle), Restart: again, Guarded: true,
		Body:  []widgets.Block{widgets.NewFigures(c.Style(), summary.Figures)},
		Lines: []*widgets.Line{c.line("again", words.Lines.Again, again), c.line("games", words.Lines.Games, c.Shelve)},
	}
}
