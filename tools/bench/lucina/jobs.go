// Package lucina lists the slow work that Lucina's rounds do on other goroutines.
package lucina

import (
	"time"

	"firstlight/game"
	rules "firstlight/game/lucina"
)

// Job is a piece of slow work, and the time that 99 in 100 of them must be done in.
type Job struct {
	Name  string
	Limit time.Duration
	// Prepare returns the work for a seed.
	Prepare func(game.Seed) func()
}

// Jobs are the hardest tiers' making, and the longest hint.
var Jobs = []Job{
	{Name: "making tier 5", Limit: time.Second, Prepare: making(5)},
	{Name: "making tier 7", Limit: time.Second, Prepare: making(rules.Tiers)},
	{Name: "a hint on tier 7", Limit: 50 * time.Millisecond, Prepare: hinting},
}

func making(tier int) func(game.Seed) func() {
	return func(seed game.Seed) func() { return func() { rules.Generate(seed, tier) } }
}

func hinting(seed game.Seed) func() {
	level := rules.Generate(seed, rules.Tiers)
	return func() { level.Advise(rules.Moment{Needs: level.Doses()}, nil, rules.Hint{Advice: rules.Solvable}) }
}
