package stage

import "unicode/utf8"

const (
	charactersPerSecond = 13
	leastReadingSeconds = 1.5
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
