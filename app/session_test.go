package app_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/tools/headless"
)

// rulesEvents leaves out what depends on frames and screens.
func rulesEvents(d *headless.Driver) []game.Event {
	return slices.DeleteFunc(slices.Clone(d.Events), func(event game.Event) bool {
		switch event.(type) {
		case trace.FramesCounted, trace.FocusMoved, trace.CardShown, trace.Ready:
			return true
		}
		return false
	})
}

func sameEvents(t *testing.T, what string, got, want []game.Event) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("%s: event %d differs: %+v, want %+v", what, i, got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
		}
	}
}

func TestARoundIsTheSameAtAnyFrameRateAndShape(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		for seed := range game.Seed(6) {
			var want []game.Event
			for i, rate := range []time.Duration{60, 30, 144} {
				config.Seed, config.Autoplay, config.Size = &seed, game.Regular, headless.Shapes[i]
				d := start(t, config)
				for !d.Ended() {
					d.Tick(time.Second / rate)
				}
				if i == 0 {
					want = rulesEvents(d)
				}
				sameEvents(t, headless.Name(config.Size), rulesEvents(d), want)
			}
		}
	})
}

func TestKeyPressesGiveTheSameRoundAtAnyFrameRate(t *testing.T) {
	// All three rates have a frame on each sixth of a second.
	play := func(rate int, presses []int) (events []game.Event, pressed []int) {
		d := start(t, configFor("betocsin", 3, desktop))
		for sixth := 0; d.Phase().Mode != game.Over; sixth++ {
			crane := d.Round().(*betocsin.Round).Crane
			aimed := d.Phase() != betocsin.Stacking || crane.Task == betocsin.Sliding && max(crane.Offset, -crane.Offset).Metres() < 0.15
			if presses == nil && aimed || slices.Contains(presses, sixth) {
				pressed = append(pressed, sixth)
				d.Hold(fyne.KeySpace)
				d.Release(fyne.KeySpace)
			}
			for range rate / 6 {
				d.Tick(time.Second / time.Duration(rate))
			}
		}
		return rulesEvents(d), pressed
	}
	want, presses := play(60, nil)
	if len(presses) < 10 {
		t.Fatalf("only %d presses", len(presses))
	}
	for _, rate := range []int{30, 144} {
		got, _ := play(rate, presses)
		sameEvents(t, "at another rate", got, want)
	}
}

func TestAPressActsOnThePictureThatWasSeen(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	begin(t, d)
	d.Wait(1200 * time.Millisecond)
	seen := d.Round().(*betocsin.Round).Crane.Offset.Metres()
	d.Hold(fyne.KeySpace)
	d.Tick(90 * time.Millisecond)
	d.Wait(time.Second)
	if got := headless.Last[betocsin.Seated](d).Miss; got != seen {
		t.Errorf("missed by %v, and the picture showed %v", got, seen)
	}
}

func TestAPressIsNotLostToAPauseInTheSameFrame(t *testing.T) {
	for name, interrupt := range map[string]func(*headless.Driver){
		"the pause key": func(d *headless.Driver) { d.Tap(fyne.KeyP) },
		"a stall":       func(d *headless.Driver) { d.Tick(time.Second) },
		"lost focus":    func(d *headless.Driver) { d.LoseFocus(); d.Tick(headless.Frame) },
	} {
		config := configFor("betocsin", 1, desktop)
		config.Strict = false
		d := start(t, config)
		begin(t, d)
		d.Wait(time.Second)
		d.Hold(fyne.KeySpace)
		if interrupt(d); d.Phase() != game.Paused || len(headless.Heard[betocsin.Dropped](d)) != 1 {
			t.Errorf("%s: %v, with drops %v", name, d.Phase(), headless.Heard[betocsin.Dropped](d))
		}
	}
}

