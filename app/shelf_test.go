package app_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/app"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// anyShapes are the designed ones, a laptop's, and some between and beyond them.
var anyShapes = slices.Concat(headless.Shapes, laptops, []fyne.Size{
	{Width: 390, Height: 780}, {Width: 780, Height: 360}, {Width: 800, Height: 450}, {Width: 844, Height: 390}, {Width: 600, Height: 900},
	{Width: 1024, Height: 768}, {Width: 1366, Height: 768}, {Width: 1920, Height: 1080},
})

func shelfOf(t *testing.T, shape fyne.Size, data string) *headless.Driver {
	config := headless.Config("", 7, shape)
	config.Data = data
	d := start(t, config)
	change(d, func(o *prefs.Options) { *o = prefs.Defaults() })
	d.Wait(time.Second / 2)
	return d
}

func TestTheShelfAndEveryTitleStandAmongTheWorldAtAnyShape(t *testing.T) {
	for _, shape := range anyShapes {
		for _, data := range []string{"", veteran(t)} {
			d := shelfOf(t, shape, data)
			if d.Card().IsSheet() {
				t.Errorf("%s: the shelf is a list", headless.Name(shape))
			}
			checkCard(t, d, headless.Name(shape))
			for _, entry := range app.Games() {
				d.Take(entry.ID)
				checkSubjectIsClear(t, d, headless.Name(shape)+" "+entry.ID)
				d.Take("games")
			}
		}
	}
}

// checkSubjectIsClear relies on covers and cameras, which have tests of their own, to fit their subject into the free window.
func checkSubjectIsClear(t *testing.T, d *headless.Driver, where string) {
	t.Helper()
	screen, window := d.Layers().Root.Size(), d.Card().Free()
	free := widgets.Box{
		X: window.Left * screen.Width, Width: (window.Right - window.Left) * screen.Width,
		Y: window.Top * screen.Height, Height: (window.Bottom - window.Top) * screen.Height,
	}
	if d.Card().IsSheet() || min(free.Width, free.Height) < 149 {
		t.Errorf("%s: the %s card leaves its subject %+v", where, card(d), free)
		return
	}
	for _, object := range d.Card().Object().Objects {
		walk(object, fyne.Position{}, func(part fyne.CanvasObject, at fyne.Position) {
			size := part.Size()
			text, is := part.(*canvas.Text)
			if is && free.Inset(1, 1).Overlaps(widgets.Box{X: at.X, Y: at.Y, Width: size.Width, Height: size.Height}) {
				t.Errorf("%s: %q stands over the subject", where, text.Text)
			}
		})
	}
}

func TestEveryEndingLeavesItsSubjectClearAtAnyShape(t *testing.T) {
	for _, entry := range games[:len(shipped)] {
		for _, way := range approaches(t, entry) {
			if !strings.HasPrefix(way.name, "end") {
				continue
			}
			config := configFor(entry.ID, way.seed, desktop)
			config.Pilot = headless.Pilot(way.skill, way.seed)
			d := start(t, config)
			way.arrive(t, d)
			for _, shape := range anyShapes {
				d.Window().Resize(shape)
				d.Tick(headless.Frame)
				checkSubjectIsClear(t, d, strings.Join([]string{entry.ID, way.name, headless.Name(shape)}, " "))
			}
		}
	}
}

func TestMarksAreAwardedOneByOneAndEndlessIsAnnounced(t *testing.T) {
	config := configFor("betocsin", 7, desktop)
	config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Expert, 7)
	d := start(t, config)
	begin(t, d)
	d.Until(time.Hour, d.Ended)
	if shows(d, "Just earned") {
		t.Error("the mark is awarded with the card")
	}
	if d.Wait(2 * time.Second); !shows(d, "Just earned") || !shows(d, "Endless is open") {
		t.Errorf("a first win shows %s", labels(d))
	}
	if finish(t, d, "endless"); shows(d, "Ring the bell") || shows(d, "is open") {
		t.Errorf("Endless ends with %s", labels(d))
	}
}

