package helsinki

import (
	"slices"
	"strconv"
	"strings"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
)

// CardID names the card that should be up. A computer's cards are told in the log instead.
func (v *view) CardID() string {
	switch r := v.round; {
	case r.Phase == rules.Setup:
		return r.Phase.Name
	case v.playersUp && r.Phase.Mode == game.Playing:
		return "players"
	case (r.Phase == rules.Reading || r.Phase == rules.Choosing) && !r.ComputersTurn():
		return r.Phase.Name
	}
	return ""
}

// Card makes it.
func (v *view) Card(c screens.Cards) screens.Page {
	switch v.CardID() {
	case rules.Setup.Name:
		return v.setupCard(c)
	case "players":
		return v.playersCard(c)
	}
	r, style, pause := v.round, c.Style, c.Asks(game.Pause)
	kicker := v.words.Cards.Where.Fill(screens.Blanks{"name": r.Seats[r.Current].Name, "place": r.Tile(r.Current).Name})
	page := screens.Page{Kicker: kicker, Plain: true, Back: pause, Unpause: pause, BackPauses: true}
	page.Title, page.Note = v.heading()

	if r.Phase == rules.Reading {
		page.Body = []widgets.Block{widgets.NewLabel(style.Plain(24, style.Gold), v.outcome())}
		page.Lines = []*widgets.Line{widgets.NewLine(style, "on", v.words.Cards.On, v.purse(r.Life()), v.pressing(game.Press{Action: rules.Confirm}))}
		return page
	}
	// A second press of Resume must not answer it.
	page.Guarded = true
	life := r.Life()
	paydays := r.Board.Count(r.Board.Ahead(life.At, 0), rules.Payday)
	if r.Up.Kind != rules.Fork {
		page.Body = []widgets.Block{widgets.NewLabel(style.Plain(17, style.Text), v.words.Cards.Purse.Count("paydays", paydays).Fill(screens.Blanks{"money": v.purse(life)}))}
	}
	for i := range r.Up.Card.Options {
		label, detail := v.answer(i)
		page.Lines = append(page.Lines, widgets.NewLine(style, "option_"+strconv.Itoa(i+1), label, detail, v.pressing(game.Press{Action: rules.Choose, Target: i})))
	}
	page.Ring = page.Lines[r.Up.Focus].ID
	page.OnRing = func(index int) { v.out.Push(screens.Press{Press: game.Press{Action: rules.Focus, Target: index}}) }
	return page
}

func (v *view) pressing(press game.Press) func() {
	return func() { v.out.Push(screens.Press{Press: press}) }
}

// litRoute is the way from the fork that has the focus.
func (v *view) litRoute() []int {
	if r := v.round; r.Phase == rules.Choosing && r.Up.Kind == rules.Fork && !r.ComputersTurn() {
		return v.routes[r.Up.Focus]
	}
	return nil
}

// playersCard has everyone's state, leads to the log, and hands seats to the computer and back.
func (v *view) playersCard(c screens.Cards) screens.Page {
	r, style, shut := v.round, c.Style, func() { v.playersUp = false }
	page := screens.Page{
		Title: v.words.HUD.Players, Note: v.words.Cards.Handing, Plain: true, Back: shut, StopsClock: true,
		Lines: []*widgets.Line{widgets.NewLine(style, "back", v.words.Cards.Back, "", shut)},
	}
	if len(v.log) > 0 {
		page.Lines = append(page.Lines, widgets.NewLine(style, "log", v.words.Cards.Happened, "", c.Opens(v.logCard(c))))
	}
	standings := r.Ranking()
	slices.SortFunc(standings, func(a, b rules.Standing) int { return a.Player - b.Player })
	for player, seat := range r.Seats {
		life := &r.Lives[player]
		facts := []string{v.playedBy(seat), v.purse(life), r.Tile(player).Name}
		if life.Career != nil {
			facts = append(facts, v.words.Cards.Job.Fill(screens.Blanks{"job": life.Career.Name, "pay": v.wages(life.Career, life.Years)}))
		}
		if life.Home != nil {
			facts = append(facts, v.words.Cards.Owns.Fill(screens.Blanks{"home": life.Home.Name, "value": v.euros(life.HomeValue)}))
		}
		page.Lines = append(page.Lines, widgets.NewLine(style, "seat_"+strconv.Itoa(player+1), v.standing(v.words.Cards.Standing, standings[player]), screens.Join(". ", facts...), v.handing(player)))
	}
	return page
}

// logCard has the newest line first.
func (v *view) logCard(c screens.Cards) screens.MakePage {
	lines := slices.Clone(v.log)
	slices.Reverse(lines)
	read := c.Reader("log", v.words.Cards.Happened, strings.Join(lines, "\n"))
	return func(c screens.Cards) screens.Page {
		page := read(c)
		page.StopsClock = true
		return page
	}
}

// handing passes a seat to the next of a person and the computer's skills.
func (v *view) handing(player int) func() {
	order := append([]game.Skill{""}, rules.Skills...)
	next := order[(slices.Index(order, v.round.Seats[player].Computer)+1)%len(order)]
	return v.pressing(game.Press{Action: rules.SetSeat, Target: player, Text: string(next)})
}

func (v *view) playedBy(seat rules.Seat) string {
	w := &v.words.Setup
	return map[game.Skill]string{"": w.Person, game.Novice: w.Novice, game.Regular: w.Regular, game.Expert: w.Expert}[seat.Computer]
}
