package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/app"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// spy notes every object that asks to be refreshed, moved or resized. Each looks up its canvas first.
type spy struct {
	fyne.App
	touched map[fyne.CanvasObject]bool
}

type spyDriver struct {
	fyne.Driver
	spy spy
}

func (s spy) Driver() fyne.Driver { return spyDriver{s.App.Driver(), s} }

func (d spyDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	d.spy.touched[object] = true
	return d.Driver.CanvasForObject(object)
}

func startSpying() spy {
	s := spy{fyne.CurrentApp(), map[fyne.CanvasObject]bool{}}
	fyne.SetCurrentApp(s)
	return s
}

func (s spy) saw(root fyne.CanvasObject) (touched bool) {
	walk(root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) { touched = touched || s.touched[object] })
	return touched
}

func TestAHUDChangeRefreshesNoOtherLayer(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	begin(t, d)
	d.Wait(5 * time.Second)
	layers, before, spy := d.Layers(), labels(d), startSpying()
	d.Wait(3 * time.Second)
	if !spy.saw(layers.HUD.Object()) || labels(d) == before {
		t.Fatal("the HUD did not change")
	}
	for name, layer := range map[string]screens.Layer{"alert": layers.Alert, "controls": layers.Controls, "card": layers.Card, "subtitle": layers.Subtitle} {
		if spy.saw(layer.Object()) || spy.touched[layers.Root] {
			t.Errorf("the %s layer was refreshed", name)
		}
	}
}

func TestAnAlertLoopsOnWhileTheHUDChanges(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	begin(t, d)
	if !d.Until(2*time.Minute, func() bool { return shows(d, "Sunrise is near") }) {
		t.Fatal("no alert")
	}
	d.Wait(5 * time.Second)
	if age := d.Layers().Alert.Object().(*fyne.Container).Objects[0].(*widgets.Alerts).Age(0); age < 4.99 {
		t.Errorf("after 5 s the loop has run for %v", age)
	}
}

func TestAPausedGameRefreshesNothing(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		d := start(t, config)
		begin(t, d)
		d.Tap(fyne.KeyEscape)
		d.Wait(2 * screens.EaseSeconds * 1000 * time.Millisecond)
		spy := startSpying()
		if d.Wait(2 * time.Second); len(spy.touched) > 0 {
			t.Errorf("%d objects were refreshed", len(spy.touched))
		}
	})
}

func TestTheSubtitleIsOnTopAndLetsTapsThrough(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	begin(t, d)
	d.Wait(time.Second)
	root, subtitle := d.Layers().Root, d.Layers().Subtitle.Object()
	if root.Objects[len(root.Objects)-1] != subtitle || !shows(d, "Lay her square") {
		t.Fatal("there is no subtitle on top")
	}
	var band fyne.Position
	walk(subtitle, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		switch object.(type) {
		case fyne.Tappable, fyne.Focusable, fyne.Scrollable, fyne.Draggable, fynedesktop.Mouseable, fynedesktop.Hoverable, mobile.Touchable:
			t.Errorf("a %T in the subtitle would take the tap", object)
		case *widgets.Caption:
			band = middle(object)
		}
	})
	if d.Touch(band); d.Phase().Mode != game.Playing || len(headless.Heard[betocsin.Dropped](d)) != 1 {
		t.Error("a touch on the subtitle did not reach the game")
	}
}

// A HUD writes its words only when its reading changes. One that is made afresh shows what it has missed.
func TestAHUDSaysWhatANewOneWouldFromItsFirstFrame(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Data = veteran(t)
		for _, line := range start(t, config).Card().Lines() {
			if line.ID != "begin" && line.ID != "endless" {
				continue
			}
			d := start(t, config)
			d.Begin(line.ID)
			reach(t, d, game.Playing)
			d.Tick(0)
			first := labels(d)
			options := d.Options()
			for range 2 {
				options.HighContrast = !options.HighContrast
				d.SetOptions(options)
			}
			if d.Tick(0); labels(d) != first {
				t.Errorf("%s starts with %s, and a new HUD has %s", line.ID, first, labels(d))
			}
		}
	})
}
