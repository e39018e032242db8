package input_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
)

// actionOf is what a button does on a card, or in play.
func actionOf(maps input.Maps, top input.Top, button input.Button) game.Action {
	stack := input.NewStack(false)
	stack.SetMaps(maps)
	stack.Handle(input.Event{Kind: input.Down, Button: button}, &input.State{Top: top})
	switch intent, _ := stack.Intents.Pop(); i := intent.(type) {
	case input.CardAction:
		return i.Action
	case input.GameAction:
		return i.Action
	case input.PauseGame:
		return input.Pause
	}
	return ""
}

func TestNoRemappingLeavesAnythingUnusable(t *testing.T) {
	var buttons []input.Button
	for _, key := range strings.Fields("Return KP_Enter Space Escape BackSpace Tab Shift+Tab Up Down Left Right Prior Next R P X Y") {
		buttons = append(buttons, input.Key(fyne.KeyName(key)))
	}
	for _, button := range screens.PadButtons {
		buttons = append(buttons, input.Pad(button))
	}
	rapid.Check(t, func(t *rapid.T) {
		scheme := input.NewScheme()
		for _, id := range []string{"one", "two"} {
			scheme.Add(id, []screens.Control{
				{Action: "jump", Keys: []fyne.KeyName{fyne.KeySpace, fyne.KeyUp}, Pad: []screens.PadButton{screens.PadSouth}},
				{Action: "left", Keys: []fyne.KeyName{fyne.KeyLeft}, Pad: []screens.PadButton{screens.PadLeft, screens.StickLeft}},
			})
		}
		for range rapid.IntRange(1, 40).Draw(t, "changes") {
			target, button := rapid.SampledFrom(scheme.Bindings()).Draw(t, "binding"), rapid.SampledFrom(buttons).Draw(t, "button")
			outcome := scheme.Bind(target.ID(), button)
			if outcome.Refused && !outcome.Reserved && outcome.Rival == nil {
				t.Fatal("a refusal has no reason")
			}

			for _, b := range scheme.Bindings() {
				maps := scheme.Maps(b.Game)
				live := input.Card
				if b.Game != "" || b.Action == input.Pause {
					live = input.Play
				}
				if b.ID() == target.ID() && !outcome.Refused && !slices.Equal(b.On(button.Device), []input.Button{button}) {
					t.Fatalf("%s is now %v", b.ID(), b.Buttons)
				}
				if len(b.On(input.Keyboard)) == 0 || len(b.On(input.Gamepad)) == 0 {
					t.Fatalf("%s is left with %v", b.ID(), b.Buttons)
				}
				for _, button := range b.Buttons {
					if got := actionOf(maps, live, button); got != b.Action {
						t.Fatalf("%v should %s, and does %q", button, b.ID(), got)
					}
					if got := actionOf(maps, input.Card, button); b.Action == input.Pause && got != input.Pause && got != input.Back {
						t.Fatalf("%v pauses, and on the pause card does %q", button, got)
					}
				}
			}
			shelf := scheme.Maps("")
			if actionOf(shelf, input.Card, input.Key(fyne.KeyTab)) != input.Next || actionOf(shelf, input.Card, input.Key(fyne.KeyReturn)) != input.Confirm {
				t.Fatal("Tab and Enter no longer work")
			}
		}
	})
}

func TestSticksAndTriggersHaveADeadZoneAndDoNotChatter(t *testing.T) {
	var queue input.Queue
	var state input.PadState
	connected := true
	pads := input.NewPads(func(slot int) (input.PadState, bool) {
		if slot != 5 {
			return input.PadState{}, false
		}
		return state, connected
	})
	for _, next := range []input.PadState{
		{}, {StickX: 0.3, StickY: -0.4, RightTrigger: 0.3}, {StickX: 0.6}, {StickX: 0.5}, {StickX: 0.6, StickY: 0.7}, {StickX: 0.1, StickY: 0.9},
		{StickY: -1}, {}, {RightTrigger: 0.6}, {RightTrigger: 0.45}, {RightTrigger: 0.6},
	} {
		state = next
		pads.Poll(&queue)
	}
	connected, state = false, input.PadState{}
	pads.Poll(&queue)
	var heard []string
	for e, found := queue.Pop(); found; e, found = queue.Pop() {
		heard = append(heard, map[input.Kind]string{input.Down: "+", input.Up: "-", input.PadPlugged: "plugged", input.PadLost: "lost"}[e.Kind]+e.Button.Name)
	}
	want := "plugged +stick_right -stick_right +stick_down +stick_up -stick_down -stick_up +right_trigger lost -right_trigger"
	if got := strings.Join(heard, " "); got != want || pads.Connected() {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
