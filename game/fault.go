package game

import (
	"cmp"
	"errors"
	"fmt"
)

// Fault is something wrong with one value of a content file or a save.
type Fault struct {
	// Key is the value's dotted path. Lists count from 1.
	Key, Cause string
}

// Faults is what checking found.
type Faults []Fault

// Checker is content or a round that can tell whether its values are possible.
type Checker interface {
	Check() Faults
}

// EditChecker is content with more rules for what a player writes. A saved round is never held to
// them, so they may grow stricter without making an old save unreadable.
type EditChecker interface {
	// CheckEdits is told whether the item at a key, such as "events.3", is the player's own and not built in.
	CheckEdits(own func(key string) bool) Faults
}

// Require notes a fault unless ok.
func (f *Faults) Require(ok bool, key, cause string) {
	if !ok {
		*f = append(*f, Fault{key, cause})
	}
}

// Err returns the first fault as an error, or nil.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	return errors.New(f[0].Key + " " + f[0].Cause)
}

// Within notes a fault unless a value lies in a range. NaN lies in none.
func Within[T cmp.Ordered](faults *Faults, key string, value, least, most T) {
	if inside := value >= least && value <= most; !inside {
		*faults = append(*faults, Fault{key, fmt.Sprintf("must be from %v to %v, not %v", least, most, value)})
	}
}
