package screens

import (
	"cmp"
	"slices"

	"firstlight/game"
	"firstlight/widgets"
)

// Shelved is a game on the shelf.
type Shelved struct {
	ID       string
	Game     *Game
	Progress Progress
}

// Shelf is the card that opens the app.
func (c Cards) Shelf(games []Shelved, notice string) Page {
	words := c.Words
	page := Page{ID: "shelf", Title: words.Name, Note: words.Tagline, Grand: true, Body: c.Notice(notice), OffersSwitch: true}
	if c.System.Offer != "" {
		page.Body = append(page.Body, c.smallPrint(c.System.Offer))
	}
	shape := widgets.RowTile
	switch room := c.Room(); {
	case room.Broad && c.Style.TextScale == 1 && len(games) > 2:
		shape = widgets.TallTile
		page.Gallery = len(games)
	case room.Short:
		shape = widgets.ShortTile
	case room.Cramped:
		shape = widgets.NarrowTile
	}
	for _, g := range games {
		page.Lines = append(page.Lines, c.tile(g, shape))
	}
	page.Lines = append(page.Lines, c.optionsLine())

	if c.System.BackLeaves {
		page.Back = c.Does(Quit{})
	}
	if !c.System.HasWindow {
		return page
	}
	var warning string
	if slices.ContainsFunc(games, func(g Shelved) bool { return g.Progress.Unsaved }) {
		warning = words.Lines.QuitLoses
	}
	page.Lines = append(page.Lines, c.Line("quit", words.Lines.Quit, warning, c.Does(Quit{})))
	return page
}

func (c Cards) tile(g Shelved, shape widgets.TileShape) *widgets.Line {
	record := g.Progress.Record
	var waiting string
	if len(g.Progress.Waiting) > 0 {
		waiting = c.Words.Records.Waiting
	}
	best := cmp.Or(c.best(g.Game, record, game.Standard), c.best(g.Game, record, g.Game.Introduction))
	detail := cmp.Or(Join(". ", waiting, best, c.tonight(g.Game, g.Progress)), g.Game.Tagline)

	poster := plainPoster
	if g.Game.Poster != nil {
		poster = g.Game.Poster
	}
	picture := c.picture(poster(c.Posed()))
	marks := c.marksInWords(record.Marks)
	return widgets.NewTile(c.Style, g.ID, g.Game.Name, detail, marks, record.Marks[:], picture, shape, c.Does(OpenGame{g.ID}))
}

func (c Cards) marksInWords(marks game.Marks) string {
	earned := slices.DeleteFunc(marks[:], func(earned bool) bool { return !earned })
	return c.Words.Speech.Marks.Count("count", len(earned)).String()
}
