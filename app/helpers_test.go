package app_test

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/app/headless"
	"firstlight/game"
	"firstlight/widgets"
)

var desktop = fyne.NewSize(1280, 720)

func start(t *testing.T, config app.Config) *headless.Driver {
	t.Helper()
	d, err := headless.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// everyGame runs a test on each game of the catalogue, so that later games are covered too.
func everyGame(t *testing.T, test func(t *testing.T, config app.Config)) {
	for _, entry := range app.Games {
		t.Run(entry.ID, func(t *testing.T) { test(t, headless.Config(entry.ID, 7, desktop)) })
	}
}

func reach(t *testing.T, d *headless.Driver, mode game.Mode) {
	t.Helper()
	if !d.Until(time.Hour, func() bool { return d.Phase().Mode == mode }) {
		t.Fatalf("still in %v", d.Phase())
	}
}

// begin takes the title's first line and skips the opening.
func begin(t *testing.T, d *headless.Driver) {
	t.Helper()
	d.Tap(fyne.KeyReturn, fyne.KeySpace)
	if d.Phase().Mode != game.Playing {
		t.Fatalf("two presses led to %v", d.Phase())
	}
}

func card(d *headless.Driver) string { return headless.Last[app.CardShown](d).Card }

func middle(object fyne.CanvasObject) fyne.Position {
	return object.Position().AddXY(object.Size().Width/2, object.Size().Height/2)
}

func hushLog(t *testing.T) {
	log.SetOutput(io.Discard)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
}

// walk visits every visible object under root, with its place in the window.
func walk(root fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !root.Visible() {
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

// shows reports whether some label on screen has the words in it.
func shows(d *headless.Driver, words string) (found bool) {
	walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if label, is := object.(*widgets.Label); is && strings.Contains(label.Text(), words) {
			found = true
		}
	})
	return found
}
