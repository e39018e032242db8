package app_test

import (
	"bytes"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"firstlight/game"
	"firstlight/game/lucina"
	"firstlight/game/stage"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

// lucinaIn opens the whole of Lucina.
func lucinaIn(t *testing.T, folder string, size fyne.Size, pilot game.Skill) *headless.Driver {
	config := configFor("lucina", 7, size)
	if config.Catalogue, config.Data = shipped, folder; pilot != "" {
		config.Pilot = headless.Pilot(pilot, 7)
	}
	return start(t, config)
}

func table(d *headless.Driver) *lucina.Round { return d.Round().(*lucina.Round) }

func atTheTable(d *headless.Driver) {
	d.Until(time.Minute, func() bool { return d.Phase().Mode == game.Playing && table(d).Task == lucina.Working })
	d.Wait(time.Second)
}

// figures returns what is written on the table.
func figures(d *headless.Driver) []widgets.Tag {
	sheet := test.WidgetRenderer(d.Window().Canvas().Focused().(fyne.Widget)).Objects()[0]
	return sheet.(*widgets.Tags).All()
}

func TestLucinaBeginsWithTheFirstNightUntilItIsWon(t *testing.T) {
	folder := t.TempDir()
	d := lucinaIn(t, folder, desktop, game.Expert)
	if finish(t, d, "begin"); !table(d).Authored || !shows(d, "The light is lit") {
		t.Fatalf("the first Begin led to %s", labels(d))
	}
	if d.Take("again"); table(d).Authored {
		t.Error("Again dealt the first night again")
	}
	d.Close()
	d = lucinaIn(t, folder, desktop, "")
	if d.Begin("begin"); table(d).Authored {
		t.Error("a later Begin dealt the first night")
	}
	d = lucinaIn(t, folder, desktop, "")
	if d.Begin("first_night"); !table(d).Authored {
		t.Error("the first night cannot be played again")
	}
}

func TestALostNightGoesOnFromItsTierNowOrLater(t *testing.T) {
	folder := t.TempDir()
	d := lucinaIn(t, folder, desktop, game.Expert)
	d.Take("begin")
	d.Until(time.Hour, func() bool { return table(d).Lit == 3 && table(d).Task == lucina.Working })
	table(d).Elapsed, table(d).Played, table(d).PastFirstLight = table(d).Length-1, table(d).Length-1, true
	d.Until(time.Minute, d.Ended)
	d.Wait(time.Second)
	d.Flush()
	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS(folder)))
	later := lucinaIn(t, copied, desktop, game.Expert)
	for line, d := range map[string]*headless.Driver{"go_on": d, "continue": later} {
		if d.Card().Ring().ID != line || !shows(d, "From tier 4, in a still night") {
			t.Fatalf("%s", labels(d))
		}
		if finish(t, d, line); !table(d).Won() || !shows(d, "with Pace options") {
			t.Errorf("%s led to %s", line, labels(d))
		}
	}
}

func TestEveryMoveInLucinaIsSaved(t *testing.T) {
	folder := t.TempDir()
	d := lucinaIn(t, folder, desktop, "")
	d.Take("begin")
	atTheTable(d)
	for _, want := range []string{`"Setting": 1`, `"Setting": 0`} {
		d.Tap(fyne.KeySpace)
		if !eventually(d, func() bool {
			saved, _ := os.ReadFile(filepath.Join(folder, "lucina.round.json"))
			return bytes.Contains(saved, []byte(want))
		}) {
			t.Errorf("%s was not saved", want)
		}
	}
}

func pictureOf(d *headless.Driver) *image.RGBA {
	var list paint.List
	size := d.Layers().Root.Size()
	list.Reset(int(size.Width/2), int(size.Height/2))
	d.Draw(&list)
	return new(paint.Painter).Paint(&list)
}

