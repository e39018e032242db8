package app_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

const (
	runnerFile  = "madcaps/pictures/runner.svg"
	greenRunner = `<svg viewBox="0 0 40 100"><rect class="bright" width="40" height="100" fill="#00FF00"/></svg>`
)

// easel paints a shell's world again and again, as a viewport does.
type easel struct {
	list    paint.List
	painter paint.Painter
}

func (e *easel) paint(d *headless.Driver) *image.RGBA {
	e.list.Settle()
	e.list.Reset(480, 270)
	d.Draw(&e.list)
	return e.painter.Paint(&e.list)
}

func showsGreen(d *headless.Driver) bool {
	picture := new(easel).paint(d)
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i+1] > 240 && picture.Pix[i] < 60 {
			return true
		}
	}
	return false
}

func TestAPlayersPictureShowsAtOnceAndAFaultyOneLeavesTheLastGood(t *testing.T) {
	config := configFor("madcaps", 7, desktop)
	config.Data = t.TempDir()
	d, path := start(t, config), filepath.Join(app.ContentFolder(config.Data), runnerFile)
	begin(t, d)
	d.Wait(time.Second)
	for _, step := range []struct {
		name, text, fault string
		green             bool
	}{
		{"replaced", greenRunner, "", true},
		{"broken", "<svg>\n<g>", runnerFile + ":2: this is not SVG", true},
		{"with text", strings.Replace(greenRunner, "<rect", "\n\n<text/><rect", 1), runnerFile + ":3: text is not drawn", true},
		{"too large", greenRunner + strings.Repeat(" ", 1<<20), runnerFile + ":1: ", true},
		{"with a byte-order mark", "\uFEFF" + greenRunner, "", true},
		{"deleted", "", "", false},
	} {
		edit(t, d, func() {
			if write(t, step.text, path); step.text == "" {
				must(t, os.Remove(path))
			}
		})
		d.Tick(headless.Frame)
		if showsGreen(d) != step.green || shows(d, runnerFile) != (step.fault != "") || !shows(d, step.fault) {
			t.Errorf("%s: green is %v, with %s", step.name, showsGreen(d), labels(d))
		}
	}
}

func TestARoundWithAPlayersPictureCounts(t *testing.T) {
	config := configFor("madcaps", 7, desktop)
	config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Expert, 7)
	write(t, greenRunner, app.ContentFolder(config.Data), runnerFile)
	d := start(t, config)
	if finish(t, d, "begin"); !says(d, "New best") {
		t.Errorf("%s", labels(d))
	}
}

func TestCheckNamesPicturesThatAreFaultyOrNeverRead(t *testing.T) {
	for name, want := range map[string]string{
		runnerFile:                            ":1: the picture has no size",
		"madcaps/pictures/runner.png":         ":1: no file of this name is read: the names are betocsin/pictures/cover.svg",
		"madcaps/runner.svg":                  ":1: no file of this name is read",
		"madcaps/pictures/runner.example.svg": "No faults",
		"sketches/camel.svg":                  "No faults",
	} {
		folder := t.TempDir()
		write(t, "<svg/>", folder, name)
		if _, stdout, _ := run("check", folder); !strings.Contains(stdout, want) {
			t.Errorf("%s: %s", name, stdout)
		}
	}
}

func TestAPicturesExampleIsTheBuiltInOne(t *testing.T) {
	data := t.TempDir()
	d := openIn(t, data, "")
	edit(t, d, func() { d.Take("options", "content", "open") })
	builtIn, err := assets.Content.ReadFile("content/" + runnerFile)
	must(t, err)
	if example := read(t, app.ContentFolder(data), "madcaps", "pictures", "runner.example.svg"); string(example) != string(builtIn) {
		t.Errorf("it is\n%.200s", example)
	}
}

// checkKept paints until all that can be kept is, and holds each picture to one painted afresh.
func (e *easel) checkKept(t *testing.T, d *headless.Driver) {
	t.Helper()
	// Kept scenery may be a step of light behind, and its layers are rounded before they are blended.
	const levels, frames = 6, 8
	for range frames {
		d.Tick(headless.Frame)
		kept, afresh := e.paint(d), new(easel).paint(d)
		for i := range kept.Pix {
			if gap := int(kept.Pix[i]) - int(afresh.Pix[i]); max(gap, -gap) > levels {
				t.Fatalf("%v: pixel %d,%d is %d levels out", d.Phase(), i%kept.Stride/4, i/kept.Stride, gap)
			}
		}
	}
}

func TestAKeptWorldMatchesOnePaintedAfreshWhateverChanges(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Expert, 7)
		d, e := start(t, config), new(easel)
		d.Wait(3 * time.Second)
		e.checkKept(t, d)
		change(d, func(o *prefs.Options) { o.HighContrast = true })
		e.checkKept(t, d)
		look, err := assets.Content.ReadFile("content/look.toml")
		must(t, err)
		edit(t, d, func() {
			write(t, strings.ReplaceAll(string(look), `fog = "#2`, `fog = "#A`), app.ContentFolder(config.Data), "look.toml")
		})
		e.checkKept(t, d)
		for d.Begin("begin"); !d.Ended(); d.Wait(time.Duration(counted(6, 2)) * time.Second) {
			e.checkKept(t, d)
		}
		d.Take("again")
		e.checkKept(t, d)
		if e.list.KeptBytes() > paint.MostKeptBytes {
			t.Errorf("%d bytes are kept", e.list.KeptBytes())
		}
	})
}

// repaints counts the pictures that a second asks for.
func repaints(d *headless.Driver) (count int) {
	var viewport *widgets.Viewport
	walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if found, is := object.(*widgets.Viewport); is && viewport == nil {
			viewport = found
		}
	})
	onPainted := viewport.OnPainted
	defer func() { viewport.OnPainted = onPainted }()
	viewport.OnPainted = func(image.Point) { count++ }
	raster := test.WidgetRenderer(viewport).Objects()[0].(*canvas.Raster)
	for range 60 {
		d.Tick(headless.Frame)
		raster.Generator(64, 36)
	}
	return count
}

func TestACalmWorldIsPaintedSeldomUntilItIsTouched(t *testing.T) {
	for id, wantAlone := range map[string]int{"": 15, "lucina": 15, "helsinki": 15, "betocsin": 60} {
		d := start(t, configFor(id, 7, desktop))
		if id != "" {
			begin(t, d)
		}
		d.Wait((screens.RestSeconds + 1) * time.Second)
		alone := repaints(d)
		d.Tap(fyne.KeyDown)
		if touched := repaints(d); alone < wantAlone-1 || alone > wantAlone+1 || touched != 60 {
			t.Errorf("%q is painted %d times a second alone, and %d after a key", id, alone, touched)
		}
	}
}
