package game

import (
	"math"
	"time"
)

// StepsPerSecond is the fixed rate of all rules.
const StepsPerSecond = 120

// Stall is the gap between frames beyond which the player cannot have followed the game.
const Stall = 500 * time.Millisecond

// MaxCatchUp is the most that one frame moves a game on.
const MaxCatchUp = 100 * time.Millisecond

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
	c.owed += int64(min(max(elapsed, 0), MaxCatchUp)) * StepsPerSecond
	due := (c.owed + step/2) / step
	c.owed -= due * step
	return Steps(due)
}

// Lead returns how far the clock is past the last step that was due.
func (c *Clock) Lead() Lead { return Lead(c.owed) / Lead(time.Second) }

// Lead is how far a picture is past the rules' last step, from -½ to ½ of a step.
// Drawing with it keeps motion even when frames and steps do not keep time.
type Lead float64

// After returns the seconds that a rising count of steps stands for in the picture.
func (l Lead) After(steps Steps) float64 { return (float64(steps) + float64(l)) / StepsPerSecond }

// Before is [Lead.After] for a count that falls.
func (l Lead) Before(steps Steps) float64 { return (-l).After(steps) }

// Moved returns where the picture has something that goes so far in each step.
func (l Lead) Moved(at, perStep Length) Length { return at + Length(float64(l)*float64(perStep)) }
