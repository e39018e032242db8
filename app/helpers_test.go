package app_test

import (
	"bytes"
	"log"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/app/content"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

var desktop = fyne.NewSize(1280, 720)

func start(t *testing.T, config app.Config) *headless.Driver {
	t.Helper()
	d, err := headless.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

// everyGame runs a test on each game of the catalogue, so that later games are covered too.
func everyGame(t *testing.T, test func(t *testing.T, config app.Config)) {
	for _, entry := range games {
		t.Run(entry.ID, func(t *testing.T) { test(t, configFor(entry.ID, 7, desktop)) })
	}
}

// everyGameWith leaves out the games that do not declare an ability.
func everyGameWith(t *testing.T, has func(screens.Game) bool, test func(t *testing.T, config app.Config)) {
	for _, entry := range games {
		if has(load(t, entry)) {
			t.Run(entry.ID, func(t *testing.T) { test(t, configFor(entry.ID, 7, desktop)) })
		}
	}
}

func hasBeats(g screens.Game) bool   { return len(g.Rehearsals) > 0 }
func hasLessons(g screens.Game) bool { return g.Lessons != nil }
func hasMusic(g screens.Game) bool   { return g.Music != nil }

func reach(t *testing.T, d *headless.Driver, mode game.Mode) {
	t.Helper()
	if !d.Until(time.Hour, func() bool { return d.Phase().Mode == mode }) {
		t.Fatalf("still in %v", d.Phase())
	}
}

// begin takes the title's first line and skips the opening.
func begin(t *testing.T, d *headless.Driver) {
	t.Helper()
	d.Begin(d.Card().Ring().ID)
	d.Tap(fyne.KeySpace)
	d.Wait(time.Second / 3)
	if d.Phase().Mode != game.Playing {
		t.Fatalf("beginning led to %v", d.Phase())
	}
}

func card(d *headless.Driver) string { return headless.Last[trace.CardShown](d).Card }

func middle(object fyne.CanvasObject) fyne.Position {
	return object.Position().AddXY(object.Size().Width/2, object.Size().Height/2)
}

func hushLog(t *testing.T) *bytes.Buffer {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	return &logged
}

// walk visits every visible object under root, with its place in the window.
func walk(root fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	// A piece on a board may lie under anything, and has tests of its own.
	if isPiece(root) || !root.Visible() {
		return
	}
	origin = origin.Add(root.Position())
	visit(root, origin)
	var children []fyne.CanvasObject
	switch parent := root.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		walk(child, origin, visit)
	}
}

func isPiece(object fyne.CanvasObject) bool {
	return slices.Contains([]string{"*helsinki.board", "*lucina.figures", "*screens.tagSheet"}, reflect.TypeOf(object).String())
}

// labels lists every label on screen, each in quotes.
func labels(d *headless.Driver) (all string) {
	walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if label, is := object.(*widgets.Label); is && label.Text() != "" {
			all += `"` + label.Text() + `" `
		}
	})
	return all
}

// shows reports whether some label on screen has the words in it.
func shows(d *headless.Driver, words string) bool { return strings.Contains(labels(d), words) }

// says reports whether a voice would read the words from the card that is up.
func says(d *headless.Driver, words string) bool { return strings.Contains(cardWords(d), words) }

func cardWords(d *headless.Driver) string {
	all := d.Card().Words()
	for _, line := range d.Card().Lines() {
		all += " " + line.AccessibilityLabel()
	}
	return all
}

func change(d *headless.Driver, edit func(*prefs.Options)) {
	options := d.Options()
	edit(&options)
	d.SetOptions(options)
	d.Tick(headless.Frame)
}

func load(t *testing.T, entry app.Entry) screens.Game {
	t.Helper()
	loaded, err := entry.Load(new(content.Library))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// eventually gives another goroutine its time, while the game's own clock stands still.
func eventually(d *headless.Driver, done func() bool) bool {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if d.Tick(0); done() {
			return true
		}
	}
	return false
}

var counted = gametest.Counted

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// altered returns a catalogue of one game, whose every view is changed before it is shown.
func altered(id string, declared screens.Game, alter func(view *screens.View, out *screens.Commands)) app.Catalogue {
	show := declared.Show
	declared.Show = func(round game.Round, ctx *screens.Context, out *screens.Commands) screens.View {
		view := show(round, ctx, out).WithDefaults()
		alter(&view, out)
		return view
	}
	return app.Catalogue{{ID: id, Load: func(screens.Content) (screens.Game, error) { return declared, nil }}}
}

func rightClick(d *headless.Driver, at fyne.Position) {
	event := &fynedesktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: fynedesktop.MouseButtonSecondary}
	d.Layers().Surface.MouseDown(event)
	d.Layers().Surface.MouseUp(event)
	d.Tick(headless.Frame)
}
