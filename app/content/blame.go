package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"firstlight/game"
)

// blamedFaults returns the faults in a file's values. One about a key that the player left as it was
// is put on the key that they changed to cause it.
func (f builtInFile) blamedFaults(edits table, lines keyLines) game.Faults {
	faults := f.faultsWith(edits)
	changed := changedKeys("", f.base, edits)
	slices.SortStableFunc(changed, func(a, b string) int { return cmp.Compare(lines.of(a), lines.of(b)) })
	search := culpritSearch{file: f, edits: edits, changed: changed, faults: faults, tried: map[string]game.Faults{}}

	var blamed game.Faults
	for _, fault := range faults {
		related := func(key string) bool { return keyWithin(key, fault.Key) || keyWithin(fault.Key, key) }
		if len(changed) > 0 && !slices.ContainsFunc(changed, related) {
			fault = game.Fault{Key: search.culprit(fault), Cause: "leads to a fault: " + describe(fault)}
		}
		blamed = append(blamed, fault)
	}
	return blamed
}

func keyWithin(inner, outer string) bool { return strings.HasPrefix(inner+".", outer+".") }

// changedKeys lists the keys whose values differ from the built-in ones. A list is one value.
func changedKeys(path string, base, edits table) (changed []string) {
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		if inner, isTable := edits[key].(table); isTable {
			builtIn, _ := base[key].(table)
			changed = append(changed, changedKeys(joinKey(path, key), builtIn, inner)...)
		} else if !reflect.DeepEqual(edits[key], base[key]) {
			changed = append(changed, joinKey(path, key))
		}
	}
	return changed
}

// culpritSearch finds which changed key causes a fault, by checking the file with keys left out.
type culpritSearch struct {
	file    builtInFile
	edits   table
	changed []string
	faults  game.Faults
	tried   map[string]game.Faults
}

func (s *culpritSearch) culprit(fault game.Fault) string {
	if len(s.changed) == 1 {
		return s.changed[0]
	}
	isNew := func(other game.Fault) bool { return !mentions(s.faults, other.Key) }
	var suspect string
	for _, key := range s.changed {
		remaining := s.faultsWithout(key)
		if mentions(remaining, fault.Key) {
			continue
		}
		if !slices.ContainsFunc(remaining, isNew) {
			return key
		}
		// The new fault may only be hiding the old one.
		suspect = cmp.Or(suspect, key)
	}
	if suspect != "" {
		return suspect
	}
	// Several keys each cause it, so they are left out from the end until it goes.
	for i := len(s.changed) - 1; i > 0; i-- {
		if !mentions(s.faultsWithout(s.changed[i:]...), fault.Key) {
			return s.changed[i]
		}
	}
	return s.changed[0]
}

func mentions(faults game.Faults, key string) bool {
	return slices.ContainsFunc(faults, func(fault game.Fault) bool { return fault.Key == key })
}

func (s *culpritSearch) faultsWithout(keys ...string) game.Faults {
	name := strings.Join(keys, " ")
	if _, done := s.tried[name]; !done {
		s.tried[name] = s.file.faultsWith(withoutKeys("", s.edits, keys))
	}
	return s.tried[name]
}

func withoutKeys(path string, edits table, keys []string) table {
	kept := table{}
	for key, edit := range edits {
		if inner, isTable := edit.(table); isTable {
			edit = withoutKeys(joinKey(path, key), inner, keys)
		}
		if !slices.Contains(keys, joinKey(path, key)) {
			kept[key] = edit
		}
	}
	return kept
}
