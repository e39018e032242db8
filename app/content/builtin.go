package content

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"firstlight/assets"
	"firstlight/game"
)

// builtInFile is a file as it is shipped, which a player's edits are laid over.
type builtInFile struct {
	name  string
	base  table
	value reflect.Value
}

func readBuiltIn(name string, typ reflect.Type) (builtInFile, error) {
	file := builtInFile{name: name}
	data, err := assets.Content.ReadFile("content/" + name)
	if err != nil {
		return file, err
	}
	if err := toml.Unmarshal(data, &file.base); err != nil {
		return file, err
	}
	file.value, err = decode(typ, file.base)
	return file, err
}

// verified holds the built-in files that have passed. They cannot change, and proving rules is slow.
var verified sync.Map

// verify checks the built-in values, by the rules for a player's own as well.
func (f builtInFile) verify() error {
	key := [2]any{f.name, f.value.Type()}
	if _, passed := verified.Load(key); passed {
		return nil
	}
	allOwn := func(string) bool { return true }
	err := check(f.value, allOwn).Err()
	if err == nil {
		verified.Store(key, true)
	}
	return err
}

// faultsWith returns what is wrong with the values once edits of the right shape are laid over them.
func (f builtInFile) faultsWith(edits table) game.Faults {
	value, err := decode(f.value.Type(), merged(f.base, edits))
	if err != nil {
		return game.Faults{{Cause: strings.TrimPrefix(err.Error(), "toml: ")}}
	}
	if reflect.DeepEqual(value.Interface(), f.value.Interface()) {
		return nil
	}
	return check(value, func(key string) bool { return isOwnItem(f.base, edits, key) })
}

// isOwnItem reports whether an item such as "events.3" is the player's own, and no copy of a built-in one.
func isOwnItem(base, edits table, key string) bool {
	list, place, _ := strings.Cut(key, ".")
	number, _ := strconv.Atoi(place)
	items, _ := edits[list].([]any)
	if number < 1 || number > len(items) {
		return false
	}
	builtIn, _ := base[list].([]any)
	return !slices.ContainsFunc(builtIn, func(item any) bool { return reflect.DeepEqual(item, items[number-1]) })
}

func check(value reflect.Value, own func(key string) bool) (faults game.Faults) {
	content := value.Addr().Interface()
	if checker, is := content.(game.Checker); is {
		faults = checker.Check()
	}
	if checker, is := content.(game.EditChecker); is {
		faults = append(faults, checker.CheckEdits(own)...)
	}
	return faults
}

func decode(typ reflect.Type, values table) (reflect.Value, error) {
	value := reflect.New(typ)
	data, err := toml.Marshal(values)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(value.Interface())
	}
	return value.Elem(), err
}

// merged lays edits over a table key by key. A list replaces the list.
func merged(base, edits table) table {
	result := table{}
	maps.Copy(result, base)
	for key, edit := range edits {
		if inner, isTable := edit.(table); isTable {
			builtIn, _ := base[key].(table)
			edit = merged(builtIn, inner)
		}
		result[key] = edit
	}
	return result
}
