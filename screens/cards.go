package screens

import (
	"cmp"
	"slices"

	"firstlight/game"
	"firstlight/widgets"
)

// Throwing away more play than this asks first.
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
	Choice Choice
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

func (c Cards) title(s Sitting) Page {
	words, about, standing := c.Words(), s.Game.About(), s.Standing
	page := Page{ID: "title", Kicker: c.kicker(words.Name), Title: about.Name, Note: about.Tagline, Grand: true, Body: c.Notice(s.Notice), Back: c.Shelve}
	offer := func(id, label, detail string, choice Choice) {
		page.Lines = append(page.Lines, c.discarding(standing.Waiting.Played, id, label, detail, func() { c.Begin(choice) }))
	}

	if standing.Edited {
		page.Body = append(page.Body, c.Notice(words.Records.WillNotCount)...)
	}
	if waiting := standing.Waiting; waiting.Exists {
		if waiting.Edited {
			waiting.Note = Join(". ", waiting.Note, words.Records.OnEdited)
		}
		page.Lines = append(page.Lines, widgets.NewLine(c.Style(), "continue", words.Lines.Continue, waiting.Note, c.Continue))
	}
	usual := about.Usual(standing.Record)
	offer("begin", about.Begin, c.best(s.Game, standing.Record, usual.Variant), usual)
	offer("tonight", words.Lines.Tonight, cmp.Or(c.tonight(s.Game, standing), words.Records.Same), Choice{game.Standard, true})
	for _, variant := range about.Variants {
		if standing.Record.Marks[0] {
			offer(string(variant.ID), variant.Name, cmp.Or(c.best(s.Game, standing.Record, variant.ID), variant.Note), Choice{Variant: variant.ID})
		}
	}
	page.Lines = append(page.Lines, c.howToLine(s.Game), c.optionsLine(), c.line("games", words.Lines.Games, c.Shelve))
	return page
}

func (c Cards) pause(s Sitting) Page {
	words, resume := c.Words(), c.asking(game.Resume)
	return Page{
		ID: "pause", Title: words.Cards.Paused, Note: s.View.Summary().Note, Back: resume, Unpause: resume,
		Lines: []*widgets.Line{
			c.line("resume", words.Lines.Resume, resume),
			c.discarding(s.Played, "restart", words.Lines.Restart, "", c.asking(game.Restart)),
			c.howToLine(s.Game), c.optionsLine(),
			widgets.NewLine(c.Style(), "leave", words.Lines.Leave, words.Lines.Kept, c.asking(game.ToTitle)),
		},
	}
}

// discarding returns a line that throws a round away, after asking if there is much to lose.
func (c Cards) discarding(played game.Steps, id, label, detail string, choose func()) *widgets.Line {
	if played <= worthAsking {
		return widgets.NewLine(c.Style(), id, label, detail, choose)
	}
	return widgets.NewLine(c.Style(), id, label, detail, c.opening(func() Page {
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
		page.Lines[0] = c.discarding(s.Played, "again", words.Lines.Again, "", again)
		page.Restart = page.Lines[0].Choose
		page.Lines = slices.Insert(page.Lines, 0, widgets.NewLine(c.Style(), "go_on", goOn.Name, goOn.Note, c.asking(game.GoOn)))
	}
	if s.Choice.Tonight {
		page.Kicker = c.kicker(words.Lines.Tonight)
	}
	return page
}
