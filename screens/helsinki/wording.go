package helsinki

import (
	"cmp"
	"strconv"
	"strings"

	rules "firstlight/game/helsinki"
	"firstlight/screens"
)

// euros writes an amount as €12,000 or −€500.
func euros(amount int) string {
	if amount < 0 {
		return "−" + euros(-amount)
	}
	digits := strconv.Itoa(amount)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return "€" + digits
}

func number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func hearts(joy int) string { return number(joy) + "\u00a0♥" }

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
func unsigned(amount int) string {
	if amount <= 0 {
		return ""
	}
	return euros(amount)
}

func gains(money, joy int) string {
	return screens.Join(", ", change(money, euros), change(joy, hearts))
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
		gamble = w.Odds.Fill(screens.Blanks{"odds": strconv.Itoa(o.Odds), "amount": gains(o.Prize, o.Glory)})
	}
	switch {
	case o.Career != nil:
		return screens.Join(", ", v.wages(o.Career, 0), v.about(w.Fee, unsigned(o.Career.Fee)))
	case o.Home != nil:
		return v.about(w.Price, euros(o.Home.Price)) + ". " + v.housing(o.Home)
	}
	now := screens.Join(", ", gains(o.Money, o.Joy),
		v.about(w.To, unsigned(o.Gift)), v.about(w.From, unsigned(-o.Gift)), v.about(w.For, change(o.Shared, hearts)), gamble)
	if later := gains(o.Income, o.Delight); later != "" {
		return screens.Join(". ", v.about(w.Now, now), v.about(w.Upkeep, later))
	}
	return cmp.Or(now, v.words.Cards.Nothing)
}

func (v *view) wages(job *rules.Career, years int) string {
	w := &v.words.Effects
	return screens.Join(", ", euros(job.Salary+job.Raise*years), v.about(w.Raise, unsigned(job.Raise)), v.about(w.Bonus, unsigned(job.Bonus)), change(job.Joy, hearts))
}

func (v *view) housing(home *rules.Home) string {
	w := &v.words.Effects
	return v.about(w.Upkeep, screens.Join(", ", gains(-home.Upkeep, home.Joy), v.about(w.Room, change(home.Room, hearts)), v.about(w.Growth, change(home.Growth, number))))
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
		return w.Keep.Fill(screens.Blanks{"home": life.Home.Name}), v.about(v.words.Effects.Worth, euros(life.HomeValue)) + ". " + v.housing(life.Home)
	case r.Up.Kind == rules.HomeStop:
		return w.Rent, v.about(v.words.Effects.Upkeep, euros(-r.Tuning.Rent))
	}
	return v.withOther(option.Label), v.numbers(option)
}

// route says what one way from the fork costs, by counting its tiles.
func (v *view) route(branch int) (label, detail string) {
	r, w := v.round, &v.words.Cards
	tiles := r.Board.Route(r.Life().At, branch)
	fees := r.Board.Count(tiles, rules.Study) * r.Tuning.Tuition
	blanks := screens.Blanks{"tiles": strconv.Itoa(len(tiles)), "paydays": strconv.Itoa(r.Board.Count(tiles, rules.Payday)), "fees": euros(fees)}
	if label, detail = w.Work, w.Route.Fill(blanks); fees > 0 {
		detail = w.Fees.Fill(blanks)
	}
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
		return w.Home, w.HomeNote.Fill(screens.Blanks{"interest": strconv.Itoa(r.Tuning.Interest)})
	default:
		return up.Card.Title, v.withOther(up.Card.Text)
	}
}

// purse is a player's money or loan, and happiness.
func (v *view) purse(life *rules.Life) string {
	money := euros(life.Cash)
	if life.Loan > 0 {
		money = v.about(v.words.HUD.Loan, euros(life.Loan))
	}
	return money + ", " + hearts(life.Joy)
}
