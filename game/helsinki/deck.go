package helsinki

import (
	"fmt"
	"slices"
	"strings"

	"firstlight/game"
)

// Effect is what a card or an option does. Money is whole euros.
type Effect struct {
	Money int `json:",omitempty"`
	Joy   int `json:",omitempty"`
	// Income and Delight are money and joy at every later payday.
	Income  int `json:",omitempty"`
	Delight int `json:",omitempty"`
	// Gift is money given to the other player, and Shared is joy that the other player gets.
	Gift   int `json:",omitempty"`
	Shared int `json:",omitempty"`
}

// Option is one answer to a choice.
type Option struct {
	Label string
	Effect
	// With a chance of Odds in 10, the option also wins Prize in money and Glory in joy.
	Odds     int  `json:",omitempty"`
	Prize    int  `json:",omitempty"`
	Glory    int  `json:",omitempty"`
	Marries  bool `json:",omitempty"`
	Children int  `json:",omitempty"`

	// The rules fill these in for the STOP tiles.
	Career *Career `json:",omitempty" toml:"-"`
	Home   *Home   `json:",omitempty" toml:"-"`
}

// Won returns the option with its gamble's winnings added.
func (o Option) Won() Option {
	o.Money, o.Joy = o.Money+o.Prize, o.Joy+o.Glory
	return o
}

// Need is what must be true of a player for a card to be dealt.
type Need string

var needs = map[Need]func(*Life) bool{
	"":        func(*Life) bool { return true },
	"student": func(l *Life) bool { return l.Studying },
	"degree":  func(l *Life) bool { return l.Degree },
	"job":     func(l *Life) bool { return l.Career != nil },
	"home":    func(l *Life) bool { return l.Home != nil },
	"renting": func(l *Life) bool { return l.Home == nil },
	"married": func(l *Life) bool { return l.Married },
	"single":  func(l *Life) bool { return !l.Married },
	"child":   func(l *Life) bool { return l.Children > 0 },
}

// Card is something that happens. With options it is a choice.
type Card struct {
	Title, Text string
	Needs       Need `json:",omitempty"`
	// Field limits the card to careers of that field.
	Field string `json:",omitempty"`
	Effect
	Options []Option `json:",omitempty"`
}

// Social reports whether the card involves another player.
func (c *Card) Social() bool { return c.socialKey() != "" }

// socialKey returns the key that involves another player, if one does.
func (c *Card) socialKey() string {
	social := func(o Option) bool { return strings.Contains(o.Label, "{other}") || o.Gift != 0 || o.Shared != 0 }
	switch {
	case strings.Contains(c.Text, "{other}"):
		return "text"
	case c.Gift != 0:
		return "gift"
	case c.Shared != 0:
		return "shared"
	case slices.ContainsFunc(c.Options, social):
		return "options"
	}
	return ""
}

// Career is a job. Each payday brings Salary, Raise for each payday already worked, Bonus for
// each pip of the last spin, and Joy.
type Career struct {
	Name, Story, Field        string
	Degree                    bool `json:",omitempty"`
	Salary, Raise, Bonus, Joy int
	// Fee is paid once, to start.
	Fee int
}

// Home is somewhere to own. Each payday it costs Upkeep, gains Growth percent, and brings Joy,
// and Room more joy to a family with children.
type Home struct {
	Name, Story                      string
	Price, Upkeep, Growth, Joy, Room int
}

// Deck is the content of helsinki/deck.toml.
type Deck struct {
	Events  []Card
	Careers []Career
	Homes   []Home
	// These are dealt by their tiles.
	Graduation, Wedding, Family, Retirement Card
}

const mostMoney, mostJoy, mostOptions = 1_000_000, 100, 4

// keyedCard is a card with the start of its keys, such as "wedding.".
type keyedCard struct {
	key  string
	card *Card
}

func (d *Deck) fixedCards() []keyedCard {
	return []keyedCard{{"graduation.", &d.Graduation}, {"wedding.", &d.Wedding}, {"family.", &d.Family}, {"retirement.", &d.Retirement}}
}

// Check implements [game.Checker]. A saved game's deck must pass it, so a new rule belongs in CheckEdits.
func (d *Deck) Check() (faults game.Faults) {
	for i := range d.Events {
		d.checkCard(&faults, fmt.Sprintf("events.%d.", i+1), &d.Events[i])
	}
	for _, fixed := range d.fixedCards() {
		d.checkCard(&faults, fixed.key, fixed.card)
		faults.Require(!fixed.card.Social(), fixed.key+fixed.card.socialKey(), "cannot involve another player: only an event can")
	}
	for i := range d.Careers {
		d.Careers[i].check(&faults, fmt.Sprintf("careers.%d.", i+1))
	}
	for i := range d.Homes {
		d.Homes[i].check(&faults, fmt.Sprintf("homes.%d.", i+1))
	}
	return faults
}

