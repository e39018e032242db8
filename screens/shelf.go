package screens

import (
	"cmp"

	"firstlight/game"
	"firstlight/widgets"
)

// Shelved is a game that works.
type Shelved struct {
	ID   string
	Game Game
}

// Shelf is the card that opens the app. leave answers Back, and may be nil.
func (c Cards) Shelf(games []Shelved, standingOf func(id string) Standing, notice string, leave func()) Page {
	words := c.Words()
	page := Page{ID: "shelf", Title: words.Name, Note: words.Tagline, Grand: true, Body: c.Notice(notice), Back: leave}
	for _, g := range games {
		about, standing := g.Game.About(), standingOf(g.ID)
		var waiting string
		if standing.Waiting.Exists {
			waiting = words.Records.Waiting
		}
		detail := cmp.Or(Join(". ", waiting, cmp.Or(c.best(g.Game, standing.Record, game.Standard), c.best(g.Game, standing.Record, about.Introduction)), c.tonight(g.Game, standing)), about.Tagline)
		page.Lines = append(page.Lines, widgets.NewTile(c.Style(), g.ID, about.Name, detail, standing.Record.Marks[:],
			c.picture(g.Game.Poster(c)), c.Room().Short, func() { c.Play(g.ID) }))
	}
	page.Lines = append(page.Lines, c.optionsLine())
	if !c.Phone() {
		page.Lines = append(page.Lines, c.line("quit", words.Lines.Quit, c.Quit))
	}
	return page
}
