package profile

import (
	"encoding/json"
	"errors"

	"firstlight/app/profile/store"
	"firstlight/game"
	"firstlight/game/save"
)

func roundsFormat(id string, format game.SaveFormat) store.Format[savedRounds] {
	return store.Format[savedRounds]{
		Name:     id + ".round.json",
		Upgrades: save.Upgrades{save.Converting(listTheOneRound)},
		Fresh:    func() savedRounds { return savedRounds{} },
		Check:    func(saved savedRounds) error { return saved.check(format) },
	}
}

// savedRounds is version 2. The round that was saved last is at the end.
type savedRounds struct {
	Rounds []savedRound `json:"rounds"`
}

type savedRound struct {
	savedAccount
	Revision int `json:"revision"`
	// Version is that of the game's own format, which Round is in.
	Version int             `json:"version"`
	Round   json.RawMessage `json:"round"`
}

// savedAccount is what the shell knows of a round and the rules do not.
type savedAccount struct {
	ID       uint32      `json:"id"`
	Seed     game.Seed   `json:"seed"`
	Choice   savedChoice `json:"choice"`
	Played   game.Steps  `json:"played"`
	Assisted bool        `json:"assisted"`
	Edited   bool        `json:"edited"`
	Note     string      `json:"note,omitempty"`
}

type savedChoice struct {
	Variant game.Variant `json:"variant"`
	Tonight bool         `json:"tonight,omitempty"`
}

// savedRoundV1 is version 1, which had room for one round.
type savedRoundV1 struct {
	savedAccount
	Round json.RawMessage `json:"round"`
}

func listTheOneRound(old savedRoundV1) savedRounds {
	if old.Round == nil {
		return savedRounds{}
	}
	return savedRounds{[]savedRound{{savedAccount: old.savedAccount, Version: 1, Round: old.Round}}}
}

func (s savedRounds) check(format game.SaveFormat) error {
	for _, saved := range s.Rounds {
		if _, err := format.Read(saved.load().Snapshot); err != nil {
			return err
		}
		if saved.Played < 0 || saved.Choice.Variant == "" {
			return errors.New("a round has no variant or no time played")
		}
	}
	return nil
}

func saveRound(r Suspended) savedRound {
	account := savedAccount{
		ID: r.ID, Seed: r.Seed, Choice: savedChoice(r.Choice),
		Played: r.Played, Assisted: r.Assisted, Edited: r.Edited, Note: r.Note,
	}
	return savedRound{savedAccount: account, Revision: r.Number, Version: r.Snapshot.Version, Round: r.Snapshot.JSON}
}

func (s savedRound) load() Suspended {
	return Suspended{
		Revision: Revision{ID: s.ID, Number: s.Revision}, Seed: s.Seed, Choice: game.Choice(s.Choice),
		Played: s.Played, Assisted: s.Assisted, Edited: s.Edited, Note: s.Note,
		Snapshot: game.Snapshot{Version: s.Version, JSON: s.Round},
	}
}
