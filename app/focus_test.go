package app_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/helsinki"
	"firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// tabber reaches for nothing but Tab and Space.
type tabber struct {
	*testing.T
	*headless.Driver
	// strike is how a key arrives.
	strike func(fyne.KeyName)
}

func newTabber(t *testing.T, config app.Config) tabber {
	d := start(t, config)
	return tabber{t, d, func(key fyne.KeyName) { d.Tap(key) }}
}

func (p tabber) focus() string { return headless.Last[trace.FocusMoved](p.Driver).Line }

func (p tabber) tabUntil(what string, arrived func() bool) {
	p.Helper()
	for tabs := 0; !arrived(); tabs++ {
		if tabs > 40 {
			p.Fatalf("Tab never reaches %s, in %s", what, labels(p.Driver))
		}
		p.strike(fyne.KeyTab)
	}
}

// take works lines of cards, and controls of a HUD.
func (p tabber) take(ids ...string) {
	p.Helper()
	for _, id := range ids {
		p.Wait(screens.LateGuard + time.Second)
		if p.Card() == nil {
			p.strike(fyne.KeyTab)
		}
		p.tabUntil(id, func() bool { return p.focus() == id })
		p.strike(fyne.KeySpace)
	}
}

func (p tabber) begin() {
	for p.Phase().Mode == game.AtTitle {
		p.strike(fyne.KeySpace)
	}
	reach(p.T, p.Driver, game.Playing)
	p.Wait(2 * time.Second)
}

// relight solves a tier of Lucina.
func (p tabber) relight() {
	r := table(p.Driver)
	for lit := r.Lit; ; {
		p.Until(time.Minute, func() bool { return r.Lit > lit || r.Task == lucina.Working && p.Phase().Mode == game.Playing })
		if r.Lit > lit {
			return
		}
		hint := r.Level.Advise(r.Moment, r.Past, lucina.Hint{Advice: lucina.Solvable})
		hint = r.Level.Advise(r.Moment, r.Past, hint)
		if hint.Advice == lucina.OpenNow {
			p.take(string(lucina.Shutter))
			continue
		}
		p.tabUntil("the piece", func() bool { return p.HUD().Ring.Stop().Action == lucina.Turn && r.Ring == hint.Piece })
		p.strike(fyne.KeySpace)
		p.Wait(time.Second / 2)
	}
}

// live plays Helsinki Life to its end, and takes the second line of every card that has one.
func (p tabber) live() {
	for turns := 0; !p.Ended(); turns++ {
		if turns > 2000 {
			p.Fatalf("still in %v", p.Phase())
		}
		for range 15 {
			p.Tick(game.MaxCatchUp)
		}
		switch r := life(p.Driver); {
		case p.Ended():
		case p.Card() != nil:
			p.strike(fyne.KeyTab)
			p.strike(fyne.KeySpace)
		case r.Phase == helsinki.Turn && !r.ComputersTurn():
			p.take(string(helsinki.Act))
		}
	}
}

func TestTabAndSpaceReachEveryLineOfEveryCard(t *testing.T) {
	seen := map[string]bool{}
	var visit func(config app.Config, arrive func(tabber), path []string)
	visit = func(config app.Config, arrive func(tabber), path []string) {
		p := newTabber(t, config)
		arrive(p)
		p.take(path...)
		// A card that captures a button would capture Tab.
		if here := identity(p.Driver); here == "" || seen[here] || card(p.Driver) == "capture" {
			return
		}
		seen[identity(p.Driver)] = true
		seen[card(p.Driver)] = true
		for _, line := range p.Card().Lines() {
			visit(config, arrive, append(slices.Clone(path), line.ID))
		}
	}
	for _, entry := range games {
		config := configFor(entry.ID, 7, desktop)
		visit(config, func(tabber) {}, nil)
		visit(config, pauseByTab, nil)
		config.Pilot = headless.Pilot(game.Expert, 7)
		visit(config, func(p tabber) {
			p.begin()
			liveOut(t, p.Driver)
		}, nil)
	}
	for _, id := range []string{"shelf", "title", "pause", "howto", "remap", "licences", "seat", "name", "won", "over"} {
		if !seen[id] {
			t.Errorf("the %s card was never reached", id)
		}
	}
}

func pauseByTab(p tabber) {
	p.begin()
	if p.HUD().Ring == nil {
		p.strike(fyne.KeyTab)
	} else {
		p.take("pause")
	}
	if card(p.Driver) != "pause" {
		p.Fatalf("it did not pause: %s", labels(p.Driver))
	}
}

