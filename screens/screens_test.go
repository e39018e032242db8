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
