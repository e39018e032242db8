// Package content reads the files that hold the words, colours, tuning and pictures: those built in,
// with the player's own laid over them.
package content

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"firstlight/widgets/art"
)

// table is a TOML table as it was read, before it has a type.
type table = map[string]any

// Fault is something wrong in one of the player's files.
type Fault struct {
	// File is the path within the content folder.
	File  string
	Line  int
	Cause string
}

func (f Fault) String() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause) }

// Library is where content comes from. The zero library has only what is built in.
type Library struct {
	// Folder holds the player's files. It need not exist.
	Folder string
	// Strict checks the built-in files too. Proving their rules winnable is too slow for every launch.
	Strict bool
	files  map[string]*fileState
}

type fileState struct {
	// text is the player's file as it was last read.
	text []byte
	// One of these is the last of the player's versions that had no fault.
	lastGood        table
	lastGoodPicture *art.Picture

	faults []Fault
	edited bool
}

// Load decodes a file such as "betocsin/tuning.toml" into a struct, and checks it if it is a
// [game.Checker]. A fault in the player's file is noted, and its last good version stands in.
// The error is for a fault in the built-in one.
func (l *Library) Load(name string, into any) error {
	target := reflect.ValueOf(into).Elem()
	file, err := readBuiltIn(name, target.Type())
	if err == nil && l.Strict {
		err = file.verify()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	state := l.stateOf(name)
	l.readEdits(file, state)
	value := file.value
	if len(state.lastGood) > 0 {
		value, _ = decode(target.Type(), merged(file.base, state.lastGood))
	}
	state.edited = len(state.lastGood) > 0 && !reflect.DeepEqual(value.Interface(), file.value.Interface())
	target.Set(value)
	return nil
}

func (l *Library) stateOf(name string) *fileState {
	if l.files == nil {
		l.files = map[string]*fileState{}
	}
	if l.files[name] == nil {
		l.files[name] = &fileState{}
	}
	return l.files[name]
}

// Faults returns what is wrong in the files as they were last loaded, and names any file
// that looks like content but would never be read.
func (l *Library) Faults() (faults []Fault) {
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		faults = append(faults, l.files[name].faults...)
	}
	return append(faults, l.strayFiles()...)
}

// RulesEdited reports whether the player has changed more of a game than its words and look.
func (l *Library) RulesEdited(gameID string) bool {
	for name, state := range l.files {
		file := path.Base(name)
		holdsRules := file != "text.toml" && file != "look.toml"
		if state.edited && holdsRules && strings.HasPrefix(name, gameID+"/") {
			return true
		}
	}
	return false
}
