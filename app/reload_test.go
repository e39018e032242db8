package app_test

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/tools/headless"
	"firstlight/widgets/paint"
)

// edit saves a file, and waits until the shell has read the folder again.
func edit(t *testing.T, d *headless.Driver, save func()) {
	t.Helper()
	before := len(headless.Heard[trace.Reloaded](d))
	if save(); !eventually(d, func() bool { return len(headless.Heard[trace.Reloaded](d)) > before }) {
		t.Fatal("the edit was never noticed")
	}
}

func TestEditsShowHoweverTheyAreSavedAndWheneverTheFolderIsMade(t *testing.T) {
	data := filepath.Join(t.TempDir(), "not", "yet")
	config := configFor("betocsin", 1, desktop)
	config.Data = data
	d, text := start(t, config), filepath.Join(data, "content", "betocsin", "text.toml")
	for _, step := range []struct {
		want string
		save func()
	}{
		{"In a new folder", func() { write(t, `tagline = "In a new folder"`, text) }},
		{"In place", func() { write(t, `tagline = "In place"`, text) }},
		{"Renamed", func() { write(t, `tagline = "Renamed"`, text+"~"); _ = os.Rename(text+"~", text) }},
		{"Renamed again", func() { write(t, `tagline = "Renamed again"`, text+"~"); _ = os.Rename(text+"~", text) }},
		{"Raise the tower", func() { _ = os.RemoveAll(filepath.Join(data, "content")) }},
		{"Made again", func() { write(t, `tagline = "Made again"`, text) }},
	} {
		if edit(t, d, step.save); !shows(d, step.want) || !shows(d, "Begin the night") {
			t.Fatalf("no %q in %s", step.want, labels(d))
		}
	}
}

func TestALookAndALineChangeInMidRound(t *testing.T) {
	data := t.TempDir()
	d := openIn(t, data, "")
	begin(t, d)
	d.Wait(time.Second)
	edit(t, d, func() {
		write(t, "script.watch_1.text = \"Onwards!\"", data, "content", "betocsin", "text.toml")
		write(t, `[[night]]
			dawn = 0
			sky = ["#00FF00", "#00FF00", "#00FF00", "#00FF00", "#00FF00"]
			cool = "#3E4E8A"
			warm = "#F5B070"
			fog = "#27346C"
			glow = "#00000000"
			daylight = 0
			stars = 0`, data, "content", "look.toml")
	})
	var list paint.List
	list.Reset(320, 180)
	d.Draw(&list)
	if sky := new(paint.Painter).Paint(&list).RGBAAt(300, 2); sky != (color.RGBA{G: 255, A: 255}) || !shows(d, `"THE WARDEN" "Onwards!"`) {
		t.Errorf("the sky is %v, with %s", sky, labels(d))
	}
	d.Tap(fyne.KeyEscape)
	d.Take("restart")
	if d.Wait(time.Second); headless.Last[trace.Said](d) != (trace.Said{Key: "watch_1"}) {
		t.Errorf("the edited line was said as %+v", headless.Last[trace.Said](d))
	}
}

func TestAFaultIsNamedTheLastGoodStandsInAndMendingClearsIt(t *testing.T) {
	data := t.TempDir()
	d := openIn(t, data, "")
	text := filepath.Join(data, "content", "betocsin", "text.toml")
	edit(t, d, func() { write(t, `tagline = "Good"`, text) })
	edit(t, d, func() { write(t, "tagline = \"Better\"\n\nbegun = \"Go\"", text) })
	const fault = "betocsin/text.toml:3: begun is not a known key"
	if !shows(d, fault) || !shows(d, `"Good"`) {
		t.Fatalf("%s", labels(d))
	}
	if begin(t, d); !shows(d, fault) {
		t.Error("the notice is not shown in play")
	}
	if edit(t, d, func() { write(t, `tagline = "Better"`, text) }); shows(d, "text.toml") {
		t.Errorf("the notice stayed: %s", labels(d))
	}
}

func TestEditedRulesWaitForTheNextRoundAndDoNotCount(t *testing.T) {
	data := t.TempDir()
	d := openIn(t, data, game.Expert)
	courses := func() int { return d.Round().(*betocsin.Round).Tuning.Courses }
	begin(t, d)
	edit(t, d, func() { write(t, "courses = 3", data, "content", "betocsin", "tuning.toml") })
	d.Close()
	d = openIn(t, data, game.Expert)
	if !shows(d, "new rounds will not count") {
		t.Errorf("the title gives no warning: %s", labels(d))
	}
	if finish(t, d, "continue"); courses() != 24 || !says(d, "New best") {
		t.Fatalf("the round that was under way had %d courses: %s", courses(), labels(d))
	}
	if finish(t, d, "again"); courses() != 3 || !shows(d, "does not count") {
		t.Fatalf("the next had %d courses: %s", courses(), labels(d))
	}
	d.Tap(fyne.KeyEscape)
	edit(t, d, func() { write(t, "courses = 24", data, "content", "betocsin", "tuning.toml") })
	if finish(t, d, "begin"); courses() != 24 || shows(d, "does not count") || !shows(d, "0:33 to spare") {
		t.Errorf("with the usual values again: %s", labels(d))
	}
}

func TestOptionsOpensAFolderOfExamplesThatChangeNothing(t *testing.T) {
	data := filepath.Join(t.TempDir(), "Äijä שלום #1")
	write(t, `name = "Mine"`, data, "content", "text.toml")
	d := openIn(t, data, "")
	edit(t, d, func() { d.Take("options", "content", "open") })
	if d.Opened.Path != filepath.ToSlash(app.ContentFolder(data)) || len(notices(d)) > 0 || string(read(t, data, "content", "text.toml")) != `name = "Mine"` {
		t.Fatalf("opened %v, told %q", d.Opened, notices(d))
	}
	example := string(read(t, data, "content", "betocsin", "text.toml"))
	edit(t, d, func() {
		write(t, strings.Replace(example, `# name = "Endless"`, `name = "For ever"`, 1), data, "content", "betocsin", "text.toml")
	})
	if len(notices(d)) > 0 {
		t.Errorf("switching on one value led to %q", notices(d))
	}
}
