package content

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"firstlight/game"
	"firstlight/widgets/paint"
)

const (
	mostCharacters = 300
	mostItems      = 1000
	// Below this, a float64 holds every whole number exactly.
	largestNumber = 1e15
)

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

// shapeChecker holds a player's values to the type that the file is decoded into, which gives the keys
// and the kinds of value, and to the built-in values, which give the placeholders. It tidies text in place,
// and takes out each value that it faults, so that the rest can go on to be range-checked.
type shapeChecker struct {
	root   table
	faults game.Faults
}

func joinKey(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (c *shapeChecker) checkTable(path string, edits, model table, typ reflect.Type) {
	fields := fieldsOf(typ, model)
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		before := len(c.faults)
		field, known := fields[key]
		if known {
			edits[key] = c.checkValue(joinKey(path, key), edits[key], model[key], field)
		} else {
			c.faults.Require(false, joinKey(path, key), "is not a known key"+c.suggestion(key, fields))
		}
		// A table has had its own faulty values taken out.
		_, isTable := edits[key].(table)
		tidied := known && isTable && holdsKeys(field.typ)
		if len(c.faults) > before && !tidied {
			delete(edits, key)
		}
	}
}

func (c *shapeChecker) suggestion(key string, fields map[string]field) string {
	plain := strings.NewReplacer("_", "", "-", "", " ", "")
	for known := range fields {
		if strings.EqualFold(plain.Replace(known), plain.Replace(key)) {
			return ": write " + known
		}
	}
	if c.root[key] != nil {
		return ": move it above the first [heading]"
	}
	var headings []string
	for _, heading := range slices.Sorted(maps.Keys(c.root)) {
		if section, _ := c.root[heading].(table); section[key] != nil {
			headings = append(headings, "["+heading+"]")
		}
	}
	if len(headings) > 0 {
		return ": put it under " + strings.Join(headings, " or ")
	}
	return ""
}

// checkValue checks one value. The model is the built-in one, or nil where the built-in file has none.
func (c *shapeChecker) checkValue(path string, edit, model any, field field) any {
	var fits bool
	var want string
	zero := reflect.Zero(field.typ)
	switch {
	case field.typ == colourType, zero.Kind() == reflect.String:
		if text, is := edit.(string); is {
			builtIn, _ := model.(string)
			return c.checkText(path, text, builtIn, field.typ)
		}
		want = "text in quotes"
	case holdsKeys(field.typ):
		if inner, is := edit.(table); is {
			builtIn, _ := model.(table)
			c.checkTable(path, inner, builtIn, field.typ)
			return inner
		}
		want = "a table of keys"
	case zero.Kind() == reflect.Slice, zero.Kind() == reflect.Array:
		if items, is := edit.([]any); is {
			builtIn, _ := model.([]any)
			c.checkList(path, items, builtIn, field)
			return items
		}
		want = "a list in [brackets]"
	case zero.CanInt(), zero.CanUint():
		if number, is := edit.(float64); is && number == math.Trunc(number) && math.Abs(number) < largestNumber {
			return int64(number)
		}
		_, fits = edit.(int64)
		want = "a whole number without quotes"
	case zero.CanFloat():
		if whole, is := edit.(int64); is {
			return float64(whole)
		}
		number, is := edit.(float64)
		fits = is && math.Abs(number) < largestNumber
		want = "a number without quotes"
	case zero.Kind() == reflect.Bool:
		_, fits = edit.(bool)
		want = "true or false"
	}
	c.faults.Require(fits, path, "must be "+want)
	return edit
}

// checkList holds every item to what the built-in ones have between them.
func (c *shapeChecker) checkList(path string, items, model []any, list field) {
	if len(items) == 0 && !list.optional || len(items) > mostItems {
		c.faults.Require(false, path, fmt.Sprintf("must have from 1 to %d items", mostItems))
		return
	}
	var pattern any
	if len(model) > 0 {
		pattern = union(model)
	}
	typ := list.typ.Elem()
	for i := range items {
		itemPath := joinKey(path, strconv.Itoa(i+1))
		if item, isTable := items[i].(table); isTable && holdsKeys(typ) && len(model) > 0 {
			c.requireKeys(itemPath, item, model, typ)
		}
		items[i] = c.checkValue(itemPath, items[i], pattern, field{typ: typ})
	}
}

// requireKeys asks for the keys that all the built-in items have, since a list is replaced whole.
func (c *shapeChecker) requireKeys(path string, item table, model []any, typ reflect.Type) {
	first := model[0].(table)
	fields := fieldsOf(typ, first)
	for _, key := range slices.Sorted(maps.Keys(first)) {
		lacks := func(other any) bool { return other.(table)[key] == nil }
		if fields[key].optional || slices.ContainsFunc(model, lacks) {
			continue
		}
		c.faults.Require(item[key] != nil, path, "has no "+key)
		// A list that every item has, such as a sky, has a set length.
		inner, _ := item[key].([]any)
		want, _ := first[key].([]any)
		if len(inner) > 0 && len(want) > 0 {
			cause := fmt.Sprintf("must have %d items, not %d", len(want), len(inner))
			c.faults.Require(len(inner) == len(want), joinKey(path, key), cause)
		}
	}
}

// union returns one value with every key, item and placeholder that any of the values has.
func union(values []any) any {
	switch first := values[0].(type) {
	case table:
		byKey := map[string][]any{}
		for _, value := range values {
			for key, inner := range value.(table) {
				byKey[key] = append(byKey[key], inner)
			}
		}
		combined := table{}
		for key, inner := range byKey {
			combined[key] = union(inner)
		}
		return combined
	case []any:
		var all []any
		for _, value := range values {
			all = append(all, value.([]any)...)
		}
		return all
	case string:
		for _, value := range values {
			for _, name := range placeholder.FindAllString(value.(string), -1) {
				if !strings.Contains(first, name) {
					first += " " + name
				}
			}
		}
		return first
	}
	return values[0]
}

func (c *shapeChecker) checkText(path, text, model string, typ reflect.Type) string {
	text = norm.NFC.String(strings.TrimSpace(text))
	if typ == colourType {
		if err := new(paint.Colour).UnmarshalText([]byte(text)); err != nil {
			c.faults.Require(false, path, "is wrong: "+err.Error())
		}
		return text
	}
	c.faults.Require(text != "", path, "must not be empty")
	length := utf8.RuneCountInString(text)
	c.faults.Require(length <= mostCharacters, path, fmt.Sprintf("is over %d characters", mostCharacters))
	unprintable := func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }
	c.faults.Require(!strings.ContainsFunc(text, unprintable), path, "has a line break, a tab or a broken character in it")
	c.faults.Require(!strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}"), path, "has a brace with no partner")
	known := blanksIn(model)
	for _, name := range blanksIn(text) {
		cause := fmt.Sprintf("has %s, which is not filled in here: those that are, are %v", name, known)
		c.faults.Require(slices.Contains(known, name), path, cause)
	}
	return text
}

// blanksIn names each blank once, as {count}, even where it picks a word's form, as {count|heart|hearts} does.
func blanksIn(text string) (names []string) {
	for _, blank := range placeholder.FindAllString(text, -1) {
		if name, _, picks := strings.Cut(blank, "|"); picks {
			blank = name + "}"
		}
		if !slices.Contains(names, blank) {
			names = append(names, blank)
		}
	}
	return names
}
