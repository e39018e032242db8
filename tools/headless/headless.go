// Package headless runs the real shell on Fyne's test driver, with no display and on a
// clock of its own. Tests, screenshots and benchmarks all drive it.
package headless

import (
	"fmt"
	"net/url"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/widgets"
)

// Frame is the time between two ticks.
const Frame = time.Second / 60

// Shapes are the screens that everything is designed for, in points.
var Shapes = []fyne.Size{
	{Width: 360, Height: 700}, {Width: 700, Height: 320}, {Width: 768, Height: 1024},
	{Width: 1280, Height: 720}, {Width: 2520, Height: 1080},
}

// Name writes a shape as 360x700.
func Name(shape fyne.Size) string { return fmt.Sprintf("%.0fx%.0f", shape.Width, shape.Height) }

// Driver is a shell and everything that it has reported.
type Driver struct {
	*app.Shell
	App    fyne.App
	Events []game.Event
	// Quit is set once the shell has asked to end the program.
	Quit bool
	// Opened is what the shell last asked the desktop to show.
	Opened *url.URL
	// KeptAwake is set while the shell keeps the screen from blanking.
	KeptAwake bool
	tape      *Tape
	closed    bool
}

type desktopStandIn struct {
	fyne.App
	driver *Driver
}

// All shells share one test app and its first theme. Each new app or theme would make Fyne
// parse the fonts again, and its shaper would keep every copy.
var (
	sharedApp = sync.OnceValue(test.NewApp)
	themed    sync.Once
)

type sharedSettings struct{ fyne.Settings }

func (s sharedSettings) SetTheme(theme fyne.Theme) { themed.Do(func() { s.Settings.SetTheme(theme) }) }

func (q desktopStandIn) Settings() fyne.Settings { return sharedSettings{q.App.Settings()} }

type screenStandIn struct {
	fyne.Driver
	driver *Driver
}

func (s screenStandIn) SetDisableScreenBlanking(disabled bool) { s.driver.KeptAwake = disabled }

func (q desktopStandIn) Driver() fyne.Driver { return screenStandIn{q.App.Driver(), q.driver} }

func (q desktopStandIn) Quit() { q.driver.Quit = true }

func (q desktopStandIn) OpenURL(address *url.URL) error {
	q.driver.Opened = address
	return nil
}

// Config returns a strict start for a game, with a fixed seed and date and no data folder.
func Config(id string, seed game.Seed, shape fyne.Size) app.Config {
	return app.Config{
		Command: app.Command{Game: id, Seed: &seed, Size: shape, Strict: true}, Catalogue: app.Games(), Devices: app.Devices{Voices: assets.Voices},
		Now: func() time.Time { return time.Date(2027, time.March, 4, 23, 0, 0, 0, time.Local) },
	}
}

// Pilot returns a modelled player for [app.Config].
func Pilot(skill game.Skill, seed game.Seed) func(game.Round) game.Player {
	return func(round game.Round) game.Player { return round.Player(skill, seed.Stream("player")) }
}

// Start opens a shell.
func Start(config app.Config) (*Driver, error) {
	d := &Driver{App: sharedApp()}
	fyne.SetCurrentApp(d.App)
	config.Observe = func(event game.Event) { d.Events = append(d.Events, event) }
	var err error
	d.Shell, err = app.NewShell(desktopStandIn{d.App, d}, config)
	return d, err
}

// Close ends the shell, and lets its memory go. Fyne's test driver keeps every window that is open, and
// forgets old widgets only when a software canvas is drawn.
func (d *Driver) Close() {
	if d.closed {
		return
	}
	d.closed = true
	d.Shell.Close()
	d.Window().Close()
	software.NewTransparentCanvas().Capture()
}

// Wait ticks for a time.
func (d *Driver) Wait(duration time.Duration) {
	d.Until(duration, func() bool { return false })
}

// Until ticks until done is true, and reports whether that happened within the limit.
func (d *Driver) Until(limit time.Duration, done func() bool) bool {
	for ; !done(); limit -= Frame {
		if limit < Frame/2 {
			return false
		}
		d.Tick(Frame)
	}
	return true
}

// Phase returns the phase of the round in play, or the zero phase at the shelf.
func (d *Driver) Phase() game.Phase {
	if d.Round() == nil {
		return game.Phase{}
	}
	return d.Round().Phases().Phase
}

// Hold presses a key, as Fyne does: on the widget that has the focus.
func (d *Driver) Hold(key fyne.KeyName) { d.focused().KeyDown(&fyne.KeyEvent{Name: key}) }

// Release lets a key go.
func (d *Driver) Release(key fyne.KeyName) { d.focused().KeyUp(&fyne.KeyEvent{Name: key}) }

// Tap presses each key for one frame.
func (d *Driver) Tap(keys ...fyne.KeyName) {
	for _, key := range keys {
		d.Hold(key)
		d.Tick(Frame)
		d.Release(key)
	}
}

func (d *Driver) focused() desktop.Keyable { return d.Window().Canvas().Focused().(desktop.Keyable) }

// Click presses and releases the left mouse button at a place.
func (d *Driver) Click(at fyne.Position) {
	event := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
	d.Layers().Surface.MouseDown(event)
	d.Tick(Frame)
	d.Layers().Surface.MouseUp(event)
	d.Tick(Frame)
}

// Touch puts a finger down at the first place, moves it through the rest, and lifts it.
func (d *Driver) Touch(path ...fyne.Position) {
	surface := d.Layers().Surface
	event := &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: path[0]}}
	surface.TouchDown(event)
	for _, event.Position = range path {
		d.Tick(Frame)
		surface.TouchMoved(event)
	}
	surface.TouchUp(event)
	d.Tick(Frame)
}

// Line returns the line with an ID on the card that is up, or nil.
func (d *Driver) Line(id string) *widgets.Line {
	if d.Card() == nil {
		return nil
	}
	return d.Card().Line(id)
}

// Take puts the ring on each line in turn and chooses it.
func (d *Driver) Take(ids ...string) {
	for _, id := range ids {
		if d.Line(id) == nil {
			panic(fmt.Sprintf("card %q has no line %q", Last[trace.CardShown](d).Card, id))
		}
		d.Card().RingTo(id)
		d.Tap(fyne.KeyReturn)
	}
}

// Begin takes a line of the title, and then the first line of any card that follows it, such as a setup.
func (d *Driver) Begin(id string) {
	d.Take(id)
	if d.Line("discard") != nil {
		d.Take("discard")
	}
	for presses := 0; d.Phase().Mode == game.AtTitle; presses++ {
		if presses > 100 {
			panic(fmt.Sprintf("line %q begins nothing", id))
		}
		d.Tap(fyne.KeyReturn)
	}
}

// Ended reports whether an end card is up.
func (d *Driver) Ended() bool { return d.Phase().Mode == game.Over && d.Card() != nil }

// Heard returns the events of one type, oldest first.
func Heard[E game.Event](d *Driver) (events []E) {
	for _, event := range d.Events {
		if e, is := event.(E); is {
			events = append(events, e)
		}
	}
	return events
}

// Last returns the newest event of one type, or the zero event.
func Last[E game.Event](d *Driver) (event E) {
	for i := len(d.Events) - 1; i >= 0; i-- {
		if e, is := d.Events[i].(E); is {
			return e
		}
	}
	return event
}
