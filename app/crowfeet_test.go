package app_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/crowfeet"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

func TestEveryLedgeInReachIsInViewAndUncoveredBeforeSheHops(t *testing.T) {
	for _, shape := range headless.Shapes {
		config := configFor("crowfeet", 2, shape)
		config.Catalogue, config.Pilot, config.Phone = shipped, headless.Pilot(game.Regular, 2), widgets.Cramped(shape)
		d := start(t, config)
		begin(t, d)
		r, checked := d.Round().(*crowfeet.Round), 0
		for ; d.Phase().Mode != game.Over && !t.Failed(); d.Tick(headless.Frame) {
			// A player has had their reaction time since the landing.
			if r.On == crowfeet.Aloft || r.Stood/2 != 20 || r.Held != 0 || running(d) {
				continue
			}
			var covers []box
			walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
				switch object.(type) {
				case *widgets.Caption, *widgets.Rail, *widgets.Gauge, *widgets.ClimbRail:
					covers = append(covers, boxOf(object, at))
				}
			})
			shot, window := d.Shot()
			for _, ledge := range r.Cliff[r.On:] {
				if ledge.Y > r.Y+2*game.Metre {
					break
				}
				camera := scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window}
				at, _ := camera.Project(scene.Vec{float32(ledge.X.Metres()), float32(ledge.Y.Metres()), 0.6}, int(shape.Width), int(shape.Height))
				spot := box{at.X - 4, at.Y - 4, at.X + 4, at.Y + 4}
				if checked++; !(box{0, 0, shape.Width, shape.Height}).holds(spot) || slices.ContainsFunc(covers, spot.meets) {
					t.Errorf("%v: from %.1f m, the ledge at %.1f m is at %v", shape, r.Y.Metres(), ledge.Y.Metres(), at)
				}
			}
		}
		if checked < 40 {
			t.Errorf("%v: only %d ledges were checked", shape, checked)
		}
	}
}

func TestSlidingAThumbToTheOtherSideCancelsACrouch(t *testing.T) {
	d := openWhole(t, "crowfeet", 1, headless.Shapes[0], "")
	left, right := fyne.NewPos(100, 600), fyne.NewPos(260, 600)
	held := slices.Repeat([]fyne.Position{left}, 30)
	if d.Touch(append(held, right)...); len(headless.Heard[crowfeet.Hopped](d)) > 0 {
		t.Error("she hopped after the slide")
	}
	if d.Touch(append(held, left.AddXY(50, -80))...); headless.Last[crowfeet.Hopped](d).Side != crowfeet.Leftward {
		t.Error("a thumb that stayed on its side made no hop")
	}
}

func TestFirstLightWaitsUntilSheIsSafelyDown(t *testing.T) {
	d := openWhole(t, "crowfeet", 1, desktop, "")
	r := d.Round().(*crowfeet.Round)
	d.Hold(fyne.KeyRight)
	d.Wait(300 * time.Millisecond)
	r.Highest, r.FirstLight = 1, 0.0001
	d.Wait(300 * time.Millisecond)
	d.Release(fyne.KeyRight)
	if d.Until(time.Minute, func() bool { return running(d) }); r.Hops != 1 || r.On == crowfeet.Aloft {
		t.Errorf("the beat began after %d hops, on ledge %d", r.Hops, r.On)
	}
}

func TestAPauseOrAContinueCancelsACrouch(t *testing.T) {
	for name, interrupt := range map[string]func(*headless.Driver, app.Config) *headless.Driver{
		"pause": func(d *headless.Driver, _ app.Config) *headless.Driver {
			d.Tap(fyne.KeyEscape, fyne.KeyEscape)
			return d
		},
		"continue": func(d *headless.Driver, config app.Config) *headless.Driver {
			d.Close()
			d = start(t, config)
			d.Take("continue")
			return d
		},
	} {
		config := configFor("crowfeet", 1, desktop)
		config.Data = t.TempDir()
		d := start(t, config)
		begin(t, d)
		d.Hold(fyne.KeyRight)
		d.Wait(time.Second / 2)
		d = interrupt(d, config)
		d.Wait(2 * time.Second)
		d.Release(fyne.KeyRight)
		d.Wait(time.Second)
		if r := d.Round().(*crowfeet.Round); r.Hops > 0 || r.Crouching() {
			t.Errorf("%s: %+v", name, r.Crow)
		}
	}
}

func TestAPressAsABeatBeginsIsNotKeptForItsEnd(t *testing.T) {
	d := openWhole(t, "crowfeet", 1, desktop, "")
	r := d.Round().(*crowfeet.Round)
	for r.Highest, r.FirstLight = 1, 0.001; !r.PastFirstLight; {
		d.Tick(time.Second / game.StepsPerSecond)
	}
	d.Tap(fyne.KeyLeft)
	if d.Wait(10 * time.Second); len(headless.Heard[trace.BeatChanged](d)) < 4 || r.Crouching() {
		t.Errorf("%+v, after the beats %v", r.Crow, headless.Heard[trace.BeatChanged](d))
	}
}
