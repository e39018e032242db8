package content

import (
	"fmt"
	"maps"
	"math"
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

const mostCharacters, mostItems = 300, 1000

var blank = regexp.MustCompile(`\{[^{}]*\}`)

// shapeChecker holds a player's values to the shape of the built-in ones, which are the schema:
// the same keys, the same kinds of value, the same blanks. It tidies text in place, and
// takes out each value that it faults, so that the rest can go on to be range-checked.
type shapeChecker struct {
	root   table
	faults game.Faults
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (c *shapeChecker) table(path string, edits, model table) {
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		before := len(c.faults)
		if _, known := model[key]; known {
			edits[key] = c.value(join(path, key), edits[key], model[key])
		} else {
			c.faults.Require(false, join(path, key), "is not a known key"+c.suggestion(key, model))
		}
		_, editIsTable := edits[key].(table)
		if _, modelIsTable := model[key].(table); len(c.faults) > before && (!editIsTable || !modelIsTable) {
			delete(edits, key)
		}
	}
}

func (c *shapeChecker) suggestion(key string, model table) string {
	plain := strings.NewReplacer("_", "", "-", "", " ", "")
	for known := range model {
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

func (c *shapeChecker) value(path string, edit, model any) any {
	var fits bool
	var want string
	switch model := model.(type) {
	case table:
		var inner table
		if inner, fits = edit.(table); fits {
			c.table(path, inner, model)
		}
		want = "a table of keys"
	case []any:
		var items []any
		if items, fits = edit.([]any); fits {
			c.list(path, items, model)
		}
		want = "a list in [brackets]"
	case string:
		if text, is := edit.(string); is {
			return c.text(path, text, model)
		}
		want = "text in quotes"
	case int64:
		if number, is := edit.(float64); is && number == math.Trunc(number) && math.Abs(number) < 1e15 {
			return int64(number)
		}
		_, fits = edit.(int64)
		want = "a whole number without quotes"
	case float64:
		if whole, is := edit.(int64); is {
			return float64(whole)
		}
		number, is := edit.(float64)
		fits, want = is && math.Abs(number) < 1e15, "a number without quotes"
	case bool:
		_, fits = edit.(bool)
		want = "true or false"
	}
	c.faults.Require(fits, path, "must be "+want)
	return edit
}

// list holds every item to what the built-in ones have between them. A list is replaced whole,
// so a key that they all have may not be left out.
func (c *shapeChecker) list(path string, items, model []any) {
	if len(items) == 0 || len(items) > mostItems {
		c.faults.Require(false, path, fmt.Sprintf("must have from 1 to %d items", mostItems))
		return
	}
	pattern := blend(model)
	keys, _ := pattern.(table)
	for i := range items {
		itemPath := join(path, strconv.Itoa(i+1))
		item, _ := items[i].(table)
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			if item == nil || slices.ContainsFunc(model, func(other any) bool { return other.(table)[key] == nil }) {
				continue
			}
			c.faults.Require(item[key] != nil, itemPath, "has no "+key)
			// A list that every item has, such as a sky, has a set length.
			inner, _ := item[key].([]any)
			if want, _ := model[0].(table)[key].([]any); len(inner) > 0 && len(want) > 0 {
				c.faults.Require(len(inner) == len(want), join(itemPath, key), fmt.Sprintf("must have %d items, not %d", len(want), len(inner)))
			}
		}
		items[i] = c.value(itemPath, items[i], pattern)
	}
}

// blend returns one value with every key, item and blank that any of the values has.
func blend(values []any) any {
	switch first := values[0].(type) {
	case table:
		byKey := map[string][]any{}
		for _, value := range values {
			for key, inner := range value.(table) {
				byKey[key] = append(byKey[key], inner)
			}
		}
		blended := table{}
		for key, inner := range byKey {
			blended[key] = blend(inner)
		}
		return blended
	case []any:
		var all []any
		for _, value := range values {
			all = append(all, value.([]any)...)
		}
		return all
	case string:
		for _, value := range values {
			for _, name := range blank.FindAllString(value.(string), -1) {
				if !strings.Contains(first, name) {
					first += " " + name
				}
			}
		}
		return first
	}
	return values[0]
}

func (c *shapeChecker) text(path, text, model string) string {
	text = norm.NFC.String(strings.TrimSpace(text))
	var colour paint.Colour
	if colour.UnmarshalText([]byte(model)) == nil {
		if err := colour.UnmarshalText([]byte(text)); err != nil {
			c.faults.Require(false, path, "is wrong: "+err.Error())
		}
		return text
	}
	c.faults.Require(text != "", path, "must not be empty")
	c.faults.Require(utf8.RuneCountInString(text) <= mostCharacters, path, fmt.Sprintf("is over %d characters", mostCharacters))
	c.faults.Require(!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }), path, "has a line break, a tab or a broken character in it")
	c.faults.Require(!strings.ContainsAny(blank.ReplaceAllString(text, ""), "{}"), path, "has a brace with no partner")
	for _, name := range blank.FindAllString(text, -1) {
		c.faults.Require(strings.Contains(model, name), path, fmt.Sprintf("has %s, which is not filled in here: those that are, are %v", name, blank.FindAllString(model, -1)))
	}
	return text
}
