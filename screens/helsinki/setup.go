package helsinki

import (
	"slices"
	"strconv"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
)

// A life takes a person about this many minutes with the reading, and a computer about this many.
const personMinutes, computerMinutes = 7, 2

func (v *view) setupCard(c screens.Cards) screens.Page {
	r, w, style := v.round, &v.words.Setup, c.Style
	minutes := 1
	for _, seat := range r.Seats {
		if minutes += computerMinutes; seat.Computer == "" {
			minutes += personMinutes - computerMinutes
		}
	}
	leave := c.Asks(game.ToTitle)
	page := screens.Page{
		Title: w.Title, Note: w.Note.Fill(screens.Blanks{"rate": v.euros(r.Tuning.Rate)}), Plain: true, Back: leave,
		Lines: []*widgets.Line{
			widgets.NewLine(style, "start", w.Start, w.Length.Count("minutes", minutes).String(), c.Asks(game.Start)),
			widgets.NewStepper(style, "count", w.Count, screens.Number(len(r.Seats)), widgets.Scale{Least: 1, Most: rules.MostSeats, Step: 1}, len(r.Seats),
				func(count int) { v.out.Push(screens.Press{Press: game.Press{Action: rules.SetCount, Target: count}}) }),
		},
	}
	for player, seat := range r.Seats {
		page.Lines = append(page.Lines, widgets.NewLine(style, "seat_"+strconv.Itoa(player+1), seat.Name, v.playedBy(seat),
			c.Opens(func(c screens.Cards) screens.Page { return v.seatCard(c, player) })))
	}
	// Empty seats are listed too, so that the card holds still under a pointer as the count changes.
	for player := len(r.Seats); player < rules.MostSeats; player++ {
		page.Lines = append(page.Lines, widgets.NewLine(style, "seat_"+strconv.Itoa(player+1), "+", w.Empty,
			v.pressing(game.Press{Action: rules.SetCount, Target: len(r.Seats) + 1})))
	}
	page.Lines = append(page.Lines, widgets.NewLine(style, "back", c.Words.Lines.Back, "", leave))
	return page
}

func (v *view) seatCard(c screens.Cards, player int) screens.Page {
	r, w, style := v.round, &v.words.Setup, c.Style
	// The count may have come down in the same frame as this card was opened.
	player = min(player, len(r.Seats)-1)
	seat := r.Seats[player]
	return c.Overlay(screens.Page{
		ID: "seat", Title: seat.Name, Plain: true,
		Lines: []*widgets.Line{
			widgets.NewLine(style, "played_by", w.PlayedBy, v.playedBy(seat), v.handing(player)),
			widgets.NewLine(style, "another", w.Another, "",
				v.pressing(game.Press{Action: rules.SetName, Target: player, Text: r.FreeName(slices.Index(r.Names, seat.Name) + 1)})),
			widgets.NewLine(style, "type", w.Type, "", func() { c.Out.Push(screens.OpenCard{Page: v.nameCard(player)}) }),
		},
	})
}

func (v *view) nameCard(player int) screens.MakePage {
	var typed string
	return func(c screens.Cards) screens.Page {
		done := func() {
			c.Out.Push(screens.Press{Press: game.Press{Action: rules.SetName, Target: player, Text: typed}})
			c.Out.Push(screens.CloseCard{})
		}
		w := &v.words.Setup
		return screens.Page{
			ID: "name", Title: w.Type, Note: w.Typing.Count("count", rules.MostInName).String(), Plain: true, Back: c.Closes(),
			Lines: []*widgets.Line{
				widgets.NewEntryLine(c.Style, "name", w.Type, &typed, rules.MostInName, done),
				c.Line("done", c.Words.Lines.Done, "", done),
				c.Line("cancel", c.Words.Lines.Cancel, "", c.Closes()),
			},
		}
	}
}
