package stage

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"firstlight/game"
)

const (
	charactersPerSecond = 13
	leastReadingSeconds = 1.5
	// A subtitle is two rows of about forty characters.
	mostCharacters, mostInName = 80, 24
)

// Line is something that a character says.
type Line struct {
	Speaker string `toml:"speaker"`
	Text    string `toml:"text"`
}

// Seconds is how long the line takes to read, and so how long it stands.
func (l Line) Seconds() float64 {
	return max(float64(utf8.RuneCountInString(l.Text))/charactersPerSecond, leastReadingSeconds)
}

// Script is a game's lines by key.
type Script map[string]Line

// Check reports lines that would not fit a subtitle.
func (s Script) Check() (faults game.Faults) {
	for _, key := range slices.Sorted(maps.Keys(s)) {
		faults.Require(utf8.RuneCountInString(s[key].Text) <= mostCharacters, "script."+key+".text", fmt.Sprintf("is over %d characters", mostCharacters))
		faults.Require(utf8.RuneCountInString(s[key].Speaker) <= mostInName, "script."+key+".speaker", fmt.Sprintf("is over %d characters", mostInName))
	}
	return faults
}
