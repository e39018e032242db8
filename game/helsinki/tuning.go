package helsinki

import "firstlight/game"

// WheelPips is the wheel's highest number.
const WheelPips = 10

// Tuning is the content of helsinki/tuning.toml, in euros and seconds.
type Tuning struct {
	Cash, Tuition int
	// Rate is what a point of happiness is worth in the ranking.
	Rate int
	// Rent is paid each payday by those with no home, and Interest is the percent that a loan costs.
	Rent, Interest int

	Spin, Step, Land float64
	// Card, Choice and Turn are the least times for which each stands.
	Card, Choice, Turn float64
	// Think is how long a computer takes over anything, and Read how long over a card.
	Think, Read float64
}

// Check implements [game.Checker].
func (t *Tuning) Check() (faults game.Faults) {
	game.Within(&faults, "cash", t.Cash, 0, mostMoney)
	game.Within(&faults, "tuition", t.Tuition, 0, mostMoney)
	game.Within(&faults, "rate", t.Rate, 0, 100_000)
	game.Within(&faults, "rent", t.Rent, 0, mostMoney)
	game.Within(&faults, "interest", t.Interest, 0, 20)
	game.Within(&faults, "spin", t.Spin, 0.2, 10)
	game.Within(&faults, "step", t.Step, 0.05, 2)
	game.Within(&faults, "land", t.Land, 0.05, 2)
	game.Within(&faults, "card", t.Card, 0.2, 10)
	game.Within(&faults, "choice", t.Choice, 0.2, 10)
	game.Within(&faults, "turn", t.Turn, 0.2, 10)
	game.Within(&faults, "think", t.Think, 0.05, 10)
	game.Within(&faults, "read", t.Read, 0.05, 10)
	return faults
}

// Box is everything that a game is played with. A round keeps its own, so that a saved one
// finishes as it began whatever has been edited since.
type Box struct {
	Tuning Tuning
	Board  Board
	// Fallback deals whatever Deck cannot.
	Deck, Fallback Deck
	// Names are offered so that nobody has to type.
	Names []string
}
