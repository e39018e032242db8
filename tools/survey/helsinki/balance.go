// Package helsinki surveys the balance of Helsinki Life.
package helsinki

import (
	"errors"
	"math"
	"slices"

	"firstlight/app/content"
	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/tools/survey"
)

// Balance is what modelled games show. Shares are percentages.
type Balance struct {
	// The tally is of the given skill against one random chooser. The other figures come from
	// as many games again between equals of that skill, at tables of one to six in turn.
	survey.Tally
	// StudyWins is the graduate's share of the two-player games in which only one studied.
	StudyWins float64 `json:"studyWins"`
	// SeatEdge is the most by which any seat's share of wins differs from an even one.
	SeatEdge float64 `json:"seatEdge"`
	// Picks is how often each career and home is taken when it is offered.
	Picks map[string]float64 `json:"picks"`
	// Unaccounted is the sum of every difference between a purse and the payments reported.
	Unaccounted int `json:"unaccounted"`
}

type share struct{ part, whole float64 }

func (s *share) add(part float64) { s.part, s.whole = s.part+part, s.whole+1 }
func (s share) percent() float64  { return math.Round(1000*s.part/max(s.whole, 1)) / 10 }

type tallies struct {
	Balance
	box   rules.Box
	study share
	seats [rules.MostSeats + 1][rules.MostSeats]share
	picks map[string]*share
}

// ShippedBox returns the board and the decks as players get them.
func ShippedBox() (box rules.Box, err error) {
	library := new(content.Library)
	err = errors.Join(
		library.Load("helsinki/tuning.toml", &box.Tuning),
		library.Load("helsinki/board.toml", &box.Board),
		library.Load("helsinki/deck.toml", &box.Deck),
		library.Load("helsinki/fallback.toml", &box.Fallback),
	)
	return box, err
}

// Playtest plays modelled games with no screens attached.
func Playtest(box rules.Box, skill game.Skill, first game.Seed, rounds int) Balance {
	s := tallies{box: box, picks: map[string]*share{}}
	s.Tally = survey.Tally{Rounds: rounds, Lost: map[game.Cause]int{}}
	for n := range rounds {
		seed, seats := first+game.Seed(n), []game.Skill{rules.RandomChooser, rules.RandomChooser}
		seats[n%2] = skill
		if ranking := s.play(seed, seats, false).Ranking(); ranking[0].Player == n%2 && ranking[1].Place == 2 {
			s.Won++
		} else {
			s.Lost["outranked"]++
		}
		s.note(s.play(seed, slices.Repeat([]game.Skill{skill}, 1+n%rules.MostSeats), true))
	}

	s.StudyWins, s.Picks = s.study.percent(), map[string]float64{}
	for count := 2; count <= rules.MostSeats; count++ {
		for _, seat := range s.seats[count][:count] {
			s.SeatEdge = max(s.SeatEdge, math.Round(10*math.Abs(seat.percent()-100/float64(count)))/10)
		}
	}
	for name, picked := range s.picks {
		s.Picks[name] = picked.percent()
	}
	return s.Balance
}

func (s *tallies) play(seed game.Seed, skills []game.Skill, equals bool) *rules.Round {
	var seats []rules.Seat
	for _, skill := range skills {
		seats = append(seats, rules.Seat{Computer: skill})
	}
	r := rules.New(s.box, seats, seed)
	r.Answer(game.Restart)
	purses := slices.Repeat([]int{r.Tuning.Cash}, len(seats))
	for r.Phase != rules.Over {
		// Waiting changes nothing but the time, so every wait is taken as over.
		r.Age = math.MaxInt32 / 2
		options := r.Up.Card.Options
		for _, event := range r.Step(game.Input{}) {
			if paid, is := event.(rules.Paid); is {
				purses[paid.Player] += paid.Amount
			}
			if chose, is := event.(rules.Chose); is && equals {
				s.notePicks(options, chose.Index)
			}
		}
	}
	for i, life := range r.Lives {
		gap := purses[i] - (life.Cash - life.Loan)
		s.Unaccounted += max(gap, -gap)
	}
	return r
}

func (s *tallies) notePicks(options []rules.Option, taken int) {
	for i, option := range options {
		var name string
		switch {
		case option.Career != nil:
			name = option.Career.Name
		case option.Home != nil:
			name = option.Home.Name
		default:
			continue
		}
		if s.picks[name] == nil {
			s.picks[name] = &share{}
		}
		s.picks[name].add(map[bool]float64{true: 1}[i == taken])
	}
}

func (s *tallies) note(r *rules.Round) {
	winners := slices.DeleteFunc(r.Ranking(), func(standing rules.Standing) bool { return standing.Place > 1 })
	wins := make([]float64, len(r.Lives))
	for _, winner := range winners {
		wins[winner.Player] = 1 / float64(len(winners))
	}
	for seat, won := range wins {
		s.seats[len(wins)][seat].add(won)
		if len(wins) == 2 && r.Lives[seat].Degree && !r.Lives[1-seat].Degree {
			s.study.add(won)
		}
	}
}
