package helsinki

import (
	"slices"
	"strings"
	"unicode"

	"firstlight/game"
)

// The actions. Act reads the phase, and ends in the same calls as the cards' own actions do.
const (
	Act     game.Action = "act"
	Spin    game.Action = "spin"
	Confirm game.Action = "confirm"
	// Choose takes the option in Target, and Focus moves the choice's focus to it.
	Choose game.Action = "choose"
	Focus  game.Action = "focus"
	// Next and Previous move the choice's focus by one, or on the setup card the count.
	Next     game.Action = "next"
	Previous game.Action = "previous"

	OpenSetup game.Action = "setup"
	// SetCount has the count in Target. SetName and SetSeat have the seat there, and in Text
	// its name, or the computer's skill or nothing for a person.
	SetCount game.Action = "count"
	SetName  game.Action = "name"
	SetSeat  game.Action = "seat"
	ToTitle  game.Action = "title"
)

// The limits of the table.
const (
	MostSeats  = 6
	MostInName = 20
)

// A press this soon after another is part of the same mashing, and starts or answers nothing.
const mashing = game.StepsPerSecond / 2

// Seat is a place at the table.
type Seat struct {
	Name string
	// Computer is empty for a person.
	Computer game.Skill
}

// Skills are those that a computer seat can have.
var Skills = []game.Skill{game.Novice, game.Regular, game.Expert}

func (r *Round) press(press game.Press) {
	switch press.Action {
	case Act:
		r.act()
	case Spin:
		r.byHand(Turn, r.Tuning.Turn, r.spin)
	case Confirm:
		r.byHand(Reading, r.Tuning.Card, r.endTurn)
	case Choose:
		if press.Target >= 0 && press.Target < len(r.Up.Card.Options) {
			r.byHand(Choosing, r.Tuning.Choice, func() { r.choose(press.Target) })
		}
	case Focus:
		r.focus(press.Target)
	case Next:
		r.navigate(1)
	case Previous:
		r.navigate(-1)
	case OpenSetup:
		if r.Phase == game.Title {
			r.Answer(game.Start)
		}
	case SetCount:
		r.setCount(press.Target)
	case SetName, SetSeat:
		r.setSeat(press)
	case ToTitle:
		r.Answer(game.ToTitle)
	}
}

func (r *Round) act() {
	switch r.Phase {
	case game.Title, Setup:
		r.Answer(game.Start)
	case Intro:
		r.Answer(game.Staged)
	case game.Paused:
		// The press that resumes may be the first of several.
		r.Quiet = 0
		r.Answer(game.Resume)
	case Over:
		r.Answer(game.Restart)
	case Reading:
		r.press(game.Press{Action: Confirm})
	case Choosing:
		r.press(game.Press{Action: Choose, Target: r.Up.Focus})
	default:
		r.press(game.Press{Action: Spin})
	}
}

// byHand does what a person asked, if it is the time for it. In a computer's turn it hurries instead.
func (r *Round) byHand(phase game.Phase, least float64, do func()) {
	if r.Phase.Mode != game.Playing {
		return
	}
	// A card has only its least time, so that someone who keeps pressing is not left stuck on it.
	deliberate := !r.Mashing() || phase == Reading
	if r.Quiet = 0; r.ComputersTurn() {
		r.Hurried = true
	} else if r.Phase == phase && r.after(least) && deliberate {
		do()
	}
}

// Mashing reports whether a press now would be too soon after the last.
func (r *Round) Mashing() bool { return r.Quiet < mashing }

func (r *Round) navigate(by int) {
	if options := len(r.Up.Card.Options); r.Phase == Choosing {
		r.focus((r.Up.Focus + by + options) % options)
	}
	r.setCount(len(r.Seats) + by)
}

func (r *Round) focus(index int) {
	if r.Phase == Choosing && index != r.Up.Focus && index >= 0 && index < len(r.Up.Card.Options) {
		r.Up.Focus = index
		r.events.Add(ChoiceFocus{index, r.Up.Kind})
	}
}

func (r *Round) setCount(count int) {
	if r.Phase != Setup || count < 1 || count > MostSeats || count == len(r.Seats) {
		return
	}
	for len(r.Seats) < count {
		r.Seats = append(r.Seats, Seat{Name: r.FreeName(0), Computer: game.Regular})
	}
	r.Seats = r.Seats[:count]
	r.seatLives()
	r.reportSeats()
}

// FreeName returns the first ready name, from a place in their list, that no seat has.
func (r *Round) FreeName(from int) string {
	for i := range r.Names {
		name := r.Names[(from+i)%len(r.Names)]
		if !slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Name == name }) {
			return name
		}
	}
	return "?"
}

// CleanName makes typed text a name: one line, trimmed, and no longer than the limit.
func CleanName(text string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MostInName)]))
}

// setSeat renames a seat on the setup card, or changes who plays it at any time.
func (r *Round) setSeat(press game.Press) {
	if press.Target < 0 || press.Target >= len(r.Seats) || r.Phase == Over {
		return
	}
	seat, name, skill := &r.Seats[press.Target], CleanName(press.Text), game.Skill(press.Text)
	switch {
	case press.Action == SetName && r.Phase == Setup && name != "":
		seat.Name = name
	case press.Action == SetSeat && skill != seat.Computer && (skill == "" || slices.Contains(Skills, skill)):
		seat.Computer, r.Reseated = skill, r.Phase.Mode != game.AtTitle
		r.Hurried = false
	default:
		return
	}
	r.reportSeats()
}

func (r *Round) reportSeats() {
	changed := SetupChanged{Count: len(r.Seats)}
	for _, seat := range r.Seats {
		changed.Names = append(changed.Names, seat.Name)
	}
	r.events.Add(changed)
}
