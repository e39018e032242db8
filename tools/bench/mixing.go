package main

import (
	"fmt"
	"time"

	"firstlight/game"
	"firstlight/tools/headless"
)

const mostMixingShare = 0.02

// timeMixing times each second of the sound of a won round and a lost one, endings included.
func timeMixing(id string, seed game.Seed) error {
	var seconds samples
	for _, skill := range []game.Skill{game.Expert, game.Novice} {
		config := headless.Config(id, seed, headless.Shapes[0])
		config.Autoplay = skill
		driver, tape, err := headless.StartTaped(config)
		if err != nil {
			return err
		}
		for driver.Wait(time.Second); !driver.Ended(); driver.Wait(time.Second) {
			seconds, tape.Mixing = append(seconds, tape.Mixing), 0
		}
	}
	median, busiest := seconds.millis(0.5)/1000, seconds.millis(1)/1000
	fmt.Printf("%s: mixing a second of sound takes %.2f%% of a second, and %.2f%% in the busiest of %d\n", id, 100*median, 100*busiest, len(seconds))
	if busiest > mostMixingShare {
		return fmt.Errorf("the busiest second must take under %v%%", 100*mostMixingShare)
	}
	return nil
}
