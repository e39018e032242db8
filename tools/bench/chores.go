package main

import (
	"errors"
	"fmt"

	"firstlight/app"
	"firstlight/app/content"
	"firstlight/game"
)

const choreRuns = 200

// timeChores times the slow work that a game's rounds do off the UI goroutine.
func timeChores(entry app.Entry, first game.Seed) error {
	loaded, err := entry.Load(new(content.Library))
	if err != nil {
		return err
	}
	for _, chore := range loaded.About().Chores {
		var times samples
		for run := range game.Seed(choreRuns) {
			times.time(chore.Prepare(first*choreRuns + run))
		}
		fmt.Printf("%s: %s takes %.1f ms, and %.1f ms at the 99th percentile of %d\n", entry.ID, chore.Name, times.millis(0.5), times.millis(0.99), choreRuns)
		if times.millis(0.99) > chore.Limit.Seconds()*1000 {
			err = errors.Join(err, fmt.Errorf("%s must take under %v", chore.Name, chore.Limit))
		}
	}
	return err
}