func TestTabReachesEveryControlOfAHUDAndRingsIt(t *testing.T) {
	for _, id := range []string{"lucina", "helsinki"} {
		for _, large := range []bool{false, true} {
			p := newTabber(t, configFor(id, 7, desktop))
			change(p.Driver, func(o *prefs.Options) { o.LargeControls = large })
			p.begin()
			var controls []fyne.CanvasObject
			walk(p.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
				if _, focusable := object.(screens.RingControl); focusable {
					controls = append(controls, object)
				}
			})
			if len(controls) < 4 {
				t.Fatalf("%s has only %d controls", id, len(controls))
			}
			for _, control := range controls {
				p.strike(fyne.KeyTab)
				p.tabUntil(control.(fyne.Accessible).AccessibilityLabel(), func() bool {
					focus := headless.Last[trace.FocusMoved](p.Driver)
					return fyne.NewPos(focus.X, focus.Y) == control.Position()
				})
				if p.Window().Canvas().Focused() != control.(fyne.Focusable) || !isRinged(p.Driver, control) {
					t.Errorf("%s: %s has no ring, or not the focus", id, p.focus())
				}
			}
		}
	}
}

func isRinged(d *headless.Driver, control fyne.CanvasObject) (ringed bool) {
	walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if layer, is := object.(*screens.Controls); is {
			ringed = layer.Halo.Visible() && widgets.Contains(control, middle(layer.Halo.Circle))
		}
	})
	return ringed
}

func TestTabAndSpaceFinishLucinasFirstLevelAndALife(t *testing.T) {
	config := configFor("", 7, desktop)
	config.Catalogue = shipped
	p := newTabber(t, config)
	p.take("lucina")
	p.begin()
	p.relight()
	p.take("pause", "leave", "games", "helsinki", "begin", "seat_1", "type", "cancel", "back", "start")
	reach(t, p.Driver, game.Playing)
	p.take("players")
	p.strike(fyne.KeySpace)
	p.live()
	if !p.Round().Marks()[0] {
		t.Errorf("the life earned nothing: %s", labels(p.Driver))
	}
}

func TestAnyOtherMoveTakesTheRingOffAControl(t *testing.T) {
	p := newTabber(t, configFor("lucina", 7, desktop))
	p.begin()
	atTheTable(p.Driver)
	p.Hold(shift)
	p.Tap(fyne.KeyTab)
	p.Release(shift)
	if p.focus() != "pause" {
		t.Fatalf("Shift+Tab led to %q", p.focus())
	}
	before := table(p.Driver).Setting
	if p.Tap(fyne.KeyDown, fyne.KeySpace); p.Card() != nil || table(p.Driver).Setting == before {
		t.Errorf("Space did not turn the piece: %s", labels(p.Driver))
	}
}

func TestEveryWayBackClosesWhatIsOpenOnTheBoardAndThenPauses(t *testing.T) {
	for name, back := range map[string]func(*headless.Driver, pads){
		"Esc":         func(d *headless.Driver, _ pads) { d.Tap(fyne.KeyEscape) },
		"Backspace":   func(d *headless.Driver, _ pads) { d.Tap(fyne.KeyBackspace) },
		"pad":         func(d *headless.Driver, bank pads) { bank.tap(d, 0, screens.PadEast) },
		"Android":     func(d *headless.Driver, _ pads) { typeKey(d, "Back") },
		"right click": func(d *headless.Driver, _ pads) { rightClick(d, fyne.NewPos(600, 400)) },
	} {
		for _, opener := range []fyne.KeyName{fyne.KeyM, fyne.KeyRight} {
			d, bank := startWithPad(t, "helsinki")
			begin(t, d)
			d.Wait(time.Second)
			prompt := func() bool { return shows(d, `"Space" "Spin"`) }
			if d.Tap(opener); prompt() {
				t.Fatalf("%s opened nothing: %s", opener, labels(d))
			}
			if back(d, bank); d.Card() != nil || !shows(d, `"Map`) || d.Window().Canvas().Focused() != d.HUD().Ring.Stops[0].Control {
				t.Errorf("%s after %s led to %s", name, opener, labels(d))
			}
			if back(d, bank); card(d) != "pause" {
				t.Errorf("a second %s led to %q", name, card(d))
			}
		}
	}
}
