package app_test

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"firstlight/app"
	"firstlight/game/betocsin"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

type fakeFrame struct {
	area          image.Point
	pointerHidden bool
}

func (f *fakeFrame) WorkArea() image.Point  { return f.area }
func (f *fakeFrame) ShowPointer(shown bool) { f.pointerHidden = !shown }

func showIn(t *testing.T, frame *fakeFrame, config app.Config) *headless.Driver {
	config.Frame = func(fyne.Window) (widgets.Frame, error) { return frame, nil }
	d := start(t, config)
	must(t, d.Show())
	d.Tick(headless.Frame)
	return d
}

func TestTheWindowFitsTheScreenAndOpensAsItWasLeft(t *testing.T) {
	large, small := &fakeFrame{area: image.Pt(1920, 1040)}, &fakeFrame{area: image.Pt(1024, 560)}
	config := configFor("", 1, fyne.Size{})
	config.Data = t.TempDir()
	resize := func(d *headless.Driver) { d.Window().Resize(fyne.NewSize(900, 600)) }
	for i, launch := range []struct {
		frame      *fakeFrame
		flag, want fyne.Size
		then       func(*headless.Driver)
	}{
		{frame: small, want: fyne.NewSize(1024, 560)},
		{frame: large, want: desktop, then: resize},
		{frame: small, flag: desktop, want: desktop},
		{frame: small, want: fyne.NewSize(900, 560)},
		{frame: large, want: fyne.NewSize(900, 600), then: func(d *headless.Driver) {
			d.Tap(fyne.KeyF11)
			d.Window().Resize(fyne.NewSize(1920, 1080))
			d.Wait(time.Second)
		}},
		{frame: large, want: fyne.NewSize(900, 600)},
	} {
		config.Size = launch.flag
		d := showIn(t, launch.frame, config)
		if size := d.Window().Canvas().Size(); size != launch.want || d.Window().FullScreen() != (i == 5) {
			t.Errorf("launch %d opens at %v, full screen=%v", i, size, d.Window().FullScreen())
		}
		if launch.then != nil {
			launch.then(d)
		}
		d.Tick(headless.Frame)
		d.Close()
	}
}

func TestAKeyWithAltCtrlOrCmdIsNeverAGamesKey(t *testing.T) {
	for _, modifier := range []fyne.KeyName{
		fynedesktop.KeyAltLeft, fynedesktop.KeyAltRight, fynedesktop.KeyControlLeft, fynedesktop.KeySuperRight,
	} {
		isAlt := modifier == fynedesktop.KeyAltLeft || modifier == fynedesktop.KeyAltRight
		d := start(t, configFor("", 1, desktop))
		d.Hold(modifier)
		if d.Tap(fyne.KeyReturn); card(d) != "shelf" || d.Window().FullScreen() != isAlt {
			t.Errorf("%s+Enter led to %q, full screen=%v", modifier, card(d), d.Window().FullScreen())
		}
		d.Release(modifier)
		d.Take("betocsin")
		begin(t, d)
		d.Wait(time.Second)
		d.Hold(modifier)
		if d.Tap(fyne.KeySpace, fyne.KeyTab, fyne.KeyP); d.Card() != nil || len(headless.Heard[betocsin.Dropped](d)) > 0 {
			t.Errorf("a key with %s acted in play", modifier)
		}

		// Its release goes to another window.
		d.LoseFocus()
		d.GainFocus()
		d.Tick(headless.Frame)
		if d.Tap(fyne.KeyEscape); d.Card() != nil {
			t.Errorf("%s stuck", modifier)
		}
	}
}

func TestCtrlIsAnOrdinaryKeyOnceItHasAnAction(t *testing.T) {
	d := start(t, configFor("betocsin", 1, desktop))
	d.Take("options", "hands", "keys", "betocsin", "betocsin.drop")
	d.Tap(fynedesktop.KeyControlLeft)
	d.Take("back", "back", "back", "back", "begin")
	d.Tap(fyne.KeyReturn)
	d.Wait(time.Second)
	d.Hold(fynedesktop.KeyControlLeft)
	d.Tick(headless.Frame)
	if d.Tap(fyne.KeyP); card(d) != "pause" || len(headless.Heard[betocsin.Dropped](d)) != 1 {
		t.Errorf("%d drops, and card %q", len(headless.Heard[betocsin.Dropped](d)), card(d))
	}
}

func TestThePointerHidesAndTheScreenStaysAwakeOnlyInPlay(t *testing.T) {
	frame := &fakeFrame{}
	d := showIn(t, frame, configFor("betocsin", 1, desktop))
	for _, c := range []struct {
		name          string
		do            func()
		hidden, awake bool
	}{
		{"the title", func() { d.Tap(fyne.KeyTab, fyne.KeyLeft) }, false, false},
		{"play by keys", func() { begin(t, d) }, true, true},
		{"a move of the mouse", func() { d.Layers().Surface.MouseMoved(&fynedesktop.MouseEvent{}) }, false, true},
		{"another key", func() { d.Tap(fyne.KeySpace) }, true, true},
		{"a pause", func() { d.Tap(fyne.KeyEscape) }, false, false},
	} {
		c.do()
		if d.Tick(headless.Frame); frame.pointerHidden != c.hidden || d.KeptAwake != c.awake {
			t.Errorf("after %s: hidden=%v, awake=%v", c.name, frame.pointerHidden, d.KeptAwake)
		}
	}
}
