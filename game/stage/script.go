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
	mostTextCharacters    = 80
	mostSpeakerCharacters = 24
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
	limit := func(key, text string, most int) {
		faults.Require(utf8.RuneCountInString(text) <= most, key, fmt.Sprintf("is over %d characters", most))
	}
	for _, key := range slices.Sorted(maps.Keys(s)) {
		limit("script."+key+".text", s[key].Text, mostTextCharacters)
		limit("script."+key+".speaker", s[key].Speaker, mostSpeakerCharacters)
	}
	return faults
}
