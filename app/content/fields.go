package content

import (
	"cmp"
	"reflect"
	"strings"

	"firstlight/widgets/paint"
)

var colourType = reflect.TypeFor[paint.Colour]()

// field is what a key is decoded into.
type field struct {
	kind reflect.Type
	// optional is set where nothing is an ordinary value, as the type shows by leaving it out of saves.
	// Such a key may be left out of any item, and such a list may be empty.
	optional bool
}

func holdsKeys(kind reflect.Type) bool {
	return kind.Kind() == reflect.Map || kind.Kind() == reflect.Struct && kind != colourType
}

// fieldsOf returns the keys that a struct has. A map has those of the built-in table, as no other is looked up.
func fieldsOf(kind reflect.Type, builtIn table) map[string]field {
	fields := map[string]field{}
	if kind.Kind() == reflect.Map {
		for key := range builtIn {
			fields[key] = field{kind: kind.Elem()}
		}
		return fields
	}
	for _, member := range reflect.VisibleFields(kind) {
		name, _, _ := strings.Cut(member.Tag.Get("toml"), ",")
		if name == "-" || !member.IsExported() || member.Anonymous && name == "" {
			continue
		}
		key := cmp.Or(name, strings.ToLower(member.Name))
		fields[key] = field{kind: member.Type, optional: strings.HasSuffix(member.Tag.Get("json"), ",omitempty")}
	}
	return fields
}
