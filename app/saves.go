package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"reflect"
	"strings"
	"sync/atomic"

	"firstlight/app/input"
	"firstlight/app/store"
	"firstlight/game"
	"firstlight/screens"
)

const optionsFile = "options.json"

// settings is the content of options.json.
type settings struct {
	screens.Options
	// Bindings holds only those that have been remapped.
	Bindings map[string][]input.Button `json:"bindings,omitempty"`
}

// records is the content of records.json, by game.
type records map[string]game.Record

// sitting is what the shell knows of a round that the rules do not.
type sitting struct {
	// ID tells this round from one that another running copy has saved.
	ID     uint32         `json:"id"`
	Seed   game.Seed      `json:"seed"`
	Choice screens.Choice `json:"choice"`
	// Played is the player's own time in the round, whatever the game's speed.
	Played   game.Steps `json:"played"`
	Assisted bool       `json:"assisted"`
	Edited   bool       `json:"edited"`
}

// suspended is the content of GAME.round.json. With no Round, none is waiting.
type suspended struct {
	sitting
	// Note says where the round stands.
	Note  string          `json:"note,omitempty"`
	Round json.RawMessage `json:"round,omitempty"`
}

// saves holds all that is kept between launches. The game reads it from memory, so it goes on
// the same when the disk fails.
type saves struct {
	shell *Shell
	store *store.Store

	settings settings
	// touched numbers each setting that is not yet known to be on disk by the change that set it.
	// merged is the number of the last change that the store took up.
	touched map[string]int64
	changes int64
	merged  atomic.Int64
	records records
	rounds  map[string]suspended
	// told holds the troubles that the player has heard of, each to be told once.
	told map[string]bool
}

func (s *saves) open(shell *Shell) {
	config := &shell.config
	s.shell, s.settings, s.records = shell, settings{Options: screens.DefaultOptions()}, records{}
	s.touched, s.rounds, s.told = map[string]int64{}, map[string]suspended{}, map[string]bool{}
	if config.Data == "" {
		return
	}
	s.store = store.Open(config.Data, !config.counts())
	s.settings, s.records = s.settingsFile().Load(), s.recordsFile().Load()
	for _, g := range shell.shelf.games {
		s.rounds[g.ID] = s.roundFile(g).Load()
	}
}

func (s *saves) settingsFile() store.File[settings] {
	return store.File[settings]{
		Store: s.store, Name: optionsFile,
		Fresh: func() settings { return settings{Options: screens.DefaultOptions()} },
		Check: func(s settings) error { return s.Check().Err() },
	}
}

func (s *saves) recordsFile() store.File[records] {
	return store.File[records]{
		Store: s.store, Name: "records.json",
		Fresh: func() records { return records{} },
		Check: func(all records) (err error) {
			for _, record := range all {
				err = errors.Join(err, record.Check().Err())
			}
			return err
		},
	}
}

func (s *saves) roundFile(g screens.Shelved) store.File[suspended] {
	blank := g.Game.About().Blank
	return store.File[suspended]{
		Store: s.store, Name: g.ID + ".round.json",
		Fresh: func() suspended { return suspended{} },
		Check: func(saved suspended) error {
			if saved.Round == nil {
				return nil
			}
			if saved.Played < 0 || saved.Choice.Variant == "" {
				return errors.New("the round has no variant or no time played")
			}
			return Restore(saved.Round, blank())
		},
	}
}

// Restore reads a saved round into a blank one, and refuses any that could not have been played.
func Restore(snapshot []byte, blank game.Round) error {
	decoder := json.NewDecoder(bytes.NewReader(snapshot))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(blank); err != nil {
		return err
	}
	return blank.Check().Err()
}

// saveSettings writes only the options that were changed here, so that it undoes none that
// another running copy has changed.
func (s *saves) saveSettings(now settings) {
	s.changes++
	fields := reflect.VisibleFields(reflect.TypeOf(now))
	field := func(of *settings, name string) reflect.Value { return reflect.ValueOf(of).Elem().FieldByName(name) }
	for _, f := range fields {
		if !f.Anonymous && !reflect.DeepEqual(field(&now, f.Name).Interface(), field(&s.settings, f.Name).Interface()) {
			s.touched[f.Name] = s.changes
		}
	}
	if s.settings = now; s.store == nil {
		return
	}
	touched, change := maps.Clone(s.touched), s.changes
	s.settingsFile().Save(func(onDisk settings) settings {
		s.merged.Store(change)
		for name := range touched {
			field(&onDisk, name).Set(field(&now, name))
		}
		return onDisk
	})
}

func (s *saves) record(id string, achieved game.Record) {
	merged := s.records[id].Merged(achieved)
	if reflect.DeepEqual(merged, s.records[id]) {
		return
	}
	if s.records[id] = merged; s.store == nil {
		return
	}
	mine := maps.Clone(s.records)
	s.recordsFile().Save(func(onDisk records) records {
		for id, record := range mine {
			onDisk[id] = onDisk[id].Merged(record)
		}
		return onDisk
	})
}

func (s *saves) suspend(g screens.Shelved, round suspended) {
	if s.rounds[g.ID] = round; s.store != nil {
		s.roundFile(g).Save(func(suspended) suspended { return round })
	}
}

// finish takes a round off the disk, unless another running copy has put its own there.
func (s *saves) finish(g screens.Shelved, id uint32) {
	if delete(s.rounds, g.ID); s.store != nil {
		s.roundFile(g).Save(func(onDisk suspended) suspended {
			if onDisk.ID != id {
				return onDisk
			}
			return suspended{}
		})
	}
}

// poll passes on what the store has to say.
func (s *saves) poll() {
	if s.store == nil {
		return
	}
	words := &s.shell.words.Saves
	for _, report := range s.store.Reports() {
		if report.Outcome == store.Saved {
			if report.File == optionsFile {
				maps.DeleteFunc(s.touched, func(_ string, change int64) bool { return change <= s.merged.Load() })
			}
			s.shell.observe(Saved{report.File})
			continue
		}
		phrase := map[store.Outcome]screens.Phrase{
			store.Recovered: words.Recovered, store.Lost: words.Lost, store.Newer: words.Newer, store.Failed: words.Failed,
		}[report.Outcome]
		trouble := report.File + string(phrase)
		if report.Outcome == store.Failed {
			trouble = string(phrase)
		}
		if !s.told[trouble] {
			s.told[trouble] = true
			slog.Warn("trouble with a saved file", "file", report.File, "cause", report.Err)
			s.shell.notices.tell(phrase.Fill(screens.Blanks{"file": report.File, "cause": rootCause(report.Err)}))
		}
	}
}

// rootCause is the system's own words, without the paths in front of them.
func rootCause(err error) string {
	text := err.Error()
	return strings.TrimSpace(text[strings.LastIndex(text, ":")+1:])
}

func (s *saves) flush() {
	if s.store != nil {
		s.store.Flush()
		s.poll()
	}
}
