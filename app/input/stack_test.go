package input_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
)

var space, letterA = input.Key(fyne.KeySpace), input.Key(fyne.KeyA)

func newStack() *input.Stack {
	scheme := input.NewScheme()
	scheme.Add("g", []screens.Control{
		{Action: "jump", Keys: screens.Keys{fyne.KeySpace}, Pad: screens.Pad{screens.PadSouth}},
		{Action: "left", Keys: screens.Keys{fyne.KeyA}, Pad: screens.Pad{screens.PadLeft}},
	})
	stack := input.NewStack(false)
	stack.SetMaps(scheme.Maps("g"))
	return stack
}

func intentsOf(stack *input.Stack) (all []input.Intent) {
	for intent, found := stack.Intents.Pop(); found; intent, found = stack.Intents.Pop() {
		all = append(all, intent)
	}
	return all
}

func edge(edge game.Edge, action game.Action) input.Intent {
	return input.GameAction{ActionEdge: game.ActionEdge{Edge: edge, Press: game.Press{Action: action}}}
}

func TestAPressIsTakenByTheTopLayerThatWantsIt(t *testing.T) {
	oneSwitch := func(now input.State) input.State {
		now.Options.OneSwitch = true
		return now
	}
	for _, c := range []struct {
		now  input.State
		want []input.Intent
	}{
		{input.State{Top: input.Play}, []input.Intent{edge(game.Pressed, "jump")}},
		{input.State{Top: input.Beat}, []input.Intent{input.SkipBeat{}}},
		{input.State{Top: input.Card}, []input.Intent{input.CardAction{Action: input.Confirm}}},
		{input.State{Top: input.Play, OnControl: true, Stop: input.Stop{Action: input.Pause}}, []input.Intent{input.PauseGame{}}},
		{input.State{Top: input.Card, Capturing: true}, []input.Intent{input.Captured{Button: space}}},
		{oneSwitch(input.State{Top: input.Card, Capturing: true}), nil},
		{oneSwitch(input.State{Top: input.Play}), []input.Intent{edge(game.Pressed, game.Switch)}},
	} {
		stack := newStack()
		stack.Handle(input.Event{Kind: input.Down, Button: space}, &c.now)
		if got := intentsOf(stack); !slices.Equal(got, c.want) {
			t.Errorf("%+v: %v, want %v", c.now, got, c.want)
		}
	}
}

func TestEdgesReachTheRulesInTheOrderOfTheirEvents(t *testing.T) {
	stack, now := newStack(), &input.State{Top: input.Play}
	for _, e := range []input.Event{
		{Kind: input.Down, Button: space}, {Kind: input.Up, Button: space}, {Kind: input.Down, Button: letterA},
		{Kind: input.Down, Button: space}, {Kind: input.Up, Button: letterA}, {Kind: input.FocusLost},
	} {
		stack.Handle(e, now)
	}
	want := []input.Intent{
		edge(game.Pressed, "jump"), edge(game.Released, "jump"), edge(game.Pressed, "left"),
		edge(game.Pressed, "jump"), edge(game.Released, "left"), edge(game.Cancelled, "jump"), input.CalledAway{},
	}
	if got := intentsOf(stack); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestNoActionEndsUnpressedOrStaysHeldOutsidePlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stack, now, held := newStack(), &input.State{}, map[game.Action]bool{}
		for range 40 {
			if rapid.IntRange(0, 4).Draw(t, "change") == 0 {
				now.Top = rapid.SampledFrom([]input.Top{input.Card, input.Beat, input.Play, input.Play}).Draw(t, "top")
				stack.Tick(time.Millisecond, now)
			}
			stack.Handle(input.Event{
				Kind:   rapid.SampledFrom([]input.Kind{input.Down, input.Down, input.Up, input.Lost, input.FocusLost}).Draw(t, "kind"),
				Button: rapid.SampledFrom([]input.Button{space, letterA, input.Pad(screens.PadSouth)}).Draw(t, "button"),
			}, now)
			for _, intent := range intentsOf(stack) {
				if e, is := intent.(input.GameAction); is {
					if e.Edge != game.Pressed && !held[e.Action] {
						t.Fatalf("%s ended, and was not held", e.Action)
					}
					held[e.Action] = e.Edge == game.Pressed
				}
			}
			for action, down := range held {
				if down != slices.Contains(stack.AppendHeld(nil), action) || down && now.Top != input.Play {
					t.Fatalf("the rules have %s held=%v, with %v on top", action, down, now.Top)
				}
			}
		}
	})
}
