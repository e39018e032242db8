package screens

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
)

// Phrase is text with {blanks} in it. A blank that is a count can also pick a word's form, as in
// "{count} {count|heart|hearts}": the first is for one, and the second for any other number.
type Phrase string

// Blanks are the words to put in a phrase, by name.
type Blanks map[string]string

var blank = regexp.MustCompile(`\{[^{}]*\}`)

// replace gives each blank's name and forms to a function, which may leave it as it is.
func (p Phrase) replace(fill func(name string, forms []string) (string, bool)) string {
	return blank.ReplaceAllStringFunc(string(p), func(whole string) string {
		parts := strings.Split(whole[1:len(whole)-1], "|")
		if words, filled := fill(parts[0], parts[1:]); filled {
			return words
		}
		return whole
	})
}

// Count fills one blank with a number, and picks the forms that go with it.
func (p Phrase) Count(name string, count int) Phrase {
	one := plural.Cardinal.MatchPlural(locale, max(count, -count), 0, 0, 0, 0) == plural.One
	return Phrase(p.replace(func(found string, forms []string) (string, bool) {
		switch {
		case len(forms) == 0:
			return Number(count), found == name
		case one:
			return forms[0], found == name
		}
		return forms[len(forms)-1], found == name
	}))
}

// Fill fills the other blanks in one pass, so that words put in are never read as blanks themselves.
func (p Phrase) Fill(blanks Blanks) string {
	return p.replace(func(name string, forms []string) (string, bool) {
		words, known := blanks[name]
		if len(forms) > 0 {
			return forms[len(forms)-1], known
		}
		return words, known
	})
}

// String is a phrase that has no blanks left.
func (p Phrase) String() string { return string(p) }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Sentences joins the parts that are not empty, with a stop after each, for a voice to pause at.
func Sentences(parts ...string) string {
	var text string
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if part != "" && !strings.ContainsAny(part[len(part)-1:], ".!?") {
			part += "."
		}
		text = Join(" ", text, part)
	}
	return text
}
