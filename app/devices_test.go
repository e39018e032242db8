package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/app/input"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// pads is a bank of fake gamepads. A slot with an entry is connected.
type pads map[int]*input.PadState

func (p pads) read(slot int) (input.PadState, bool) {
	if state := p[slot]; state != nil {
		return *state, true
	}
	return input.PadState{}, false
}

func (p pads) tap(d *headless.Driver, slot int, buttons ...screens.PadButton) {
	for _, button := range buttons {
		for i := range p[slot].Buttons {
			p[slot].Buttons[i] = screens.PadButtons[i] == button
		}
		d.Tick(headless.Frame)
		*p[slot] = input.PadState{}
		d.Tick(headless.Frame)
	}
}

func startWithPad(t *testing.T, id string) (*headless.Driver, pads) {
	config, bank := configFor(id, 1, desktop), pads{0: {}}
	config.Pads = bank.read
	return start(t, config), bank
}

func TestPadsWinARoundBetweenThem(t *testing.T) {
	d, bank := startWithPad(t, "")
	bank.tap(d, 0, screens.PadSouth, screens.PadSouth, screens.PadSouth)
	round := d.Round().(*betocsin.Round)
	lay := func(slot, courses int) {
		for range courses {
			d.Until(time.Minute, func() bool {
				return round.Crane.Task == betocsin.Sliding && max(round.Crane.Offset, -round.Crane.Offset).Metres() < 0.1
			})
			bank.tap(d, slot, screens.PadSouth)
		}
	}
	lay(0, 10)
	delete(bank, 0)
	if d.Tick(headless.Frame); card(d) != "pause" {
		t.Fatalf("losing the pad led to %v", d.Phase())
	}
	// It arrives with a button down, which must not resume.
	bank[3] = &input.PadState{Buttons: [15]bool{true}}
	if d.Wait(time.Second); card(d) != "pause" {
		t.Fatal("plugging in resumed the round")
	}
	bank.tap(d, 3, screens.PadWest, screens.PadStart)
	lay(3, 14)
	d.Until(time.Minute, func() bool { return round.Swing.Lean() > 0.95 })
	if bank.tap(d, 3, screens.PadSouth); !round.Won() {
		t.Errorf("%v at course %d", d.Phase(), round.Course())
	}
}

func TestLosingAnIdlePadDoesNotPause(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	bank.tap(d, 0, screens.PadSouth)
	d.Tap(fyne.KeySpace)
	delete(bank, 0)
	if d.Wait(time.Second); d.Phase().Mode != game.Playing {
		t.Errorf("%v", d.Phase())
	}
}

func TestTheLegendFollowsTheHands(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	expect := func(when, want string) {
		t.Helper()
		d.Tick(headless.Frame)
		for _, hint := range []string{`"Enter"`, `"A"`, "Touch to choose"} {
			if shows(d, hint) != (hint == want) {
				t.Errorf("%s: want %s in %s", when, want, labels(d))
			}
		}
	}
	expect("with a pad connected", `"A"`)
	d.Tap(fyne.KeyDown)
	expect("after a key", `"Enter"`)
	bank.tap(d, 0, screens.PadDown)
	expect("after the pad", `"A"`)
	d.Touch(fyne.NewPos(1200, 10))
	d.Wait(59 * time.Second)
	expect("a while after a touch", "Touch to choose")
	d.Wait(time.Second)
	expect("a minute after a touch", `"A"`)
	delete(bank, 0)
	expect("with no pad", `"Enter"`)
}