// CheckEdits implements [game.EditChecker]. A built-in event may be left with nobody to suit, as by new careers.
func (d *Deck) CheckEdits(own func(key string) bool) (faults game.Faults) {
	for _, fixed := range d.fixedCards() {
		const dealtToAll = "cannot be set here: this card's tile deals it to everyone"
		faults.Require(fixed.card.Needs == "", fixed.key+"needs", dealtToAll)
		faults.Require(fixed.card.Field == "", fixed.key+"field", dealtToAll)
		for i, option := range fixed.card.Options {
			faults.Require(option.Label != "", fmt.Sprintf("%soptions.%d", fixed.key, i+1), "has no label")
		}
	}
	fields := d.fields()
	unmet := d.unmetNeeds(fields)
	for i, card := range d.Events {
		key := fmt.Sprintf("events.%d", i+1)
		if !own(key) {
			continue
		}
		const never = "is %q, so the card is never dealt: %s"
		if card.Field != "" && !slices.Contains(fields, card.Field) {
			faults.Require(false, key+".field", fmt.Sprintf(never, card.Field, "the careers' fields are "+strings.Join(fields, ", ")))
		}
		faults.Require(unmet[card.Needs] == "", key+".needs", fmt.Sprintf(never, card.Needs, unmet[card.Needs]))
	}
	return faults
}

// fields lists those that the careers have.
func (d *Deck) fields() (fields []string) {
	for _, career := range d.Careers {
		fields = append(fields, career.Field)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// unmetNeeds returns each need that no card brings about, with the reason.
func (d *Deck) unmetNeeds(fields []string) map[Need]string {
	unmet := map[Need]string{
		"married": "no option that can come before it has marries = true",
		"child":   "no option that can come before it has children",
	}
	cards := slices.Concat([]Card{d.Graduation, d.Wedding, d.Family}, d.Events)
	// Meeting one need may let a card be dealt that meets the other.
	for range len(unmet) {
		for _, card := range cards {
			if unmet[card.Needs] != "" || card.Field != "" && !slices.Contains(fields, card.Field) {
				continue
			}
			for _, option := range card.Options {
				if option.Marries {
					delete(unmet, "married")
				}
				if option.Children > 0 {
					delete(unmet, "child")
				}
			}
		}
	}
	return unmet
}

func (c *Career) check(faults *game.Faults, key string) {
	game.Within(faults, key+"salary", c.Salary, 0, mostMoney)
	game.Within(faults, key+"raise", c.Raise, 0, mostMoney/10)
	game.Within(faults, key+"bonus", c.Bonus, 0, mostMoney/10)
	game.Within(faults, key+"fee", c.Fee, 0, mostMoney)
	game.Within(faults, key+"joy", c.Joy, -mostJoy, mostJoy)
}

func (h *Home) check(faults *game.Faults, key string) {
	game.Within(faults, key+"price", h.Price, 0, mostMoney)
	game.Within(faults, key+"upkeep", h.Upkeep, 0, mostMoney)
	game.Within(faults, key+"growth", h.Growth, -20, 20)
	game.Within(faults, key+"joy", h.Joy, -mostJoy, mostJoy)
	game.Within(faults, key+"room", h.Room, -mostJoy, mostJoy)
}

func (d *Deck) checkCard(faults *game.Faults, key string, c *Card) {
	faults.Require(needs[c.Needs] != nil, key+"needs", "must be student, degree, job, home, renting, married, single or child")
	faults.Require(len(c.Options) != 1 && len(c.Options) <= mostOptions, key+"options", "must be two to four, or left out")
	faults.Require(len(c.Options) == 0 || c.Effect == Effect{}, key+"options",
		"take the numbers, so the card itself must have none: set its own to 0, or write options = []")
	c.check(faults, key)
	for i, o := range c.Options {
		key := fmt.Sprintf("%soptions.%d.", key, i+1)
		o.check(faults, key)
		game.Within(faults, key+"odds", o.Odds, 0, WheelPips-1)
		game.Within(faults, key+"prize", o.Prize, -mostMoney, mostMoney)
		game.Within(faults, key+"glory", o.Glory, -mostJoy, mostJoy)
		game.Within(faults, key+"children", o.Children, 0, 4)
		faults.Require((o.Odds > 0) == (o.Prize != 0 || o.Glory != 0), key+"odds", "must come with a prize or glory, and they with it")
	}
}

func (e *Effect) check(faults *game.Faults, key string) {
	game.Within(faults, key+"money", e.Money, -mostMoney, mostMoney)
	game.Within(faults, key+"income", e.Income, -mostMoney/10, mostMoney/10)
	game.Within(faults, key+"gift", e.Gift, -mostMoney, mostMoney)
	game.Within(faults, key+"joy", e.Joy, -mostJoy, mostJoy)
	game.Within(faults, key+"delight", e.Delight, -mostJoy/10, mostJoy/10)
	game.Within(faults, key+"shared", e.Shared, -mostJoy, mostJoy)
}
