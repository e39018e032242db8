package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// startRestaged opens Betocsin with beats of the test's own, to try what no shipped beat does yet.
func startRestaged(t *testing.T, beats map[string]stage.Beat) (d *headless.Driver, commands *screens.Commands) {
	config := configFor("betocsin", 1, desktop)
	config.Catalogue = altered("betocsin", load(t, games[0]), func(view *screens.View, out *screens.Commands) {
		commands = out
		shipped := view.Beat
		view.Beat = func(name string) (stage.Beat, bool) {
			if beat, found := beats[name]; found {
				return beat, len(beat.Cues) > 0
			}
			return shipped(name)
		}
	})
	d = start(t, config)
	return d, commands
}

func veil(d *headless.Driver) (translucency float64) {
	walk(d.Layers().Root.Objects[0], fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if raster, is := object.(*canvas.Raster); is {
			translucency = raster.Translucency
		}
	})
	return translucency
}

func TestABeatInPlayWaitsForTheDropHoldsTheClockAndGivesAllBack(t *testing.T) {
	d, commands := startRestaged(t, map[string]stage.Beat{"aside": stage.NewBeat("aside",
		stage.Cue{Act: stage.Fade{To: 1, Seconds: 1}}, stage.Cue{At: 2, Act: stage.Decision("done")})})
	begin(t, d)
	round := d.Round().(*betocsin.Round)
	d.Wait(1300 * time.Millisecond)
	d.Tap(fyne.KeySpace)
	commands.Push(screens.Stage{Beat: "aside"})
	if d.Until(time.Second, func() bool { return running(d) }); len(round.Tower) != 1 {
		t.Fatal("the beat did not wait for the course to land")
	}
	night := round.Elapsed
	d.Tap(fyne.KeyP)
	if d.Wait(1500 * time.Millisecond); round.Elapsed != night || d.Phase() != betocsin.Stacking || d.Layers().HUD.Shown() || veil(d) != 1 {
		t.Fatalf("in the beat: %v, night %d to %d, veil %v", d.Phase(), night, round.Elapsed, veil(d))
	}
	if d.Wait(1500 * time.Millisecond); round.Elapsed == night || !d.Layers().HUD.Shown() || veil(d) != 0 {
		t.Errorf("after the beat: night %d to %d, veil %v", night, round.Elapsed, veil(d))
	}
}

func TestATimeOutSkipsABeatThatRunsTooLong(t *testing.T) {
	d, _ := startRestaged(t, map[string]stage.Beat{"opening": stage.NewBeat("opening",
		stage.Cue{At: 20, Act: stage.Say{Key: "opening_1"}},
		stage.Cue{At: 21, Act: stage.Say{Key: "won", Kept: true}},
		stage.Cue{At: 22, Act: stage.Say{Key: "hoist", Kept: true}},
		stage.Cue{At: 30, Act: stage.Release})})
	d.Take("begin")
	if d.Wait(8 * time.Second); running(d) || d.Phase() != betocsin.Stacking {
		t.Fatalf("after 8 s: %v", d.Phase())
	}
	d.Wait(10 * time.Second)
	if said := headless.Heard[trace.Said](d); len(said) != 3 || said[0].Key != "won" || said[1].Key != "hoist" {
		t.Errorf("said %v, want the two kept lines and then the watch", said)
	}
}

func TestAPhaseWithNoBeatDoesNotWait(t *testing.T) {
	d, _ := startRestaged(t, map[string]stage.Beat{"opening": {}})
	if d.Take("begin"); d.Phase() != betocsin.Stacking {
		t.Errorf("%v", d.Phase())
	}
}

func TestACardGoesUpOnItsCueAndALineIsSaidOverIt(t *testing.T) {
	d, _ := startRestaged(t, map[string]stage.Beat{"lost_fell": stage.NewBeat("lost_fell",
		stage.Cue{At: 1, Act: stage.ShowCard}, stage.Cue{At: 2, Act: stage.Say{Key: "lost_fell"}}, stage.Cue{At: 9, Act: stage.Decision("done")})})
	begin(t, d)
	d.Wait(100 * time.Millisecond)
	d.Tap(fyne.KeySpace)
	reach(t, d, game.Over)
	if d.Wait(900 * time.Millisecond); d.Card() != nil {
		t.Fatal("the card came early")
	}
	if d.Wait(1200 * time.Millisecond); card(d) != "lost" || !shows(d, "Stand clear") {
		t.Fatalf("card %q with %s", card(d), labels(d))
	}
	for _, shape := range headless.Shapes {
		d.Window().Resize(shape)
		d.Tick(0)
		walk(d.Layers().Subtitle.Object(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
			for _, line := range d.Card().Lines() {
				if _, is := object.(*widgets.Caption); is && boxOf(object, at).meets(boxOf(line, line.Position())) {
					t.Errorf("%s: the subtitle covers %s", headless.Name(shape), line.ID)
				}
			}
		})
	}
	if d.Take("again"); running(d) || shows(d, "Stand clear") || d.Phase() != betocsin.Stacking {
		t.Errorf("Again led to %v with %s", d.Phase(), labels(d))
	}
}

func TestAContinuedRoundIsInViewFromItsFirstFrame(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Data = t.TempDir()
		d := start(t, config)
		begin(t, d)
		d.Tap(fyne.KeyEscape)
		d.Take("leave")
		d.Wait(time.Second)
		title, _ := d.Shot()
		d.Take("continue")
		first, _ := d.Shot()
		d.Wait(time.Second)
		if later, _ := d.Shot(); first.Subject.Sub(later.Subject).Len() > title.Subject.Sub(later.Subject).Len()/4+0.01 {
			t.Errorf("from %v the camera went by %v to %v", title.Subject, first.Subject, later.Subject)
		}
	})
}
