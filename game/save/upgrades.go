// Package save holds what every saved thing shares: versions, upgrades, and the saved form of the phase machine.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// ErrNewer marks something saved by a later release, which must be left as it is.
var ErrNewer = errors.New("it is from a newer version")

// Upgrade turns the JSON of one version into that of the next.
type Upgrade func(old []byte) ([]byte, error)

// Upgrades is a format's history. The first turns version 1 into version 2.
type Upgrades []Upgrade

// Version is the one that is written today.
func (u Upgrades) Version() int { return len(u) + 1 }

// Apply brings JSON of any earlier version up to today's.
func (u Upgrades) Apply(version int, data []byte) ([]byte, error) {
	if version > u.Version() {
		return nil, ErrNewer
	}
	if version < 1 {
		return nil, errors.New("it has no version")
	}
	for i, upgrade := range u[version-1:] {
		upgraded, err := upgrade(data)
		if err != nil {
			return nil, fmt.Errorf("version %d: %w", version+i, err)
		}
		data = upgraded
	}
	return data, nil
}

// AddedKeys is the upgrade to a version whose new keys may be left out.
func AddedKeys(old []byte) ([]byte, error) { return old, nil }

// Converting makes an upgrade of a function between the types of two versions.
func Converting[Old, New any](convert func(Old) New) Upgrade {
	return func(data []byte) ([]byte, error) {
		old, err := decode[Old](data)
		if err != nil {
			return nil, err
		}
		return json.Marshal(convert(old))
	}
}

// decode refuses an unknown key, since whatever it held would otherwise be lost without a word.
func decode[T any](data []byte) (T, error) {
	var value T
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&value)
	return value, err
}
