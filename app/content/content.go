// Package content reads the TOML files that hold the words, colours and tuning: those built in,
// with the player's own laid over them.
package content

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"firstlight/assets"
	"firstlight/game"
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
	// good is the last of the player's versions that had no fault.
	good   table
	faults []Fault
	edited bool
}

// Load decodes a file such as "betocsin/tuning.toml" into a struct, and checks it if it is a
// [game.Checker]. A fault in the player's file is noted, and its last good version stands in.
// The error is for a fault in the built-in one.
func (l *Library) Load(name string, into any) error {
	data, err := assets.Content.ReadFile("content/" + name)
	var base table
	if err == nil {
		err = toml.Unmarshal(data, &base)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	target := reflect.ValueOf(into).Elem()
	builtIn, faults := build(target.Type(), base, nil, l.Strict)
	if err := faults.Err(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	state := l.stateOf(name)
	if l.Folder != "" {
		var edits table
		if edits, state.faults = l.readEdits(name, target.Type(), base); len(state.faults) == 0 {
			state.good = edits
		}
	}
	value := builtIn
	if len(state.good) > 0 {
		value, _ = build(target.Type(), base, state.good, false)
	}
	state.edited = len(state.good) > 0 && !reflect.DeepEqual(value.Interface(), builtIn.Interface())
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
	return append(faults, l.strays()...)
}

// RulesEdited reports whether the player has changed more of a game than its words and look.
func (l *Library) RulesEdited(gameID string) bool {
	for name, state := range l.files {
		if file := path.Base(name); state.edited && strings.HasPrefix(name, gameID+"/") && file != "text.toml" && file != "look.toml" {
			return true
		}
	}
	return false
}

// build makes a value of a type from the built-in table with edits laid over it.
func build(kind reflect.Type, base, edits table, check bool) (reflect.Value, game.Faults) {
	value := reflect.New(kind)
	data, err := toml.Marshal(merged(base, edits))
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(value.Interface())
	}
	if err != nil {
		return value.Elem(), game.Faults{{Cause: strings.TrimPrefix(err.Error(), "toml: ")}}
	}
	if checker, checks := value.Interface().(game.Checker); checks && check {
		return value.Elem(), checker.Check()
	}
	return value.Elem(), nil
}

// merged lays edits over a table key by key. A list replaces the list.
func merged(base, edits table) table {
	result := maps.Clone(base)
	for key, edit := range edits {
		if inner, isTable := edit.(table); isTable {
			edit = merged(base[key].(table), inner)
		}
		result[key] = edit
	}
	return result
}
