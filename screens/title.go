package screens

import (
	"cmp"
	"slices"
	"strconv"

	"firstlight/game"
	"firstlight/widgets"
)

func (c Cards) title(s Situation) Page {
	page := Page{
		ID: "title", Kicker: c.kicker(c.Words.Name), Title: s.Game.Name, Note: s.Game.Tagline,
		Body: c.Notice(s.Notice), Back: c.Does(OpenGame{}), OffersSwitch: true,
	}
	if s.Progress.Edited {
		page.Body = append(page.Body, c.Notice(c.Words.Records.WillNotCount)...)
	}
	if waiting := s.Progress.Waiting; len(waiting) > 0 {
		page.Lines = append(page.Lines, c.continueLine("continue", waiting[0]))
	}
	controls := append(c.helpLines(s.Game), c.gamesLine())
	page.Lines = slices.Concat(page.Lines, c.waysToPlay(s.Game, s.Progress), controls)
	page.Layout = titleLayout(len(controls), s.Covered)
	return page
}

func (c Cards) waysToPlay(g *Game, progress Progress) (lines []*widgets.Line) {
	// waitsUnseen reports whether a way has a round waiting besides the one that Continue shows.
	waitsUnseen := func(choice game.Choice) bool {
		others := progress.Waiting[min(1, len(progress.Waiting)):]
		return slices.ContainsFunc(others, func(w Waiting) bool { return w.Choice == choice })
	}
	offer := func(id string, icon widgets.Icon, label, detail string, choice game.Choice) {
		if waitsUnseen(choice) {
			detail = c.Words.Records.Waiting
		}
		lines = append(lines, c.Line(id, label, detail, c.Does(Begin{Choice: choice, Label: label})).WithIcon(icon))
	}

	record := progress.Record
	usual := g.Usual(record)
	offer("begin", playIcon, g.Begin, c.best(g, record, usual.Variant), usual)
	tonight := game.Choice{Variant: game.Standard, Tonight: true}
	offer("tonight", tonightIcon, c.Words.Lines.Tonight, cmp.Or(c.tonight(g, progress), c.Words.Records.Same), tonight)
	for _, variant := range g.Variants {
		choice := game.Choice{Variant: variant.ID}
		if record.Marks[0] || choice != usual && waitsUnseen(choice) {
			offer(string(variant.ID), endlessIcon, variant.Name, cmp.Or(c.best(g, record, variant.ID), variant.Note), choice)
		}
	}
	return lines
}

func (c Cards) continueLine(id string, waiting Waiting) *widgets.Line {
	note := waiting.Note
	if waiting.Edited {
		note = Join(". ", note, c.Words.Records.OnEdited)
	}
	return c.Line(id, c.Words.Lines.Continue, note, c.Does(Continue{waiting}))
}

// AskBeforeBeginning offers the rounds that wait in the way of a new one.
func AskBeforeBeginning(begin Begin, waiting []Waiting) MakePage {
	begin.GivenUp = waiting
	return func(c Cards) Page {
		page := Page{ID: "confirm", Title: c.Words.Records.Waiting, Note: c.timePlayed(waiting[0].Played)}
		for i, round := range waiting {
			page.Lines = append(page.Lines, c.continueLine("continue_"+strconv.Itoa(i+1), round))
		}
		page.Lines = append(page.Lines, c.Line("discard", begin.Label, c.Words.Lines.GiveUp, c.Does(begin)))
		return c.Overlay(page)
	}
}