func TestPausingHidesTheTable(t *testing.T) {
	d := lucinaIn(t, "", desktop, "")
	d.Take("begin")
	atTheTable(d)
	for _, hidden := range []bool{false, true} {
		before := pictureOf(d)
		table(d).Needs[0] = 0
		if same := bytes.Equal(before.Pix, pictureOf(d).Pix); same != hidden || d.Layers().HUD.Shown() == hidden {
			t.Errorf("paused=%v, and a change of plate showed=%v", hidden, !same)
		}
		table(d).Needs[0] = 8
		d.Tap(fyne.KeyEscape)
	}
}

func TestEveryLucinaStationIsInTheRoomAndTheLensEndsLit(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		if r.config.Game != "lucina" {
			return
		}
		for _, r.config.Size = range aspects {
			for d := r.begin(); running(d); d.Tick(3 * headless.Frame) {
				shot, _ := d.Shot()
				for _, cue := range r.beat.Cues {
					move, is := cue.Act.(stage.Move)
					room := move.To.Room
					eye := shot.Eye().Sub(room.Floor)
					if is && (math.Hypot(float64(eye[0]), float64(eye[2])) > float64(room.Radius)+0.01 || eye[1] < -0.01 || eye[1] > room.Height+0.01) {
						r.Fatalf("%v: the camera is at %v, outside %+v", r.config.Size, shot.Eye(), room)
					}
				}
			}
		}
		if r.config.Rehearse != "relight" {
			return
		}
		d := r.begin()
		d.Wait(600 * time.Millisecond)
		d.Tap(fyne.KeyEscape)
		d.Wait(2 * time.Second)
		_, window := d.Shot()
		picture := pictureOf(d)
		heart := picture.RGBAAt(int((window.Left+window.Right)/2*float32(picture.Rect.Dx())), picture.Rect.Dy()*9/20)
		if min(heart.R, heart.G, heart.B) < 200 {
			r.Errorf("after a skip the lens is %v", heart)
		}
	})
}

func TestEveryFigureOnTheTableIsInViewAndClearOfTheOthers(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := lucinaIn(t, "", shape, game.Expert)
		for d.Take("tonight"); d.Phase().Mode != game.Over && !t.Failed(); d.Wait(time.Second / 4) {
			if d.Phase().Mode != game.Playing || table(d).Task != lucina.Working || table(d).Age < game.StepsPerSecond {
				continue
			}
			_, window := d.Shot()
			free := box{window.Left * shape.Width, window.Top * shape.Height, window.Right * shape.Width, window.Bottom * shape.Height}
			var taken []box
			for _, tag := range figures(d) {
				// A digit's ink is about this large.
				size := max(tag.Size, 16)
				wide := 0.32 * size * float32(utf8.RuneCountInString(tag.Text))
				ink := box{tag.At.X - wide, tag.At.Y - 0.4*size, tag.At.X + wide, tag.At.Y + 0.4*size}
				if !free.holds(ink) || slices.ContainsFunc(taken, ink.meets) {
					t.Errorf("%v, tier %d: %+v is outside %v, or on another", shape, table(d).Tier(), tag, free)
				}
				taken = append(taken, ink)
			}
			if len(taken) < 2 {
				t.Errorf("%v: only %v", shape, figures(d))
			}
		}
	}
}

func TestNextAndTurnPlayALevelWithoutTouchingTheTable(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := lucinaIn(t, "", shape, "")
		d.Take("options", "hands", "large_controls", "back", "back", "begin")
		atTheTable(d)
		checkText(t, d.Layers().Root, box{0, 0, shape.Width, shape.Height}, headless.Name(shape))
		for _, name := range []string{"Turn", "Next", "Next", "Turn", "Shutter"} {
			walk(d.Layers().HUD.Object(), fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
				if button, is := object.(*widgets.ThumbButton); is && strings.HasPrefix(button.AccessibilityLabel(), name) {
					checkTarget(t, button, name)
					d.Touch(middle(button))
				}
			})
		}
		if table(d).Lit != 1 {
			t.Errorf("%v: %s", shape, labels(d))
		}
	}
}
