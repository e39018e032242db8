package profile

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"firstlight/app/profile/store"
	"firstlight/game"
)

var recordsFormat = store.Format[savedRecords]{
	Name:  "records.json",
	Fresh: func() savedRecords { return savedRecords{} },
	Check: savedRecords.check,
}

// savedRecords are by game.
type savedRecords map[string]savedRecord

type savedRecord struct {
	Marks  [3]bool                      `json:"marks"`
	Best   map[game.Variant]savedResult `json:"best,omitempty"`
	Feats  []game.Feat                  `json:"feats,omitempty"`
	Nights map[game.Seed]savedResult    `json:"nights,omitempty"`
}

type savedResult struct {
	Won      bool         `json:"won"`
	Score    int          `json:"score"`
	Splits   []game.Steps `json:"pace,omitempty"`
	Feat     game.Feat    `json:"feat,omitempty"`
	Assisted bool         `json:"assisted,omitempty"`
}

// check sets no ceiling, since no game's score has one.
func (all savedRecords) check() error {
	for _, record := range all {
		for _, result := range slices.AppendSeq(slices.Collect(maps.Values(record.Best)), maps.Values(record.Nights)) {
			if result.Score < 0 || slices.ContainsFunc(result.Splits, func(split game.Steps) bool { return split < 0 }) {
				return errors.New("a score or a time is below zero")
			}
		}
	}
	return nil
}

func saveRecord(r game.Record) savedRecord {
	result := func(r game.Result) savedResult {
		return savedResult{Won: r.Won, Score: r.Score, Splits: r.Splits, Feat: r.Feat, Assisted: r.Assisted}
	}
	return savedRecord{Marks: r.Marks, Best: eachValue(r.Best, result), Feats: r.Feats, Nights: eachValue(r.Nights, result)}
}

func (r savedRecord) load() game.Record {
	result := func(r savedResult) game.Result {
		return game.Result{Won: r.Won, Score: r.Score, Splits: r.Splits, Feat: r.Feat, Assisted: r.Assisted}
	}
	return game.Record{Marks: r.Marks, Best: eachValue(r.Best, result), Feats: r.Feats, Nights: eachValue(r.Nights, result)}
}

func eachValue[Key comparable, From, To any](from map[Key]From, convert func(From) To) map[Key]To {
	if len(from) == 0 {
		return nil
	}
	to := make(map[Key]To, len(from))
	for key, value := range from {
		to[key] = convert(value)
	}
	return to
}

// Record returns what has been achieved in a game.
func (p *Profile) Record(id string) game.Record { return p.records.Value()[id].load() }

// HasRecords reports whether anything has been achieved in any.
func (p *Profile) HasRecords() bool { return len(p.records.Value()) > 0 }

// Achieve adds to a game's record.
func (p *Profile) Achieve(id string, achieved game.Record) {
	before := p.Record(id)
	after := before.Merged(achieved)
	if reflect.DeepEqual(after, before) {
		return
	}
	p.records.Change(id, func(saved savedRecords) savedRecords {
		saved = maps.Clone(saved)
		saved[id] = saveRecord(saved[id].load().Merged(after))
		return saved
	})
}
