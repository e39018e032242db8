package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

func TestAFirstLaunchReachesPlayInTwoPresses(t *testing.T) {
	d := start(t, configFor("", 1, desktop))
	if card(d) != "shelf" {
		t.Fatalf("it opens on %q", card(d))
	}
	d.Tap(fyne.KeyReturn, fyne.KeyReturn)
	if !d.Until(10*time.Second, func() bool { return d.Phase().Mode == game.Playing }) {
		t.Errorf("%v", d.Phase())
	}
}

func TestClosingAnOverlayReturnsTheRing(t *testing.T) {
	everyGameWith(t, hasLessons, func(t *testing.T, config app.Config) {
		d := start(t, config)
		for _, bottom := range []string{"title", "pause"} {
			for _, line := range []string{"howto", "options"} {
				phase := d.Phase()
				d.Take(line)
				if d.Tap(fyne.KeyEscape); card(d) != bottom || d.Card().Ring().ID != line || d.Phase() != phase {
					t.Errorf("closing %s led to %s, on %s", line, card(d), d.Card().Ring().ID)
				}
			}
			if bottom == "title" {
				d.Begin("begin")
				d.Tap(fyne.KeySpace, fyne.KeyEscape)
			}
		}
	})
}

func TestPaceOptionsApplyInMidRound(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	begin(t, d)
	round := d.Round().(*betocsin.Round)
	spent := func(set ...fyne.KeyName) (night, slide game.Steps) {
		d.Tap(fyne.KeyEscape)
		d.Take("options", "pace")
		d.Tap(set...)
		d.Tap(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyEscape)
		night, slide = round.Elapsed, round.Crane.Age
		d.Wait(time.Second)
		return round.Elapsed - night, round.Crane.Age - slide
	}
	left := fyne.KeyLeft
	if night, slide := spent(left, left, left, left, left, left, left); night != 60 || slide != 60 {
		t.Errorf("at the lowest speed a second is %d and %d steps", night, slide)
	}
	if night, slide := spent(fyne.KeyDown, fyne.KeyReturn); night != 0 || slide != 60 || !shows(d, "STILL NIGHT") {
		t.Errorf("in a still night a second is %d and %d steps", night, slide)
	}
}

func TestFullScreenAppliesAtOnce(t *testing.T) {
	d := start(t, configFor("", 1, desktop))
	d.Take("options", "sight")
	if d.Take("full_screen"); !d.Window().FullScreen() {
		t.Error("the window is not full screen")
	}
}

func TestALineStaysUnderThePointerThatChangesIt(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := start(t, configFor("", 1, shape))
		d.Take("options", "sight")
		line := d.Line("text_size")
		plus := middle(line).AddXY(line.Size().Width/2-55, 0)
		for range 4 {
			d.Click(plus)
		}
		if o := d.Options(); o.TextSize != 200 || o.HighContrast {
			t.Errorf("%s: four clicks led to %+v", headless.Name(shape), o)
		}
	}
}

func TestReducedMotionHasNoFlights(t *testing.T) {
	everyGameWith(t, hasBeats, func(t *testing.T, config app.Config) {
		moving := func(reduced bool) (frames int) {
			d := start(t, config)
			change(d, func(o *prefs.Options) { o.ReducedMotion = reduced })
			d.Wait(time.Second)
			last, _ := d.Shot()
			for d.Begin("begin"); d.Phase().Mode != game.Playing; d.Tick(headless.Frame) {
				if shot, _ := d.Shot(); shot != last {
					frames, last = frames+1, shot
				}
			}
			return frames
		}
		if usual, reduced := moving(false), moving(true); usual < 60 || reduced > 5 {
			t.Errorf("the opening's camera moves in %d frames, and in %d with reduced motion", usual, reduced)
		}
	})
}

func TestARemappedButtonPlaysAndIsNamed(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	d.Take("options", "hands", "keys", "betocsin", "betocsin.drop")
	d.Tap(fyne.KeyP)
	if !shows(d, "P was also for Pause, which keeps Esc.") {
		t.Errorf("no word of the conflict in %s", labels(d))
	}
	d.Take("betocsin.drop")
	if bank.tap(d, 0, screens.PadStart); !shows(d, "was for Pause, which is now pad\u00a0RT") {
		t.Errorf("no word of the swap in %s", labels(d))
	}
	d.Take("back", "back", "back", "back", "begin")
	d.Tap(fyne.KeyReturn)
	d.Wait(time.Second)
	if d.Tap(fyne.KeySpace); len(headless.Heard[betocsin.Dropped](d)) != 0 || !shows(d, `"P"`) {
		t.Fatalf("Space still drops, or P is not named in %s", labels(d))
	}
	if d.Tap(fyne.KeyP); len(headless.Heard[betocsin.Dropped](d)) != 1 {
		t.Fatal("P does not drop")
	}
	d.Tap(fyne.KeyEscape)
	d.Take("options", "hands", "keys", "reset", "betocsin")
	if !shows(d, "Space, Enter") {
		t.Errorf("after a reset: %s", labels(d))
	}
}

func TestCaptureEndsByEscapeOrByWaiting(t *testing.T) {
	d := start(t, configFor("", 1, desktop))
	d.Take("options", "hands", "keys", "menus")
	before := labels(d)
	for _, cancel := range []func(){func() { d.Tap(fyne.KeyEscape) }, func() { d.Wait(9 * time.Second) }} {
		d.Take("menu_up")
		if cancel(); labels(d) != before {
			t.Errorf("cancelling led to %s", labels(d))
		}
	}
}

// azerty has A where a US keyboard has Q.
type azerty struct{}

func (azerty) KeyAt(scancode int) (fyne.KeyName, bool) { return fyne.KeyQ, scancode == 24 }
func (azerty) Printed(key fyne.KeyName) (string, bool) { return "A", key == fyne.KeyQ }

func TestKeysAreBoundByPlaceAndNamedAsPrinted(t *testing.T) {
	config := configFor("", 1, desktop)
	config.Layout = azerty{}
	d := start(t, config)
	press := func(name fyne.KeyName) {
		event := &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: 24}}
		d.Layers().Surface.KeyDown(event)
		d.Layers().Surface.KeyUp(event)
		d.Tick(headless.Frame)
	}
	d.Take("options", "hands", "keys", "menus", "menu_down")
	if press(fyne.KeyA); !shows(d, "A, pad") {
		t.Errorf("%s", labels(d))
	}
	// A Russian layout gives the same key no name.
	if press(""); d.Card().Ring().ID == "menu_down" {
		t.Error("the key did not move the ring")
	}
}