func TestALandmarkLightsUpOnceItsGameIsWon(t *testing.T) {
	brightness := func(data string) (sum int) {
		d := shelfOf(t, desktop, data)
		tower := image.Rect(100, 130, 280, 520)
		picture := d.Window().Canvas().Capture()
		for y := tower.Min.Y; y < tower.Max.Y; y++ {
			for x := tower.Min.X; x < tower.Max.X; x++ {
				red, _, _, _ := picture.At(x, y).RGBA()
				sum += int(red >> 8)
			}
		}
		return sum
	}
	if dark, lit := brightness(""), brightness(veteran(t)); lit <= dark {
		t.Errorf("it is %d when won, and %d before", lit, dark)
	}
}

func TestRecordsHasEveryMarkInWordsAndEveryBest(t *testing.T) {
	d := shelfOf(t, desktop, veteran(t))
	d.Take("records", "betocsin")
	for _, words := range []string{"★ Ring the bell", "☆ Twelve perfect in a row", "Best: rung with 0:33", "Endless: 8 courses"} {
		if !says(d, words) {
			t.Errorf("no %q in %q", words, cardWords(d))
		}
	}
	if d.Take("back", "calendar"); !shows(d, "1 played, 1 won") {
		t.Errorf("the calendar shows %s", labels(d))
	}
}

func TestLessonsMoveAndKeepNextInOnePlace(t *testing.T) {
	for _, entry := range games[:len(shipped)] {
		for _, shape := range headless.Shapes[:2] {
			d := start(t, configFor(entry.ID, 7, shape))
			d.Take("howto")
			next := widgets.BoxOf(d.Line("next"))
			for page := 1; card(d) == "howto"; page++ {
				d.Wait(screens.EaseSeconds * 2000 * time.Millisecond)
				before := d.Window().Canvas().Capture().(*image.NRGBA)
				// This is past the end of most, where they start again.
				d.Wait(7500 * time.Millisecond)
				after := d.Window().Canvas().Capture().(*image.NRGBA)
				if slices.Equal(before.Pix, after.Pix) || widgets.BoxOf(d.Line("next")) != next || d.Card().IsSheet() {
					t.Errorf("%s at %s: lesson %d stands still, moves Next or covers its picture", entry.ID, headless.Name(shape), page)
				}
				d.Take("next")
			}
		}
	}
}

func TestTextStandsOutOverTheCoastAndEveryCover(t *testing.T) {
	measure := func(d *headless.Driver, where string) {
		t.Helper()
		for _, shape := range anyShapes[:counted(4, len(anyShapes))] {
			d.Window().Resize(shape)
			d.Wait(time.Second)
			if worst, words := worstContrast(d); worst < 4.5 {
				t.Errorf("%s at %s: %q is at %.2f", where, headless.Name(shape), words, worst)
			}
		}
		d.Window().Resize(desktop)
	}
	measure(shelfOf(t, desktop, ""), "a first shelf")
	for _, entry := range games[:len(shipped)] {
		config := configFor(entry.ID, 0, desktop)
		config.Pilot = headless.Pilot(game.Expert, 0)
		d := start(t, config)
		measure(d, entry.ID+"'s title")
		d.Take("howto")
		measure(d, entry.ID+"'s lesson")
		d.Tap(fyne.KeyEscape)
		d.Card().RingTo("begin")
		toEndCard(t, d)
		d.Wait(10 * time.Second)
		measure(d, entry.ID+"'s win")
	}
}

func TestNoLessonOrChangeOfCardFlashes(t *testing.T) {
	watch := func(d *headless.Driver, seconds int, meanwhile func(frame int)) {
		var frame int
		checkFlashes(t, d, func() bool {
			meanwhile(frame)
			frame++
			return frame > 60*seconds
		})
	}
	for _, entry := range games[:len(shipped)] {
		d := start(t, headless.Config(entry.ID, 7, desktop))
		for d.Take("howto"); card(d) == "howto"; d.Take("next") {
			watch(d, 8, func(int) {})
		}
		d.Take("games")
		watch(d, 2, func(frame int) {
			if frame%40 == 0 {
				d.Tap([]fyne.KeyName{fyne.KeyReturn, fyne.KeyEscape}[frame/40%2])
			}
		})
	}
}
