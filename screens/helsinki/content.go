package helsinki

import (
	"fmt"
	"slices"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets/paint"
)

type phrase = screens.Phrase

// words is the content of helsinki/text.toml.
type words struct {
	screens.GameWords
	Names    []string
	Result   phrase
	Controls struct{ Act, Next, Previous, Overview, Players string }
	Setup    struct {
		Title, Start, Count, Person, Novice, Regular, Expert, Another, Type, Empty string
		Note, Length, Typing                                                       phrase
		PlayedBy                                                                   string `toml:"played_by"`
	}
	HUD struct {
		Spin, Hurry, Map, Board, Players, Slowly, Key string
		Turn, Loan, Ahead, Elsewhere                  phrase
	}
	Tiles map[rules.Kind]screens.Noted
	Cards struct {
		On, Fork, Work, Study, Degree, Career, Graduate, Home, Rent, Lucky, Unlucky, Nothing, Back, Handing, Happened string

		Where, Job, Owns, Purse, Route, Fees, Stay, Keep, Standing phrase
		CareerNote                                                 string `toml:"career_note"`
		HomeNote                                                   phrase `toml:"home_note"`
	}
	Effects struct{ Now, To, From, For, Odds, Raise, Bonus, Fee, Price, Worth, Upkeep, Growth, Room phrase }
	Units   struct{ Euros, Owed, Hearts phrase }
	Spoken  struct{ Turn, Standing, Lands phrase }
	Log     struct{ Spins, Payday, Tuition, Card phrase }
	Ending  struct {
		Tie, Alone, Idle, Rented, Married, Single, Child, Plot, Lives          string
		Wins, Place, Ranked, Studied, Worked, Lived, Children, Highlight, Sums phrase
	}
	Lessons struct{ Spin, Fork, Choose, End screens.LessonWords }
	Sounds  struct{ Wheel, Coins, Paid, Tram, Bells, Lullaby, Horn string }
}

// Check implements [game.Checker].
func (w *words) Check() game.Faults {
	faults := w.Script.Check()
	distinct := slices.Compact(slices.Sorted(slices.Values(w.Names)))
	faults.Require(len(distinct) > rules.MostSeats, "names", fmt.Sprintf("must have at least %d different names", rules.MostSeats+1))
	faults.Require(!slices.ContainsFunc(w.Names, func(name string) bool { return name != rules.CleanName(name) }),
		"names", fmt.Sprintf("must each be at most %d characters, with single spaces", rules.MostInName))
	screens.CheckScene(&faults, "script", w.introTimes()[3], rules.IntroTimeout)
	return faults
}

// colours is the content of helsinki/look.toml.
type colours struct {
	Sea, Shallows, Shore, Land, Park, Tree, Granite, Tram, Route, Ink paint.Colour
	White, Copper, Brick, Spruce, Glass, Brass                        paint.Colour

	Blocks, Pawns []paint.Colour
	Tiles         struct{ Start, Event, Payday, Study, Fork, Stop, End paint.Colour }
}

// Check implements [game.Checker].
func (c *colours) Check() (faults game.Faults) {
	faults.Require(len(c.Pawns) == rules.MostSeats, "pawns", fmt.Sprintf("must have %d colours", rules.MostSeats))
	screens.RequireOpaque(&faults, "sea", c.Sea)
	faults.Require(!slices.ContainsFunc(rules.Kinds, func(kind rules.Kind) bool { return c.Ink.Contrast(c.of(kind)) < 4.5 }),
		"ink", "cannot be read against every kind of tile")
	return faults
}

func (c *colours) of(kind rules.Kind) paint.Colour {
	switch kind {
	case rules.Start:
		return c.Tiles.Start
	case rules.Event:
		return c.Tiles.Event
	case rules.Payday:
		return c.Tiles.Payday
	case rules.Study:
		return c.Tiles.Study
	case rules.Fork:
		return c.Tiles.Fork
	case rules.End:
		return c.Tiles.End
	default:
		return c.Tiles.Stop
	}
}
