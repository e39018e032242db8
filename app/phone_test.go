package app_test

import (
	"io"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/crowfeet"
	"firstlight/game/madcaps"
	"firstlight/tools/headless"
)

const step = time.Second / game.StepsPerSecond

func onPhone(id string) app.Config {
	config := configFor(id, 7, headless.Shapes[0])
	config.Phone = true
	return config
}

// typeKey sends a key as Android's driver does: typed, with no press and no release.
func typeKey(d *headless.Driver, key fyne.KeyName) {
	d.Window().Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	d.Tick(headless.Frame)
}

// typeAlong types whatever a modelled expert would press. A release is a second press, where it means anything.
func typeAlong(p tabber, keys map[game.Action]fyne.KeyName) {
	_, holds := p.Round().(*crowfeet.Round)
	player := p.Round().Player(game.Expert, game.Seed(1).Stream("player"))
	for p.Phase().Mode != game.Over {
		var in game.Input
		player.Play(&in)
		for _, edge := range in.Edges {
			if edge.Edge == game.Pressed || holds {
				p.Window().Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: keys[edge.Action]})
			}
		}
		p.Tick(step)
	}
}

func TestEveryGameIsWonWithTheKeysThatAndroidDelivers(t *testing.T) {
	for id, play := range map[string]func(tabber){
		"betocsin": func(p tabber) { typeAlong(p, map[game.Action]fyne.KeyName{"drop": fyne.KeySpace}) },
		"madcaps": func(p tabber) {
			typeAlong(p, map[game.Action]fyne.KeyName{
				madcaps.Left: fyne.KeyA, madcaps.Right: fyne.KeyD, madcaps.Jump: fyne.KeySpace, madcaps.Madcap: fyne.KeyReturn,
			})
		},
		"crowfeet": func(p tabber) { typeAlong(p, map[game.Action]fyne.KeyName{"left": fyne.KeyA, "right": fyne.KeyD}) },
		"helsinki": tabber.live,
		"lucina": func(p tabber) {
			if atTheTable(p.Driver); !shows(p.Driver, "Tab to a piece") {
				p.Errorf("the prompt is in %s", labels(p.Driver))
			}
			for table(p.Driver).Lit < 7 {
				p.relight()
			}
		},
	} {
		t.Run(id, func(t *testing.T) {
			config := onPhone("")
			config.Catalogue = shipped
			p := newTabber(t, config)
			p.strike = func(key fyne.KeyName) { typeKey(p.Driver, key) }
			p.take(id)
			if shows(p.Driver, "↓") || !shows(p.Driver, `"Tab"`) {
				t.Errorf("the legend is %s", labels(p.Driver))
			}
			for p.Phase().Mode == game.AtTitle {
				p.strike(fyne.KeyReturn)
			}
			reach(t, p.Driver, game.Playing)
			play(p)
			if p.Until(time.Minute, p.Ended); !p.Round().Marks()[0] {
				t.Fatalf("it ended %v, %q", p.Phase(), p.Round().Phases().Cause)
			}
			p.Wait(3 * time.Second)
			if p.take("games"); card(p.Driver) != "shelf" {
				t.Errorf("the end card led to %q", card(p.Driver))
			}
		})
	}
}

func TestAPhoneInTheBackgroundIsSilentAndSavedWithNoFurtherTick(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Phone = true
		config.Data = t.TempDir()
		config.Pilot = headless.Pilot(game.Expert, 7)
		d, tape := startTaped(t, config)
		defer d.Close()
		for d.Phase().Mode == game.AtTitle {
			typeKey(d, fyne.KeyReturn)
		}
		reach(t, d, game.Playing)
		d.Wait(2200 * time.Millisecond)
		d.LoseFocus()
		if !tape.Suspended {
			t.Error("the sound goes on")
		}

		// Another launch finds what a kill would have left.
		entry, err := games.Find(config.Game)
		must(t, err)
		loaded := load(t, entry)
		left := loaded.Save.Write(d.Round())
		next := start(t, config)
		next.Card().RingTo("continue")
		next.Window().Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		next.Tick(0)
		if found := loaded.Save.Write(next.Round()); string(found.JSON) != string(left.JSON) {
			t.Errorf("it was left as\n%s\nand found as\n%s", left.JSON, found.JSON)
		}

		d.GainFocus()
		if d.Shell.Tick(time.Hour); tape.Suspended || d.Phase() != game.Paused {
			t.Errorf("on coming back it is in %v, and silent=%v", d.Phase(), tape.Suspended)
		}
	})
}

func TestACancelledTouchHoldsNothingAndMisleadsNoLaterOne(t *testing.T) {
	touch := func(x float32) *mobile.TouchEvent {
		return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 500)}}
	}
	for name, cancel := range map[string]func(*headless.Driver){
		"never reported": func(*headless.Driver) {},
		"as a move":      func(d *headless.Driver) { d.Layers().Surface.TouchMoved(touch(301)) },
		"by Back": func(d *headless.Driver) {
			typeKey(d, mobile.KeyBack)
			typeKey(d, mobile.KeyBack)
		},
		"by the background": func(d *headless.Driver) {
			d.LoseFocus()
			d.GainFocus()
			d.Tick(headless.Frame)
			typeKey(d, mobile.KeyBack)
		},
	} {
		probe := new(brittle)
		config := onPhone("brittle")
		config.Catalogue = app.Catalogue{{ID: "brittle", Load: probe.load}}
		d := start(t, config)
		begin(t, d)
		round := d.Round().(*brittleRound).Round.(*betocsin.Round)
		d.Until(time.Minute, func() bool { return round.Crane.Task == betocsin.Sliding && round.Crane.Offset.Abs() < game.Metre/10 })
		d.Layers().Surface.TouchDown(touch(300))
		d.Tick(headless.Frame)
		cancel(d)
		d.Wait(time.Second)
		d.Touch(fyne.NewPos(60, 500), fyne.NewPos(70, 500))
		d.Tick(headless.Frame)
		if heard := probe.heard; len(heard.of(game.Cancelled)) != 1 || len(heard.of(game.Released)) != 1 {
			t.Errorf("%s: the rules heard %+v", name, heard)
		}
	}
}

// restarting is an app whose activity is made three times.
type restarting struct {
	fyne.App
	lifecycle
	driver tickerCounter
}

type lifecycle struct {
	fyne.Lifecycle
	started func()
}

type tickerCounter struct {
	fyne.Driver
	tickers int
}

func (l *lifecycle) SetOnStarted(started func())        { l.started = started }
func (d *tickerCounter) StartAnimation(*fyne.Animation) { d.tickers++ }
func (a *restarting) Lifecycle() fyne.Lifecycle         { return &a.lifecycle }
func (a *restarting) Driver() fyne.Driver               { return &a.driver }

func (a *restarting) Run() {
	for range 3 {
		a.started()
	}
}

func TestThereIsOneTickerHoweverOftenTheAppStarts(t *testing.T) {
	base := test.NewTempApp(t)
	phone := &restarting{App: base, lifecycle: lifecycle{Lifecycle: base.Lifecycle()}, driver: tickerCounter{Driver: base.Driver()}}
	status := app.Run([]string{"--data", t.TempDir()}, io.Discard, io.Discard, app.Platform{
		NewApp: func(string) fyne.App { return phone },
		Guard:  func(run func()) error { run(); return nil },
	})
	if status != 0 || phone.driver.tickers != 1 {
		t.Errorf("status %d, with %d tickers", status, phone.driver.tickers)
	}
}