func TestOnlyDirectionsRepeat(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	moves := func(hold, release func()) int {
		before := len(headless.Heard[trace.FocusMoved](d))
		hold()
		d.Wait(time.Second)
		release()
		d.Wait(time.Second)
		return len(headless.Heard[trace.FocusMoved](d)) - before
	}
	key := moves(func() { d.Hold(fyne.KeyDown) }, func() { d.Release(fyne.KeyDown) })
	stick := moves(func() { bank[0].StickY = 0.9 }, func() { bank[0].StickY = 0.2 })
	if key < 4 || key > 7 || stick != key {
		t.Errorf("a second's hold moved the ring %d times by key and %d by stick", key, stick)
	}
	d.Card().RingTo("howto")
	d.Hold(fyne.KeyReturn)
	if d.Wait(2 * time.Second); !shows(d, "1 OF") {
		t.Errorf("holding Enter went on to %s", labels(d))
	}
}

func TestThePressThatResumesDoesNotAct(t *testing.T) {
	for name, resume := range map[string]func(*headless.Driver){
		"Space": func(d *headless.Driver) { d.Hold(fyne.KeySpace); d.Wait(time.Second); d.Release(fyne.KeySpace) },
		"Esc":   func(d *headless.Driver) { d.Tap(fyne.KeyEscape) },
		"P":     func(d *headless.Driver) { d.Tap(fyne.KeyP) },
		"click": func(d *headless.Driver) { d.Click(middle(d.Line("resume"))) },
		"touch": func(d *headless.Driver) { d.Touch(middle(d.Line("resume"))) },
		"back":  androidBack,
		"right click": func(d *headless.Driver) {
			d.Layers().Surface.MouseDown(&fynedesktop.MouseEvent{Button: fynedesktop.MouseButtonSecondary})
		},
	} {
		d, probe := startBrittle(t, true)
		begin(t, d)
		d.Tap(fyne.KeyP)
		resume(d)
		if d.Wait(time.Second); d.Phase().Mode != game.Playing || len(probe.heard.of(game.Pressed))+len(probe.heard.of(game.Released)) > 0 {
			t.Errorf("%s: %v, and the rules heard %+v", name, d.Phase(), probe.heard)
		}
	}
}

func TestLosingFocusCancelsWhatIsHeldAndPauses(t *testing.T) {
	for name, hold := range map[string]func(*headless.Driver){
		"key":    func(d *headless.Driver) { d.Hold(fyne.KeySpace) },
		"mouse":  func(d *headless.Driver) { d.Layers().Surface.MouseDown(&fynedesktop.MouseEvent{Button: 1}) },
		"finger": func(d *headless.Driver) { d.Layers().Surface.TouchDown(&mobile.TouchEvent{}) },
	} {
		d, probe := startBrittle(t, true)
		begin(t, d)
		hold(d)
		d.Tick(headless.Frame)
		d.LoseFocus()
		d.Wait(time.Second)
		if heard := probe.heard; d.Phase() != game.Paused || len(heard.of(game.Cancelled)) != 1 || len(heard.of(game.Released)) != 0 {
			t.Fatalf("%s: %v, and the rules heard %+v", name, d.Phase(), heard)
		}
		d.GainFocus()
		d.Take("resume")
		hold(d)
		if d.Tick(headless.Frame); len(probe.heard.of(game.Pressed)) != 2 {
			t.Errorf("%s stuck: %+v", name, probe.heard)
		}
	}
}

func TestABeatHoldsWhileTheWindowIsAway(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	d.Take("begin")
	d.LoseFocus()
	bank.tap(d, 0, screens.PadSouth)
	if d.Wait(time.Minute); d.Phase().Mode != game.Staging {
		t.Fatalf("%v", d.Phase())
	}
	d.GainFocus()
	reach(t, d, game.Playing)
}

func TestABeatHoldsUntilALostPadIsReplaced(t *testing.T) {
	d, bank := startWithPad(t, "betocsin")
	bank.tap(d, 0, screens.PadSouth)
	delete(bank, 0)
	if d.Wait(time.Minute); d.Phase().Mode != game.Staging {
		t.Fatalf("%v", d.Phase())
	}
	bank[1] = &input.PadState{}
	reach(t, d, game.Playing)
}

