// Package gametest holds what the tests of every game's rules share.
package gametest

import (
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/pelletier/go-toml/v2"

	"firstlight/assets"
	"firstlight/game"
	"firstlight/tools/survey"
)

// T is a test, or one case of a property.
type T interface{ Fatal(...any) }

// Counted picks a count for make test or for make verify.
func Counted(quick, full int) int {
	if os.Getenv("FIRSTLIGHT_VERIFY") != "" {
		return full
	}
	return quick
}

// Shipped returns a content file as players get it.
func Shipped[Content any](t T, path string) (loaded Content) {
	data, err := assets.Content.ReadFile("content/" + path)
	must(t, err)
	must(t, toml.Unmarshal(data, &loaded))
	return loaded
}

// Count returns how many of the events are of one type.
func Count[E game.Event](events []game.Event) (count int) {
	for _, event := range events {
		if _, is := event.(E); is {
			count++
		}
	}
	return count
}

// Damaged saves a round, changes one digit, and reports whether what is read back passes its check.
func Damaged[R game.Round](t *rapid.T, format game.SaveFormat, round R) (R, bool) {
	snapshot := format.Write(round)
	data := snapshot.JSON
	var digits []int
	for at, letter := range data {
		if letter >= '0' && letter <= '9' {
			digits = append(digits, at)
		}
	}
	data[rapid.SampledFrom(digits).Draw(t, "at")] = rapid.SampledFrom([]byte("0123456789")).Draw(t, "digit")
	read, err := format.Read(snapshot)
	damaged, _ := read.(R)
	return damaged, err == nil
}

// CheckBalance holds an action game to its win rates, and each cause to a tenth of all losses.
func CheckBalance(t *testing.T, deal func(game.Seed) game.Round, causes ...game.Cause) {
	winRates := map[game.Skill][2]float64{game.Novice: {0.05, 0.30}, game.Regular: {0.55, 0.85}, game.Expert: {0.97, 1}}
	rounds := Counted(200, 2000)
	lost := map[game.Cause]int{}
	var losses int
	for skill, want := range winRates {
		tally := survey.Playtest(deal, skill, 1, rounds)
		t.Logf("%s: %+v", skill, tally)
		if won := float64(tally.Won) / float64(rounds); won < want[0] || won > want[1] {
			t.Errorf("%s wins %.1f%%, want %v", skill, 100*won, want)
		}
		for cause, count := range tally.Lost {
			lost[cause] += count
			losses += count
		}
	}
	for _, cause := range causes {
		if 10*lost[cause] < losses {
			t.Errorf("%s is %d of %d losses", cause, lost[cause], losses)
		}
	}
}
