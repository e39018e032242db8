package main

import (
	"errors"
	"fmt"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/bench/lucina"
)

const jobRuns = 200

// timeChores times the slow work that a game's rounds do off the UI goroutine.
func timeJobs(entry app.Entry, first game.Seed) (err error) {
	if entry.ID != "lucina" {
		return nil
	}
	for _, job := range lucina.Jobs {
		var times samples
		for run := range game.Seed(jobRuns) {
			times.time(job.Prepare(first*jobRuns + run))
		}
		fmt.Printf("%s: %s takes %.1f ms, and %.1f ms at the 99th percentile of %d\n", entry.ID, job.Name, times.millis(0.5), times.millis(0.99), jobRuns)
		if times.millis(0.99) > job.Limit.Seconds()*1000 {
			err = errors.Join(err, fmt.Errorf("%s must take under %v", job.Name, job.Limit))
		}
	}
	return err
}
