package screens_test

import (
	"bytes"
	"log"
	"os"
	"strings"
	"testing"

	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

func TestAPropThatPanicsIsLoggedOnceAndDropped(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)

	calls := 0
	prop := screens.Prop{Name: "crane", Draw: func(*scene.Scene) { calls++; panic("snapped") }}
	for range 3 {
		prop.Show(nil, false)
	}
	if calls != 1 || strings.Count(logged.String(), "prop=crane cause=snapped") != 1 {
		t.Errorf("%d calls, and the log says %q", calls, logged.String())
	}
}

func TestStrictnessLetsAPropPanic(t *testing.T) {
	defer func() {
		if recover() != "snapped" {
			t.Error("the panic was hidden")
		}
	}()
	prop := screens.Prop{Draw: func(*scene.Scene) { panic("snapped") }}
	prop.Show(nil, true)
}

func TestWordsPutInAPhraseStayText(t *testing.T) {
	got := screens.Phrase("{a} met {b} {c}").Fill(screens.Blanks{"a": "{b}", "b": "%s {a}"})
	if want := "{b} met %s {a} {c}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMinutesShowZeroOnlyAtTheEnd(t *testing.T) {
	for steps, want := range map[game.Steps]string{0: "0:00", 1: "0:01", game.StepsIn(59.5): "1:00", game.StepsIn(75): "1:15"} {
		if got := screens.Minutes(steps); got != want {
			t.Errorf("%d steps: %s, want %s", steps, got, want)
		}
	}
}

func TestACountPicksEachWordsForm(t *testing.T) {
	const route = screens.Phrase("{tiles} {tiles|tile|tiles}, {days} {days|payday|paydays} for {name}")
	for counts, want := range map[[2]int]string{
		{1, 2}: "1 tile, 2 paydays for {days|a|b}", {0, 1}: "0 tiles, 1 payday for {days|a|b}", {12_001, -1}: "12,001 tiles, −1 payday for {days|a|b}",
	} {
		if got := route.Count("tiles", counts[0]).Count("days", counts[1]).Fill(screens.Blanks{"name": "{days|a|b}"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumbersAreWrittenAsTheLanguageHasThem(t *testing.T) {
	got := screens.Join(" ", screens.Number(-1_234_567), screens.Tenths(3), screens.Tenths(0.26), screens.Percent(57), screens.Minutes(605*game.StepsPerSecond))
	if want := "−1,234,567 3.0 0.3 57% 10:05"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
