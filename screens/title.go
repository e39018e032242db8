package screens

import (
	"cmp"
	"slices"
	"strconv"

	"firstlight/game"
	"firstlight/widgets"
)

func (c Cards) title(s Sitting) Page {
	words, about, standing := c.Words(), s.Game.About(), s.Standing
	page := Page{ID: "title", Kicker: c.kicker(words.Name), Title: about.Name, Note: about.Tagline, Grand: true, Body: c.Notice(s.Notice), Back: c.Shelve}
	if standing.Edited {
		page.Body = append(page.Body, c.Notice(words.Records.WillNotCount)...)
	}
	if len(standing.Waiting) > 0 {
		page.Lines = append(page.Lines, c.continueLine("continue", standing.Waiting[0]))
	}

	offer := func(id, label, detail string, choice game.Choice) {
		// Continue shows only one of the rounds that wait.
		if slices.ContainsFunc(standing.Waiting[min(1, len(standing.Waiting)):], playedAs(choice)) {
			detail = words.Records.Waiting
		}
		page.Lines = append(page.Lines, widgets.NewLine(c.Style(), id, label, detail, func() { c.begin(label, choice, nil) }))
	}
	usual := about.Usual(standing.Record)
	offer("begin", about.Begin, c.best(s.Game, standing.Record, usual.Variant), usual)
	offer("tonight", words.Lines.Tonight, cmp.Or(c.tonight(s.Game, standing), words.Records.Same), game.Choice{Variant: game.Standard, Tonight: true})
	for _, variant := range about.Variants {
		choice := game.Choice{Variant: variant.ID}
		if standing.Record.Marks[0] || choice != usual && slices.ContainsFunc(standing.Waiting, playedAs(choice)) {
			offer(string(variant.ID), variant.Name, cmp.Or(c.best(s.Game, standing.Record, variant.ID), variant.Note), choice)
		}
	}
	page.Lines = append(page.Lines, c.howToLine(s.Game), c.optionsLine(), c.line("games", words.Lines.Games, c.Shelve))
	return page
}

func playedAs(choice game.Choice) func(Waiting) bool {
	return func(w Waiting) bool { return w.Choice == choice }
}

func (c Cards) continueLine(id string, waiting Waiting) *widgets.Line {
	note := waiting.Note
	if waiting.Edited {
		note = Join(". ", note, c.Words().Records.OnEdited)
	}
	return widgets.NewLine(c.Style(), id, c.Words().Lines.Continue, note, func() { c.Continue(waiting) })
}

// begin asks first if a round is waiting, even one that another running copy has only just saved.
func (c Cards) begin(label string, choice game.Choice, givenUp []Waiting) {
	if c.Begin(choice, givenUp) {
		return
	}
	if givenUp != nil {
		c.Close()
	}
	waiting := slices.DeleteFunc(c.Waiting(), func(w Waiting) bool { return w.Choice != choice })
	c.Open(func() Page {
		words := c.Words()
		page := Page{ID: "confirm", Title: words.Records.Waiting, Note: words.Cards.Played.Fill(Blanks{"time": Minutes(waiting[0].Played)})}
		for i, round := range waiting {
			page.Lines = append(page.Lines, c.continueLine("continue_"+strconv.Itoa(i+1), round))
		}
		page.Lines = append(page.Lines, widgets.NewLine(c.Style(), "discard", label, words.Lines.GiveUp, func() { c.begin(label, choice, waiting) }))
		return c.Overlay(page)
	})
}
