package screens

import (
	"fmt"
	"math"
	"strings"

	"firstlight/game"
)

// Words is the content of text.toml.
type Words struct {
	Name  string `toml:"name"`
	Fault string `toml:"fault"`
	Lines struct {
		Resume  string `toml:"resume"`
		Restart string `toml:"restart"`
		Leave   string `toml:"leave"`
		Again   string `toml:"again"`
		Quit    string `toml:"quit"`
	} `toml:"lines"`
	Cards struct {
		Paused string `toml:"paused"`
	} `toml:"cards"`
	Legend struct {
		Move   string `toml:"move"`
		Choose string `toml:"choose"`
		Back   string `toml:"back"`
		Again  string `toml:"again"`
		Pause  string `toml:"pause"`
		Scroll string `toml:"scroll"`
		Skip   Phrase `toml:"skip"`
	} `toml:"legend"`
	Night struct {
		ToSunrise Phrase `toml:"to_sunrise"`
	} `toml:"night"`
}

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

// WholeSeconds rounds up, so that a countdown shows 0 only when it is over.
func WholeSeconds(steps game.Steps) int { return int(math.Ceil(steps.Seconds())) }

// Minutes writes a time as 1:05.
func Minutes(steps game.Steps) string {
	seconds := WholeSeconds(steps)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
