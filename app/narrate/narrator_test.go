package narrate_test

import (
	"testing"

	"firstlight/app/narrate"
	"firstlight/game/gametest"
	"firstlight/screens"
)

type voice struct{ hushes int }

func (*voice) Available() bool { return true }
func (*voice) Busy() bool      { return false }
func (*voice) Say(string)      {}
func (v *voice) Hush()         { v.hushes++ }

func speaking(t *testing.T) (*narrate.Narrator, *voice) {
	v := new(voice)
	n := narrate.New(v, new(gametest.Shipped[screens.Words](t, "text.toml")))
	n.Turn(true)
	return n, v
}

func TestASignIsSaidInTheFormThatSuitsItsNumber(t *testing.T) {
	n, _ := speaking(t)
	for shown, want := range map[string]string{
		"+1\u00a0♥": "+1 heart .", "−1 ♥ and 2 ♥": "minus 1 heart and 2 hearts .", "0 ♥": "0 hearts .",
		"21 ♥": "21 hearts .", "1,001 ♥": "1,001 hearts .", "€1, 1 ♥": "€1, 1 heart .", "each ♥": "each hearts .",
	} {
		n.Tell(shown)
		if got := n.Speak(); got != want {
			t.Errorf("%q is said as %q, want %q", shown, got, want)
		}
	}
}

func TestOnlyWhatHasChangedIsReadAndOnlyAPressCutsIn(t *testing.T) {
	n, v := speaking(t)
	for _, step := range []struct {
		screen  narrate.Screen
		pressed bool
		want    string
	}{
		{narrate.Screen{Head: "Paused", Line: "Resume"}, true, "Paused. Resume."},
		{narrate.Screen{Head: "Paused", Line: "Resume"}, false, ""},
		{narrate.Screen{Head: "Paused", Line: "Back"}, true, "Back."},
		{narrate.Screen{Head: "Options", Line: "Back"}, true, "Options. Back."},
		{narrate.Screen{Alerts: "Hurry"}, false, "Hurry."},
	} {
		hushes := v.hushes
		if step.pressed {
			n.NotePress()
		}
		n.Read(step.screen)
		if got := n.Speak(); got != step.want || (v.hushes > hushes) != step.pressed {
			t.Errorf("%+v: said %q, and cut in=%v", step, got, v.hushes > hushes)
		}
	}
}
