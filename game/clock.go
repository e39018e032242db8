package game

import (
	"math"
	"time"
)

// StepsPerSecond is the fixed rate of all rules.
const StepsPerSecond = 120

// Stall is the gap between frames beyond which the player cannot have followed the game.
const Stall = 500 * time.Millisecond

const maxCatchUp = 100 * time.Millisecond

// Steps is a length of game time.
type Steps int

// StepsIn returns the nearest whole number of steps.
func StepsIn(seconds float64) Steps {
	return Steps(math.Round(seconds * StepsPerSecond))
}

// Seconds converts the steps to seconds.
func (s Steps) Seconds() float64 {
	return float64(s) / StepsPerSecond
}

// Clock turns the time between frames into whole steps.
type Clock struct {
	// In nanoseconds times the step rate, so that nothing is lost to division.
	owed int64
}

// Advance returns how many steps are due. It rounds to the nearest, so that a display
// whose rate divides the step rate gets the same count every frame despite jitter.
func (c *Clock) Advance(elapsed time.Duration) Steps {
	const step = int64(time.Second)
	c.owed += int64(min(max(elapsed, 0), maxCatchUp)) * StepsPerSecond
	due := (c.owed + step/2) / step
	c.owed -= due * step
	return Steps(due)
}
