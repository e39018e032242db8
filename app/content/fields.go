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
	typ reflect.Type
	// optional is set where nothing is an ordinary value, as the type shows by leaving it out of saves.
	// Such a key may be left out of any item, and such a list may be empty.
	optional bool
}

func holdsKeys(typ reflect.Type) bool {
	return typ.Kind() == reflect.Map || typ.Kind() == reflect.Struct && typ != colourType
}

// fieldsOf returns the keys that a struct has. A map has those of the built-in table, as no other is looked up.
func fieldsOf(typ reflect.Type, builtIn table) map[string]field {
	fields := map[string]field{}
	if typ.Kind() == reflect.Map {
		for key := range builtIn {
			fields[key] = field{typ: typ.Elem()}
		}
		return fields
	}
	for _, member := range reflect.VisibleFields(typ) {
		name, _, _ := strings.Cut(member.Tag.Get("toml"), ",")
		embedded := member.Anonymous && name == ""
		if name == "-" || !member.IsExported() || embedded {
			continue
		}
		key := cmp.Or(name, strings.ToLower(member.Name))
		optional := strings.HasSuffix(member.Tag.Get("json"), ",omitempty")
		fields[key] = field{typ: member.Type, optional: optional}
	}
	return fields
}
