package helsinki

import (
	"cmp"

	rules "firstlight/game/helsinki"
	"firstlight/screens"
)

// euros writes an amount as €12,000 or −€500.
func (h *helsinki) euros(amount int) string {
	if amount < 0 {
		return h.words.Units.Owed.Count("amount", -amount).String()
	}
	return h.words.Units.Euros.Count("amount", amount).String()
}

func (h *helsinki) hearts(joy int) string { return h.words.Units.Hearts.Count("count", joy).String() }

// change writes a gain or a loss with its sign, and nothing for none.
func change(amount int, write func(int) string) string {
	switch {
	case amount > 0:
		return "+" + write(amount)
	case amount < 0:
		return write(amount)
	}
	return ""
}

// unsigned writes an amount that is only a size, and nothing for none.
func (v *view) unsigned(amount int) string {
	if amount <= 0 {
		return ""
	}
	return v.euros(amount)
}

func (v *view) gains(money, joy int) string {
	return screens.Join(", ", change(money, v.euros), change(joy, v.hearts))
}

// about puts an amount into a phrase. With no amount there is nothing to say.
func (v *view) about(p phrase, amount string) string {
	if amount == "" {
		return ""
	}
	return p.Fill(screens.Blanks{"amount": amount, "other": v.round.Seats[v.round.Up.Other].Name})
}

// withOther names the other player in a card's own words.
func (v *view) withOther(text string) string {
	return phrase(text).Fill(screens.Blanks{"other": v.round.Seats[v.round.Up.Other].Name})
}

// numbers puts all that an option does into words.
func (v *view) numbers(o rules.Option) string {
	w := &v.words.Effects
	var gamble string
	if o.Odds > 0 {
		gamble = w.Odds.Fill(screens.Blanks{"odds": screens.Number(o.Odds), "amount": v.gains(o.Prize, o.Glory)})
	}
	switch {
	case o.Career != nil:
		return screens.Join(", ", v.wages(o.Career, 0), v.about(w.Fee, v.unsigned(o.Career.Fee)))
	case o.Home != nil:
		return v.about(w.Price, v.euros(o.Home.Price)) + ". " + v.housing(o.Home)
	}
	now := screens.Join(", ", v.gains(o.Money, o.Joy),
		v.about(w.To, v.unsigned(o.Gift)), v.about(w.From, v.unsigned(-o.Gift)), v.about(w.For, change(o.Shared, v.hearts)), gamble)
	if later := v.gains(o.Income, o.Delight); later != "" {
		return screens.Join(". ", v.about(w.Now, now), v.about(w.Upkeep, later))
	}
	return cmp.Or(now, v.words.Cards.Nothing)
}

func (v *view) wages(job *rules.Career, years int) string {
	w := &v.words.Effects
	return screens.Join(", ", v.euros(job.Salary+job.Raise*years), v.about(w.Raise, v.unsigned(job.Raise)), v.about(w.Bonus, v.unsigned(job.Bonus)), change(job.Joy, v.hearts))
}

func (v *view) housing(home *rules.Home) string {
	w := &v.words.Effects
	return v.about(w.Upkeep, screens.Join(", ", v.gains(-home.Upkeep, home.Joy), v.about(w.Room, change(home.Room, v.hearts)), v.about(w.Growth, change(home.Growth, screens.Number))))
}

// answer is the label and the numbers of one of the options that are up.
func (v *view) answer(index int) (label, detail string) {
	r, w := v.round, &v.words.Cards
	option, life := r.Up.Card.Options[index], r.Life()
	switch {
	case r.Up.Kind == rules.Fork:
		return v.route(index)
	case option.Career != nil:
		return option.Career.Name, v.numbers(option)
	case option.Home != nil:
		return option.Home.Name, v.numbers(option)
	case r.Up.Kind == rules.CareerStop && life.Career != nil:
		return w.Stay.Fill(screens.Blanks{"job": life.Career.Name}), v.wages(life.Career, life.Years)
	case r.Up.Kind == rules.HomeStop && life.Home != nil:
		return w.Keep.Fill(screens.Blanks{"home": life.Home.Name}), v.about(v.words.Effects.Worth, v.euros(life.HomeValue)) + ". " + v.housing(life.Home)
	case r.Up.Kind == rules.HomeStop:
		return w.Rent, v.about(v.words.Effects.Upkeep, v.euros(-r.Tuning.Rent))
	}
	return v.withOther(option.Label), v.numbers(option)
}

// route says what one way from the fork costs, by counting its tiles.
func (v *view) route(branch int) (label, detail string) {
	r, w := v.round, &v.words.Cards
	tiles := r.Board.Route(r.Life().At, branch)
	fees := r.Board.Count(tiles, rules.Study) * r.Tuning.Tuition
	route := w.Route
	if fees > 0 {
		route = w.Fees
	}
	label = w.Work
	detail = route.Count("tiles", len(tiles)).Count("paydays", r.Board.Count(tiles, rules.Payday)).Fill(screens.Blanks{"fees": v.euros(fees)})
	if r.Board.Count(tiles, rules.Graduation) > 0 {
		label, detail = w.Study, detail+". "+w.Degree
	}
	return label, detail
}

// heading is the title and the text of the card that is up.
func (v *view) heading() (title, text string) {
	r, w := v.round, &v.words.Cards
	switch up := &r.Up; {
	case up.Kind == rules.Fork:
		return up.Card.Title, w.Fork
	case up.Kind == rules.CareerStop && r.Life().Degree && !r.Life().DegreeCareer:
		return w.Career, w.Graduate
	case up.Kind == rules.CareerStop:
		return w.Career, w.CareerNote
	case up.Kind == rules.HomeStop:
		return w.Home, w.HomeNote.Count("interest", r.Tuning.Interest).String()
	default:
		return up.Card.Title, v.withOther(up.Card.Text)
	}
}

// purse is a player's money or loan, and happiness.
func (v *view) purse(life *rules.Life) string {
	money := v.euros(life.Cash)
	if life.Loan > 0 {
		money = v.about(v.words.HUD.Loan, v.euros(life.Loan))
	}
	return money + ", " + v.hearts(life.Joy)
}
