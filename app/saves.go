package app

import (
	"log/slog"
	"strings"
	"time"

	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/app/trace"
	"firstlight/screens"
)

func openProfile(config *Config) *profile.Profile {
	switch {
	case config.Disk != nil:
		return profile.Open(config.Disk, !config.counts())
	case config.Data != "":
		return profile.Open(store.Folder(config.Data), !config.counts())
	}
	return profile.Open(store.Nowhere{}, true)
}

// Flush saves the round in play, and waits until everything is on disk.
func (s *Shell) Flush() {
	s.saveRound()
	s.AwaitSaves()
}

// AwaitSaves waits until all that has been saved is on disk.
func (s *Shell) AwaitSaves() {
	s.profile.Flush()
	s.pollSaves(0)
}

func (s *Shell) saveRound() {
	if s.open == nil || s.faulted {
		return
	}
	defer s.recoverGame()
	s.open.Save()
}

// pollSaves passes on what the profile has to say.
func (s *Shell) pollSaves(elapsed time.Duration) {
	for _, report := range s.profile.Poll(elapsed) {
		if report.Outcome == store.Saved {
			s.observe(trace.Saved{File: report.File})
			continue
		}
		if report.Err != nil {
			slog.Warn("trouble with a saved file", "file", report.File, "cause", report.Err)
		}
		s.notify(reportInWords(report, s.context.Words))
	}
}

func reportInWords(report store.Report, all *screens.Words) string {
	words := &all.Saves
	phrase := map[store.Outcome]screens.Phrase{
		store.Recovered: words.Recovered,
		store.Restored:  words.Restored,
		store.Lost:      words.Lost,
		store.Newer:     words.Newer,
		store.Refused:   words.Refused,
		store.Failed:    words.Failed,
		store.Resumed:   words.Resumed,
	}[report.Outcome]
	return phrase.Fill(screens.Blanks{"file": report.File, "cause": rootCause(report.Err)})
}

// rootCause is the system's own words, without the paths in front of them. It is empty for no error.
func rootCause(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	return strings.Trim(text[strings.LastIndex(text, ":")+1:], " .")
}
