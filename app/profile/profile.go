// Package profile is all that is kept between launches: options, records and suspended rounds,
// each with a saved type of its own and its upgrades. It is read from memory, so the game goes
// on the same when the disk fails, and two running copies lose nothing of each other's.
package profile

import (
	"time"

	"firstlight/app/profile/store"
	"firstlight/game"
)

// A failed save is tried again this often.
const retryEvery = 3 * time.Second

// Profile is one player's data folder.
type Profile struct {
	store   *store.Store
	options *store.File[savedOptions]
	machine *store.File[savedMachine]
	records *store.File[savedRecords]
	rounds  map[string]*store.File[savedRounds]

	sinceRetry time.Duration
}

// Open reads all but the rounds. A read-only profile changes nothing on disk.
func Open(disk store.Disk, readOnly bool) *Profile {
	s := store.Open(disk, readOnly)
	// Records are loaded before any round, so a result is on disk before its round is taken off.
	return &Profile{
		store:   s,
		options: store.Load(s, optionsFormat),
		machine: store.Load(s, machineFormat),
		records: store.Load(s, recordsFormat),
		rounds:  map[string]*store.File[savedRounds]{},
	}
}

// AddGame reads a game's suspended rounds.
func (p *Profile) AddGame(id string, format game.SaveFormat) {
	p.rounds[id] = store.Load(p.store, roundsFormat(id, format))
}

// Refresh takes in the records and a game's rounds, as another running copy may have left them.
func (p *Profile) Refresh(id string) {
	p.records.Refresh()
	p.rounds[id].Refresh()
}

// Unsaved reports whether a game's rounds are failing to reach the disk.
func (p *Profile) Unsaved(id string) bool { return p.rounds[id].Unsaved() }

// Unplayed reports whether nothing has been achieved or begun.
func (p *Profile) Unplayed() bool {
	for _, file := range p.rounds {
		if len(file.Value().Rounds) > 0 {
			return false
		}
	}
	return !p.HasRecords()
}

// Poll returns the news of the files since the last call, and now and then tries again what has failed.
func (p *Profile) Poll(elapsed time.Duration) []store.Report {
	p.sinceRetry += elapsed
	if p.sinceRetry >= retryEvery {
		p.sinceRetry = 0
		p.store.Retry()
	}
	return p.store.Reports()
}

// Flush waits until everything is on disk, or has failed once more.
func (p *Profile) Flush() { p.store.Flush() }
