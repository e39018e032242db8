package crowfeet

import "firstlight/game"

// Stir is where a gull or a gust is in its round.
type Stir uint8

// Each is calm, then gives warning, then strikes.
const (
	Calm Stir = iota
	Warning
	Striking
)

// rhythm is how long each part of a round lasts.
type rhythm [3]game.Steps

var (
	gullRhythm = rhythm{Calm: 390, Warning: 132, Striking: 36}
	gustRhythm = rhythm{Calm: 380, Warning: 120, Striking: 220}
)

func (r rhythm) period() game.Steps { return r[Calm] + r[Warning] + r[Striking] }

// at returns the part that a time falls in, and how far through it, from 0 to 1.
func (r rhythm) at(clock game.Steps) (Stir, float64) {
	clock %= r.period()
	stir := Calm
	for ; clock >= r[stir]; stir++ {
		clock -= r[stir]
	}
	return stir, float64(clock) / float64(r[stir])
}

// GullAt returns what a ledge's gull is doing at a time.
func GullAt(ledge int, clock game.Steps) (Stir, float64) {
	return gullRhythm.at(gullClock(ledge, clock))
}

// gullClock keeps each gull out of step with its neighbours.
func gullClock(ledge int, clock game.Steps) game.Steps { return clock + 211*game.Steps(ledge) }

// GustAt returns what the wind in the top band is doing at a time, and which way it blows or will.
func GustAt(clock game.Steps) (stir Stir, through float64, toward Side) {
	stir, through = gustRhythm.at(clock)
	return stir, through, Side(clock/gustRhythm.period()%2*2 - 1)
}

// SeaAt is the level of the sea. It comes in slowly at first, which leaves time to learn to hop.
func (t *Tuning) SeaAt(elapsed, night game.Steps) game.Length {
	rise, e, n := game.LengthOf(t.HighTide)-lowTide, game.Length(elapsed), game.Length(night)
	return lowTide + (rise*e/n+4*(rise*e/n*e/n))/5
}
