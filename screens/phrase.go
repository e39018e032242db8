package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"firstlight/game"
)

// Phrase is text with {blanks} in it.
type Phrase string

// Blanks are the words to put in a phrase, by name.
type Blanks map[string]string

// Fill fills the blanks in one pass, so that words put in are never read as blanks themselves.
func (p Phrase) Fill(blanks Blanks) string {
	var pairs []string
	for name, words := range blanks {
		pairs = append(pairs, "{"+name+"}", words)
	}
	return strings.NewReplacer(pairs...).Replace(string(p))
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Sentences joins the parts that are not empty, with a stop after each, for a voice to pause at.
func Sentences(parts ...string) string {
	var text string
	for _, part := range parts {
		if part = strings.TrimSpace(part); part != "" && !strings.ContainsAny(part[len(part)-1:], ".!?") {
			part += "."
		}
		text = Join(" ", text, part)
	}
	return text
}

// WholeSeconds rounds up, so that a countdown shows 0 only when it is over.
func WholeSeconds(steps game.Steps) int { return int(math.Ceil(steps.Seconds())) }

// Minutes writes a time as 1:05.
func Minutes(steps game.Steps) string {
	seconds := WholeSeconds(steps)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
