package screens

import (
	"strings"

	"firstlight/game"
	"firstlight/widgets"
)

// Page is a card as data.
type Page struct {
	// ID names the card in the trace.
	ID                  string
	Kicker, Title, Note string
	// Grand titles are a game's name.
	Grand bool
	Body  []widgets.Block
	Lines []*widgets.Line
	// Back and Restart answer those buttons, and Unpause the pause button. Each may be nil.
	Back, Restart, Unpause func()
	// Guarded cards ignore input at first, so that a late press cannot dismiss them.
	Guarded bool
}

// Head returns the blocks above the lines.
func (p *Page) Head(style *widgets.Style, cramped bool) []widgets.Block {
	size := float32(46)
	switch {
	case cramped && p.Grand:
		size = 44
	case cramped:
		size = 34
	case p.Grand:
		size = 64
	}
	return append([]widgets.Block{widgets.NewHeading(style, p.Kicker, p.Title, p.Note, size)}, p.Body...)
}

// Desk is what cards may ask of the shell.
type Desk interface {
	Style() *widgets.Style
	Words() *Words
	// Ask sends a request to the rules. Cards never set a phase themselves.
	Ask(game.Request)
	Quit()
}

// Cards makes the pages that every game shares.
type Cards struct{ Desk }

// ForPhase returns the card that a phase calls for, if it calls for one.
// The notice, if any, stands on the title card.
func (c Cards) ForPhase(phase game.Phase, about About, view View, notice string) (Page, bool) {
	switch phase.Mode {
	case game.AtTitle:
		return c.title(about, notice), true
	case game.OnPause:
		return c.pause(view.Summary()), true
	case game.Over:
		return c.end(phase, view.Summary()), true
	case game.Staging, game.Playing:
	}
	return Page{}, false
}

func (c Cards) title(about About, notice string) Page {
	words, style := c.Words(), c.Style()
	page := Page{
		ID: "title", Kicker: strings.ToUpper(words.Name), Title: about.Name, Note: about.Tagline, Grand: true,
		Lines: []*widgets.Line{
			c.line("begin", about.Begin, c.asking(game.Start)),
			c.line("quit", words.Lines.Quit, c.Quit),
		},
	}
	if notice != "" {
		page.Body = []widgets.Block{widgets.NewLabel(style.Plain(18, style.Warm), notice)}
	}
	return page
}

func (c Cards) pause(summary Summary) Page {
	words, resume := c.Words(), c.asking(game.Resume)
	return Page{
		ID: "pause", Title: words.Cards.Paused, Note: summary.Note, Back: resume, Unpause: resume,
		Lines: []*widgets.Line{
			c.line("resume", words.Lines.Resume, resume),
			c.line("restart", words.Lines.Restart, c.asking(game.Restart)),
			c.line("leave", words.Lines.Leave, c.asking(game.ToTitle)),
		},
	}
}

func (c Cards) end(phase game.Phase, summary Summary) Page {
	words, again, leave := c.Words(), c.asking(game.Restart), c.asking(game.ToTitle)
	return Page{
		ID: phase.Name, Title: summary.Title, Note: summary.Note, Back: leave, Restart: again, Guarded: true,
		Body:  []widgets.Block{widgets.NewFigures(c.Style(), summary.Figures)},
		Lines: []*widgets.Line{c.line("again", words.Lines.Again, again), c.line("leave", words.Lines.Leave, leave)},
	}
}

func (c Cards) line(id, label string, choose func()) *widgets.Line {
	return widgets.NewLine(c.Style(), id, label, "", choose)
}

func (c Cards) asking(request game.Request) func() { return func() { c.Ask(request) } }
