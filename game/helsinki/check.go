package helsinki

import (
	"slices"

	"firstlight/game"
)

// CheckFallback reports what would stop a deck from always having a card to deal.
func (d *Deck) CheckFallback() game.Faults {
	faults := d.Check()
	choosy := func(c Card) bool { return c.Needs != "" || c.Field != "" || c.Social() }
	faults.Require(len(d.Events) > 0 && !slices.ContainsFunc(d.Events, choosy), "events", "must all suit any player")
	for _, degree := range []bool{false, true} {
		faults.Require(slices.ContainsFunc(d.Careers, func(c Career) bool { return c.Degree == degree }), "careers", "must have one with a degree and one without")
	}
	return faults
}

// Check implements [game.Checker] for a game that was saved in mid-play.
func (r *Round) Check() game.Faults {
	faults := slices.Concat(r.Tuning.Check(), r.Board.Check(), r.Deck.Check(), r.Fallback.CheckFallback())
	game.Within(&faults, "seats", len(r.Seats), 1, MostSeats)
	faults.Require(len(r.Lives) == len(r.Seats) && r.Opening == opening && r.Cause == "", "lives", "do not match the seats")
	if len(faults) > 0 {
		return faults
	}
	for i, seat := range r.Seats {
		faults.Require(seat.Name != "" && seat.Name == CleanName(seat.Name), "seats", "have an impossible name")
		faults.Require(seat.Computer == "" || slices.Contains(Skills, seat.Computer), "seats", "have an unknown skill")
		r.checkLife(&faults, &r.Lives[i])
	}
	for _, card := range r.Undrawn {
		game.Within(&faults, "undrawn", card, 0, len(r.Deck.Events)-1)
	}
	game.Within(&faults, "current", r.Current, 0, len(r.Seats)-1)
	game.Within(&faults, "other", r.Up.Other, 0, len(r.Seats)-1)
	game.Within(&faults, "focus", r.Up.Focus, 0, max(len(r.Up.Card.Options)-1, 0))
	game.Within(&faults, "pips", r.Pips, 0, WheelPips)
	game.Within(&faults, "stepsLeft", r.StepsLeft, 0, r.Pips)
	game.Within(&faults, "age", r.Age, 0, 1<<30)
	game.Within(&faults, "quiet", r.Quiet, 0, mashing)
	if len(faults) == 0 {
		faults.Require(r.phaseHolds(), "phase", "does not match the table")
	}
	return faults
}

func (r *Round) checkLife(faults *game.Faults, l *Life) {
	game.Within(faults, "at", l.At, 0, len(r.Board.Tiles)-1)
	faults.Require(min(l.Cash, l.Loan) == 0 && l.HomeValue >= 0 && l.Years >= 0 && l.Children >= 0, "cash", "is impossible")
	faults.Require(len(l.Fortunes) > 0 && len(l.Fortunes) == len(r.Lives[0].Fortunes), "fortunes", "are uneven")
	if l.Career != nil {
		l.Career.check(faults, "career.")
	}
	if l.Home != nil {
		l.Home.check(faults, "home.")
	}
}

func (r *Round) phaseHolds() bool {
	phase, tile := r.Unpaused(), r.Tile(r.Current)
	forked := tile.Kind == Fork
	if r.Branch < 0 || r.Branch > 2 || r.Branch > 0 && !forked || r.StepsLeft > 0 && tile.Kind == End {
		return false
	}
	if phase != Reading && phase != Choosing && (r.Up.Kind != "" || len(r.Up.Card.Options) > 0) {
		return false
	}
	switch phase {
	case Turn, Spinning:
		return tile.Kind != End && (phase == Turn || r.Pips > 0)
	case Moving:
		return true
	case Reading:
		return slices.Contains(Kinds, r.Up.Kind) && r.Up.Kind != Fork
	case Choosing:
		options := len(r.Up.Card.Options)
		return slices.Contains(Kinds, r.Up.Kind) && options > 0 && options <= mostOptions && (r.Up.Kind != Fork || forked && options == 2)
	}
	return false
}
