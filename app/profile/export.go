package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"firstlight/game/save"
)

const (
	exportVersion = 1
	// MostExportBytes is the size of the largest file that is imported.
	MostExportBytes = 8 << 20
)

// Why a file is not imported. One from a later release gives [save.ErrNewer].
var (
	ErrNotAnExport = errors.New("it is not an export")
	ErrTooLarge    = errors.New("it is too large")
)

// exported holds files just as they are saved, so each goes through its own upgrades.
// Options stay behind, since they suit one screen and one pair of hands.
type exported struct {
	Version int                        `json:"firstLightExport"`
	Records json.RawMessage            `json:"records"`
	Rounds  map[string]json.RawMessage `json:"rounds"`
}

// Export returns the records and every suspended round as one file, even if they are not reaching the disk.
func (p *Profile) Export() ([]byte, error) {
	p.records.Refresh()
	records, err := p.records.Encode()
	file := exported{Version: exportVersion, Records: records, Rounds: map[string]json.RawMessage{}}
	for id, rounds := range p.rounds {
		rounds.Refresh()
		data, failure := rounds.Encode()
		file.Rounds[id], err = data, errors.Join(err, failure)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(file)
}

// Import merges an exported file into the profile. It takes nothing away, and after an error it has changed nothing.
func (p *Profile) Import(from io.Reader) error {
	file, err := readExport(from)
	if err != nil {
		return err
	}
	records, err := p.records.Decode(file.Records)
	if err != nil {
		return fmt.Errorf("its records: %w", err)
	}
	rounds := map[string]savedRounds{}
	for _, id := range slices.Sorted(maps.Keys(file.Rounds)) {
		if p.rounds[id] == nil {
			return fmt.Errorf("%.40q: %w", id, save.ErrNewer)
		}
		if rounds[id], err = p.rounds[id].Decode(file.Rounds[id]); err != nil {
			return fmt.Errorf("a round of %s: %w", id, err)
		}
	}

	for id, record := range records {
		p.Achieve(id, record.load())
	}
	for id, saved := range rounds {
		for _, round := range saved.Rounds {
			p.adopt(id, round)
		}
	}
	return nil
}

func readExport(from io.Reader) (file exported, err error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), MostExportBytes+1))
	switch {
	case err != nil:
		return file, err
	case len(data) > MostExportBytes:
		return file, ErrTooLarge
	case json.Unmarshal(data, &file) != nil, file.Version < 1:
		return file, ErrNotAnExport
	case file.Version > exportVersion:
		return file, save.ErrNewer
	}
	return file, nil
}

// adopt adds a round, unless the same save of it or a later one is here already.
func (p *Profile) adopt(id string, round savedRound) {
	asRecent := func(here savedRound) bool { return here.ID == round.ID && here.Revision >= round.Revision }
	p.rounds[id].Change(fmt.Sprint("import ", round.ID, round.Revision), func(saved savedRounds) savedRounds {
		if slices.ContainsFunc(saved.Rounds, asRecent) {
			return saved
		}
		return savedRounds{append(without(saved.Rounds, []Revision{round.load().Revision}), round)}
	})
}