func androidBack(d *headless.Driver) {
	d.Window().Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: mobile.KeyBack})
	d.Tick(headless.Frame)
}

func TestAndroidBackSkipsPausesAndClimbsToTheShelf(t *testing.T) {
	config := configFor("betocsin", 1, headless.Shapes[0])
	config.Phone = true
	d := start(t, config)
	d.Take("begin")
	androidBack(d)
	if androidBack(d); card(d) != "pause" {
		t.Fatalf("%v", d.Phase())
	}
	d.Take("leave", "options", "sight")
	if d.Line("full_screen") != nil {
		t.Error("a phone is offered full screen")
	}
	for _, want := range []string{"options", "title", "shelf"} {
		if androidBack(d); card(d) != want {
			t.Fatalf("Back led to %s, want %s", card(d), want)
		}
	}
	if d.Line("quit") != nil {
		t.Error("a phone is offered Quit")
	}
}

func TestADragScrollsAndTakesNoLine(t *testing.T) {
	d := start(t, configFor("betocsin", 1, headless.Shapes[0]))
	change(d, func(o *prefs.Options) { o.TextSize = 200 })
	d.Take("options", "hands", "keys", "menus")
	line := d.Card().Lines()[3]
	from, top := middle(line), line.Position().Y
	d.Touch(from, from.SubtractXY(0, 20), from.SubtractXY(0, 200))
	if card(d) != "remap" || line.Position().Y > top-150 || line.State() != (widgets.LineState{}) {
		t.Fatalf("card %s; the line went from %v to %v, marked %+v", card(d), top, line.Position().Y, line.State())
	}
	d.Touch(middle(line), middle(line).AddXY(5, 9))
	if d.Tap(fyne.KeyEscape); d.Card().Ring().ID != line.ID {
		t.Error("a touch with a little wobble did not take the line and move the ring")
	}
}

func TestFocusHoverAndPressLookDifferent(t *testing.T) {
	d := start(t, configFor("betocsin", 1, headless.Shapes[1]))
	line := d.Line("games")
	event := &fynedesktop.MouseEvent{PointEvent: fyne.PointEvent{Position: middle(line)}, Button: fynedesktop.MouseButtonPrimary}
	looks := map[[4]uint32]string{}
	look := func(name string) {
		d.Tick(0)
		at := line.Position().AddXY(18, 44)
		r, g, b, a := d.Window().Canvas().Capture().At(int(at.X), int(at.Y)).RGBA()
		if other, same := looks[[4]uint32{r, g, b, a}]; same {
			t.Errorf("%s looks like %s", name, other)
		}
		looks[[4]uint32{r, g, b, a}] = name
	}
	look("plain")
	d.Layers().Surface.MouseMoved(event)
	look("hovered")
	if d.Card().Ring() == line {
		t.Error("hovering moved the ring")
	}
	d.Layers().Surface.MouseDown(event)
	look("pressed")
	d.Layers().Surface.MouseOut()
	d.Layers().Surface.MouseUp(event)
	d.Card().RingTo(line.ID)
	look("focused")
}

func TestFingersAreMatchedByPlaceWhenAPhoneRenumbersThem(t *testing.T) {
	d, probe := startBrittle(t, true)
	begin(t, d)
	surface := d.Layers().Surface
	touch := func(id int, x float32) *mobile.TouchEvent {
		return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 400)}}
	}
	surface.TouchDown(touch(0, 100))
	surface.TouchDown(touch(1, 900))
	surface.TouchUp(touch(0, 100))
	if d.Tick(headless.Frame); len(probe.heard.of(game.Released)) != 0 {
		t.Error("the action was released with a finger still on it")
	}
	surface.TouchUp(touch(0, 905))
	if d.Tick(headless.Frame); len(probe.heard.of(game.Released)) != 1 {
		t.Errorf("the rules heard %+v", probe.heard)
	}
}
