package app

import (
	"log/slog"
	"strings"
	"time"

	"firstlight/app/input"
	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/game/save"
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

// pollSaves passes on what the profile has to say.
func (s *Shell) pollSaves(elapsed time.Duration) {
	for _, report := range s.profile.Poll(elapsed) {
		if report.Outcome == store.Saved {
			s.observe(Saved{report.File})
			continue
		}
		if report.Err != nil {
			slog.Warn("trouble with a saved file", "file", report.File, "cause", report.Err)
		}
		s.notices.tell(wordReport(&s.words, report))
	}
}

func wordReport(all *screens.Words, report store.Report) string {
	words := &all.Saves
	phrase := map[store.Outcome]screens.Phrase{
		store.Recovered: words.Recovered, store.Restored: words.Restored, store.Lost: words.Lost, store.Newer: words.Newer,
		store.Refused: words.Refused, store.Failed: words.Failed, store.Resumed: words.Resumed,
	}[report.Outcome]
	return phrase.Fill(screens.Blanks{"file": report.File, "cause": rootCause(report.Err)})
}

// rootCause is the system's own words, without the paths in front of them.
func rootCause(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	return strings.TrimRight(strings.TrimSpace(text[strings.LastIndex(text, ":")+1:]), ".")
}

func saveBindings(changes map[string][]input.Button) profile.Bindings {
	bindings := profile.Bindings{}
	for id, buttons := range changes {
		bindings[id] = save.Each(buttons, func(b input.Button) profile.Button { return profile.Button{Device: string(b.Device), Name: b.Name} })
	}
	return bindings
}

func loadBindings(bindings profile.Bindings) map[string][]input.Button {
	changes := map[string][]input.Button{}
	for id, buttons := range bindings {
		changes[id] = save.Each(buttons, func(b profile.Button) input.Button { return input.Button{Device: input.Device(b.Device), Name: b.Name} })
	}
	return changes
}