func TestMashingToSkipNeverActsInTheGame(t *testing.T) {
	d, probe := startBrittle(t, true)
	d.Tap(fyne.KeyReturn)
	for range 4 {
		d.Tap(fyne.KeySpace)
		d.Wait(60 * time.Millisecond)
	}
	if d.Phase().Mode != game.Playing || len(probe.heard.of(game.Pressed)) > 0 {
		t.Errorf("%v, and the rules heard %v", d.Phase(), probe.heard.of(game.Pressed))
	}
}

func TestAStallPausesUnlessStrict(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		for _, config.Strict = range []bool{false, true} {
			d := start(t, config)
			begin(t, d)
			d.Tick(game.Stall)
			if d.Phase() == game.Paused {
				t.Fatal("half a second paused it")
			}
			if d.Tick(game.Stall + time.Millisecond); (d.Phase() == game.Paused) == config.Strict {
				t.Errorf("strict=%v: a stall led to %v", config.Strict, d.Phase())
			}
		}
	})
}

func TestAutoplayPlaysRoundAfterRound(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Autoplay = game.Novice
		d := start(t, config)
		if d.Tick(headless.Frame); d.Phase().Mode != game.Playing {
			t.Errorf("it began in %v", d.Phase())
		}
		for range 3 {
			reach(t, d, game.Over)
			reach(t, d, game.Playing)
		}
	})
}

func TestAnEndingOutlastsALatePressAndAgainStartsAtOnce(t *testing.T) {
	everyGameWith(t, hasBeats, func(t *testing.T, config app.Config) {
		config.Pilot = headless.Pilot(game.Novice, 1)
		d := start(t, config)
		begin(t, d)
		reach(t, d, game.Over)
		if d.Tap(fyne.KeySpace); card(d) != "" {
			t.Fatal("a late press skipped the ending")
		}
		d.Wait(time.Second / 2)
		if d.Tap(fyne.KeySpace); card(d) != d.Phase().Name {
			t.Fatalf("a skip put up %q", card(d))
		}
		d.Tap(fyne.KeySpace, fyne.KeyR, fyne.KeyEscape)
		if d.Click(middle(d.Line("again"))); d.Phase().Mode != game.Over {
			t.Fatal("a late press dismissed the card")
		}
		d.Wait(time.Second / 2)
		// A round that the player may go on with is still waiting, and so is asked about.
		waiting := d.Line("go_on") != nil
		if d.Tap(fyne.KeyR); waiting {
			d.Take("discard")
		}
		if d.Phase().Mode != game.Playing || card(d) != "" {
			t.Fatalf("Again led to %v", d.Phase())
		}
	})
}

func TestTheOpeningReleasesTheRoundByItself(t *testing.T) {
	everyGameWith(t, hasBeats, func(t *testing.T, config app.Config) {
		d := start(t, config)
		d.Begin("begin")
		if d.Card() != nil || d.Layers().HUD.Shown() {
			t.Error("a card or the HUD is up during the beat")
		}
		reach(t, d, game.Playing)
		if d.Round().Phases().Timeout <= 0 || !d.Layers().HUD.Shown() || headless.Last[trace.BeatChanged](d).Name != "" {
			t.Error("the beat did not hand the round back before the time-out")
		}
	})
}

func TestTheMouseAlonePlays(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	centre := fyne.NewPos(640, 360)
	d.Click(middle(d.Line("begin")))
	d.Click(centre)
	d.Wait(1600 * time.Millisecond)
	if d.Click(fyne.NewPos(1190, 90)); d.Phase() != game.Paused {
		t.Fatalf("the pip led to %v", d.Phase())
	}
	d.Wait(time.Second)
	d.Click(fyne.NewPos(1190, 90))
	if drops := headless.Heard[betocsin.Dropped](d); d.Phase() != betocsin.Stacking || len(drops) > 0 {
		t.Fatalf("resuming led to %v with drops %v", d.Phase(), drops)
	}
	if d.Click(centre); len(headless.Heard[betocsin.Dropped](d)) != 1 {
		t.Error("a click did not drop the course")
	}
}
