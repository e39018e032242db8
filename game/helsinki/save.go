package helsinki

import (
	"slices"

	"firstlight/game"
	"firstlight/game/save"
)

// SaveFormat is how a game is kept.
var SaveFormat = save.Format(saveRound, loadRound, save.Converting(markComputersLives))

// markComputersLives makes version 2, in which a life knows whether a computer has had a hand in it.
// Version 1 knew only who had each seat at the time.
func markComputersLives(s savedRound) savedRound {
	for i := range min(len(s.Seats), len(s.Lives)) {
		s.Lives[i].ByComputer = s.Seats[i].Computer != "" && s.Lives[i].At > 0
	}
	return s
}

type savedRound struct {
	save.Flow
	savedBox
	Seed      game.Seed   `json:"Seed"`
	Fate      game.Source `json:"Fate"`
	Whims     game.Source `json:"Whims"`
	Seats     []savedSeat `json:"Seats"`
	Reseated  bool        `json:"Reseated"`
	Lives     []savedLife `json:"Lives"`
	Current   int         `json:"Current"`
	Undrawn   []int       `json:"Undrawn"`
	Age       game.Steps  `json:"Age"`
	Quiet     game.Steps  `json:"Quiet"`
	Hurried   bool        `json:"Hurried"`
	Pips      int         `json:"Pips"`
	StepsLeft int         `json:"StepsLeft"`
	Branch    int         `json:"Branch"`
	Up        savedUp     `json:"Up"`
}

type savedSeat struct {
	Name     string     `json:"Name"`
	Computer game.Skill `json:"Computer,omitempty"`
}

type savedLife struct {
	At           int          `json:"At"`
	Cash         int          `json:"Cash"`
	Loan         int          `json:"Loan"`
	Joy          int          `json:"Joy"`
	Income       int          `json:"Income"`
	Delight      int          `json:"Delight"`
	Studying     bool         `json:"Studying"`
	Degree       bool         `json:"Degree"`
	DegreeCareer bool         `json:"DegreeCareer"`
	Career       *savedCareer `json:"Career"`
	Years        int          `json:"Years"`
	Home         *savedHome   `json:"Home"`
	HomeValue    int          `json:"HomeValue"`
	Married      bool         `json:"Married"`
	Children     int          `json:"Children"`
	Highlight    string       `json:"Highlight"`
	HighlightJoy int          `json:"HighlightJoy"`
	Fortunes     []int        `json:"Fortunes"`
	ByComputer   bool         `json:"ByComputer,omitempty"`
}

type savedUp struct {
	Kind  Kind      `json:"Kind"`
	Card  savedCard `json:"Card"`
	Other int       `json:"Other"`
	Focus int       `json:"Focus"`
	Luck  Luck      `json:"Luck"`
}

func saveRound(r *Round) savedRound {
	return savedRound{
		Flow: save.FlowOf(r.Flow), savedBox: saveBox(r.Box), Seed: r.Seed, Fate: r.Fate, Whims: r.Whims,
		Seats: save.Each(r.Seats, func(s Seat) savedSeat { return savedSeat(s) }),
		Lives: save.Each(r.Lives, saveLife), Reseated: r.Reseated, Current: r.Current, Undrawn: slices.Clone(r.Undrawn),
		Age: r.Age, Quiet: r.Quiet, Hurried: r.Hurried, Pips: r.Pips, StepsLeft: r.StepsLeft, Branch: r.Branch,
		Up: savedUp{Kind: r.Up.Kind, Card: saveCard(r.Up.Card), Other: r.Up.Other, Focus: r.Up.Focus, Luck: r.Up.Luck},
	}
}

func loadRound(s savedRound) *Round {
	return &Round{
		Flow: s.Load(), Box: loadBox(s.savedBox), Seed: s.Seed, Fate: s.Fate, Whims: s.Whims,
		Seats: save.Each(s.Seats, func(s savedSeat) Seat { return Seat(s) }),
		Lives: save.Each(s.Lives, loadLife), Reseated: s.Reseated, Current: s.Current, Undrawn: s.Undrawn,
		Age: s.Age, Quiet: s.Quiet, Hurried: s.Hurried, Pips: s.Pips, StepsLeft: s.StepsLeft, Branch: s.Branch,
		Up: Up{Kind: s.Up.Kind, Card: loadCard(s.Up.Card), Other: s.Up.Other, Focus: s.Up.Focus, Luck: s.Up.Luck},
	}
}

func saveLife(l Life) savedLife {
	return savedLife{
		At: l.At, Cash: l.Cash, Loan: l.Loan, Joy: l.Joy, Income: l.Income, Delight: l.Delight,
		Studying: l.Studying, Degree: l.Degree, DegreeCareer: l.DegreeCareer,
		Career: save.Maybe(l.Career, saveCareer), Years: l.Years,
		Home: save.Maybe(l.Home, saveHome), HomeValue: l.HomeValue, Married: l.Married, Children: l.Children,
		Highlight: l.Highlight, HighlightJoy: l.HighlightJoy, Fortunes: slices.Clone(l.Fortunes), ByComputer: l.ByComputer,
	}
}

func loadLife(l savedLife) Life {
	return Life{
		At: l.At, Cash: l.Cash, Loan: l.Loan, Joy: l.Joy, Income: l.Income, Delight: l.Delight,
		Studying: l.Studying, Degree: l.Degree, DegreeCareer: l.DegreeCareer,
		Career: save.Maybe(l.Career, loadCareer), Years: l.Years,
		Home: save.Maybe(l.Home, loadHome), HomeValue: l.HomeValue, Married: l.Married, Children: l.Children,
		Highlight: l.Highlight, HighlightJoy: l.HighlightJoy, Fortunes: l.Fortunes, ByComputer: l.ByComputer,
	}
}
