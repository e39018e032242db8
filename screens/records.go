package screens

import (
	"maps"
	"slices"
	"time"

	"firstlight/game"
	"firstlight/widgets"
)

// The calendar ends with this week.
const calendarWeeks = 5

// SeedOfDay is that of a day's Tonight's round, such as 20270102.
func SeedOfDay(day time.Time) game.Seed {
	return game.Seed(day.Year()*10000 + int(day.Month())*100 + day.Day())
}

// nightsOf is the best of all games' Tonight's rounds, by day.
func nightsOf(games []Shelved) (all game.Record) {
	for _, g := range games {
		all = all.Merged(game.Record{Nights: g.Progress.Record.Nights})
	}
	return all
}

// streak counts the days in a row that have been played. Today does not break it until it is over.
func streak(nights map[game.Seed]game.Result, today time.Time) (days int) {
	for back := 0; ; back++ {
		if _, played := nights[SeedOfDay(today.AddDate(0, 0, -back))]; played {
			days++
		} else if back > 0 {
			return days
		}
	}
}

// tonightNote is the date, and any streak.
func (c Cards) tonightNote(games []Shelved) string {
	words, today := &c.Words.Calendar, c.System.Today
	note := words.Date.Count("day", today.Day()).Fill(Blanks{"month": words.Months[today.Month()-1]})
	if days := streak(nightsOf(games).Nights, today); days > 1 {
		return Join(" · ", note, words.Streak.Count("count", days).String())
	}
	return note
}

func tonightPage(games []Shelved) MakePage {
	return func(c Cards) Page {
		page := Page{ID: "tonight", Title: c.Words.Lines.Tonight, Note: c.tonightNote(games), Plain: true}
		for _, g := range games {
			detail := c.tonight(g.Game, g.Progress)
			if detail == "" {
				detail = c.Words.Calendar.Unplayed
			}
			page.Lines = append(page.Lines, c.Line(g.ID, g.Game.Name, detail, c.Does(OpenGame{ID: g.ID, Line: "tonight"})))
		}
		return c.Overlay(page)
	}
}

func recordsPage(games []Shelved) MakePage {
	return func(c Cards) Page {
		page := Page{ID: "records", Title: c.Words.Lines.Records}
		var earned int
		for _, g := range games {
			earned += countOf(g.Progress.Record.Marks)
			page.Lines = append(page.Lines, c.Line(g.ID, g.Game.Name, starsOf(g.Progress.Record.Marks), c.Opens(gameRecord(g))))
		}
		page.Note = c.Words.Records.InAll.Count("count", earned).Count("all", len(games)*len(game.Marks{})).String()
		calendar := c.Line("calendar", c.Words.Calendar.Name, c.tonightNote(games), c.Opens(calendarPage(games)))
		page.Lines = append(page.Lines, calendar.WithIcon(calendarIcon))
		return c.Overlay(page)
	}
}

func countOf(marks game.Marks) int {
	return len(slices.DeleteFunc(marks[:], func(earned bool) bool { return !earned }))
}

func starsOf(marks game.Marks) string {
	var stars []string
	for _, earned := range marks {
		stars = append(stars, map[bool]string{true: widgets.Star, false: widgets.NoStar}[earned])
	}
	return Join(" ", stars...)
}

// medals are fresh if they were not among those before.
func (c Cards) medals(g *Game, marks, before game.Marks) *widgets.Medals {
	var medals []widgets.Medal
	for i, name := range g.Marks.All() {
		medals = append(medals, widgets.Medal{Name: name, Earned: marks[i], Fresh: marks[i] && !before[i]})
	}
	return widgets.NewMedals(c.Style, medals, c.Words.Records.JustEarned)
}

func gameRecord(g Shelved) MakePage {
	return func(c Cards) Page {
		record := g.Progress.Record
		medals := c.medals(g.Game, record.Marks, record.Marks)
		if c.Room().Short {
			medals.Radius = 18
		}
		page := Page{ID: "record", Kicker: c.kicker(c.Words.Lines.Records), Title: g.Game.Name, Body: []widgets.Block{medals}}
		add := func(text string) {
			page.Body = append(page.Body, widgets.NewLabel(c.Style.Plain(17, c.Style.Text), text))
		}
		add(c.best(g.Game, record, game.Standard))
		for _, variant := range g.Game.Variants {
			if result, played := record.Best[variant.ID]; played {
				add(c.describe(g.Game, Phrase(c.Words.Records.Way.Fill(Blanks{"way": variant.Name})), result))
			}
		}
		if len(record.Nights) > 0 {
			add(c.Words.Records.Nights.Count("count", len(record.Nights)).String())
		}
		if len(record.Best) == 0 {
			add(c.Words.Records.None)
		}
		return c.Overlay(page)
	}
}

func calendarPage(games []Shelved) MakePage {
	return func(c Cards) Page {
		const week = 7
		words, today, nights := &c.Words.Calendar, c.System.Today, nightsOf(games).Nights
		// Weeks begin on Monday.
		sinceMonday := (int(today.Weekday()) + week - 1) % week
		var days []widgets.Day
		for back := (calendarWeeks-1)*week + sinceMonday; back >= 0; back-- {
			day := today.AddDate(0, 0, -back)
			result, played := nights[SeedOfDay(day)]
			days = append(days, widgets.Day{Number: Number(day.Day()), Played: played, Won: result.Won, Today: back == 0})
		}
		won := len(slices.DeleteFunc(slices.Collect(maps.Values(nights)), func(r game.Result) bool { return !r.Won }))
		tally := words.Tally.Count("played", len(nights)).Count("won", won).String()
		return book(c.Words.Cards.Page, func(c Cards, _ int) (Page, int) {
			body := []widgets.Block{widgets.NewCalendar(c.Style, words.Days, days), c.smallPrint(tally)}
			return Page{ID: "calendar", Title: words.Name, Note: c.tonightNote(games), Body: body}, 1
		})(c)
	}
}
