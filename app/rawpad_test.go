package app_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/tools/headless"
)

// oddPad has no mapping, no stick and no shoulder buttons. Its d-pad is two axes, and a trigger rests at -1.
type oddPad struct {
	input.RawPad
	d *headless.Driver
}

var oddLayout = input.PadLayout{
	screens.PadSouth: {Index: 2}, screens.PadEast: {Index: 0}, screens.PadWest: {Index: 5}, screens.PadNorth: {Index: 1},
	screens.PadUp: {Index: 2, Way: 1}, screens.PadDown: {Index: 2, Way: -1},
	screens.PadLeft: {Index: 1, Way: -1}, screens.PadRight: {Index: 1, Way: 1},
	screens.PadStart: {Index: 7},
}

func plugOddPad(t *testing.T, id, data string) *oddPad {
	p := &oddPad{RawPad: input.RawPad{Model: "03000000abcd", Name: "Odd Pad", Buttons: make([]bool, 8), Axes: []float32{-1, 0, 0}}}
	config := configFor(id, 7, desktop)
	config.Data = data
	config.Pads = func(slot int) (input.PadState, bool) {
		if slot != 3 {
			return input.PadState{}, false
		}
		return input.PadState{Raw: &p.RawPad}, true
	}
	p.d = start(t, config)
	return p
}

func (p *oddPad) set(button screens.PadButton, down bool) {
	switch raw := oddLayout[button]; {
	case raw.Way == 0:
		p.Buttons[raw.Index] = down
	case down:
		p.Axes[raw.Index] = float32(raw.Way)
	default:
		p.Axes[raw.Index] = 0
	}
}

func (p *oddPad) tap(buttons ...screens.PadButton) {
	for _, button := range buttons {
		p.set(button, true)
		p.d.Tick(headless.Frame)
		p.set(button, false)
		p.d.Tick(headless.Frame)
	}
}

func (p *oddPad) setUp(t *testing.T) {
	if p.tap(screens.PadStart); card(p.d) != "pad" || !shows(p.d, "Odd Pad") {
		t.Fatalf("a press led to %s", labels(p.d))
	}
	var asked []string
	for _, button := range input.ButtonsToSetUp {
		if slices.Contains(asked, p.d.Card().Words()) {
			t.Fatalf("it asks %q twice", p.d.Card().Words())
		}
		asked = append(asked, p.d.Card().Words())
		checkCard(t, p.d, string(button))
		// A button that it already has is no answer.
		if len(asked) > 2 {
			p.tap(screens.PadEast)
		}
		if _, has := oddLayout[button]; !has {
			button = screens.PadSouth
		}
		p.tap(button)
	}
}

func TestAPadWithNoMappingIsSetUpOnceAndWinsARound(t *testing.T) {
	data := t.TempDir()
	p := plugOddPad(t, "", data)
	if p.tap(screens.PadDown); card(p.d) != "shelf" {
		t.Fatal("an axis brought up the card")
	}
	if p.setUp(t); card(p.d) != "shelf" {
		t.Fatalf("setting up led to %q", card(p.d))
	}
	p.d.Close()

	p = plugOddPad(t, "", data)
	p.tap(screens.PadRight, screens.PadRight, screens.PadSouth, screens.PadSouth)
	reach(t, p.d, game.Playing)
	buttons := map[game.Action]screens.PadButton{
		madcaps.Left: screens.PadLeft, madcaps.Right: screens.PadRight, madcaps.Jump: screens.PadSouth, madcaps.Madcap: screens.PadWest,
	}
	player := p.d.Round().Player(game.Expert, game.Seed(1).Stream("player"))
	for p.d.Phase().Mode != game.Over {
		var in game.Input
		player.Play(&in)
		for press := range in.Presses() {
			p.set(buttons[press.Action], true)
			p.d.Tick(0)
			p.set(buttons[press.Action], false)
		}
		p.d.Tick(step)
	}
	if !p.d.Round().Marks()[0] {
		t.Errorf("the round was lost to %q", p.d.Round().Phases().Cause)
	}
}

func TestAnUnknownPadPausesPlayAndIsAskedAboutAgainAfterACancelOrAReset(t *testing.T) {
	p := plugOddPad(t, "betocsin", t.TempDir())
	begin(t, p.d)
	if p.tap(screens.PadSouth); card(p.d) != "pause" {
		t.Fatalf("a press in play led to %q", card(p.d))
	}
	p.tap(screens.PadSouth, screens.PadSouth)
	p.d.Tap(fyne.KeyEscape)
	p.setUp(t)
	p.d.Take("options", "hands", "keys", "reset")
	p.d.Wait(time.Second)
	p.setUp(t)
}
