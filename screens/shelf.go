package screens

import (
	"cmp"
	"slices"
	"strconv"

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
	if offer := c.Offer(); offer != "" {
		page.Body = append(page.Body, widgets.NewLabel(c.Style().Plain(17, c.Style().Quiet), offer))
	}
	shape := widgets.RowTile
	switch room := c.Room(); {
	case room.Broad && c.Style().TextScale == 1 && len(games) > 2:
		shape, page.Gallery = widgets.TallTile, len(games)
	case room.Short:
		shape = widgets.ShortTile
	case room.Cramped:
		shape = widgets.NarrowTile
	}
	var quitting string
	for _, g := range games {
		about, standing := g.Game.About(), standingOf(g.ID)
		var waiting string
		if standing.Unsaved {
			quitting = words.Lines.QuitLoses
		}
		if len(standing.Waiting) > 0 {
			waiting = words.Records.Waiting
		}
		detail := cmp.Or(Join(". ", waiting, cmp.Or(c.best(g.Game, standing.Record, game.Standard), c.best(g.Game, standing.Record, about.Introduction)), c.tonight(g.Game, standing)), about.Tagline)
		page.Lines = append(page.Lines, widgets.NewTile(c.Style(), g.ID, about.Name, detail, c.marksInWords(standing.Record.Marks), standing.Record.Marks[:],
			c.picture(g.Game.Poster(c)), shape, func() { c.Play(g.ID) }))
	}
	page.Lines = append(page.Lines, c.optionsLine())
	if !c.Phone() {
		page.Lines = append(page.Lines, widgets.NewLine(c.Style(), "quit", words.Lines.Quit, quitting, c.Quit))
	}
	return page
}

func (c Cards) marksInWords(marks game.Marks) string {
	earned := slices.DeleteFunc(marks[:], func(earned bool) bool { return !earned })
	return c.Words().Speech.Marks.Fill(Blanks{"count": strconv.Itoa(len(earned))})
}
