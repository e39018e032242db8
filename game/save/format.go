package save

import (
	"encoding/json"

	"firstlight/game"
)

// Format makes a game's format from the two conversions between its round and its saved type.
// The saved type's keys are the format, so the round's own fields can change freely.
func Format[Round game.Round, Saved any](save func(Round) Saved, load func(Saved) Round, upgrades ...Upgrade) game.SaveFormat {
	history := Upgrades(upgrades)
	return game.SaveFormat{
		Write: func(round game.Round) game.Snapshot {
			data, err := json.Marshal(save(round.(Round)))
			if err != nil {
				// Only a fault in the rules, such as a NaN, comes to this.
				panic(err)
			}
			return game.Snapshot{Version: history.Version(), JSON: data}
		},
		Read: func(snapshot game.Snapshot) (game.Round, error) {
			data, err := history.Apply(snapshot.Version, snapshot.JSON)
			if err != nil {
				return nil, err
			}
			saved, err := decode[Saved](data)
			if err != nil {
				return nil, err
			}
			round := load(saved)
			return round, round.Check().Err()
		},
		Clone: func(round game.Round) game.Round { return load(save(round.(Round))) },
	}
}

// Each converts a list. A nil list stays nil.
func Each[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// Maybe converts what a pointer points to, if anything.
func Maybe[From, To any](pointer *From, convert func(From) To) *To {
	if pointer == nil {
		return nil
	}
	return new(convert(*pointer))
}
