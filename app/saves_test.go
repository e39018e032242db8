package app_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

func snapshot(t *testing.T, round game.Round) []byte {
	t.Helper()
	data, err := json.Marshal(round)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARoundSavedAtAnyStepGoesOnExactly(t *testing.T) {
	for _, entry := range games {
		loaded := load(t, entry)
		about := loaded
		deals := []func(game.Seed) game.Round{loaded.Deal}
		for _, variant := range about.Variants {
			deals = append(deals, variant.Deal)
		}
		for seed := range game.Seed(counted(4, 60)) {
			deal := deals[int(seed)%len(deals)]
			plain, saved := deal(seed), deal(seed)
			player := plain.Player([]game.Skill{game.Regular, game.Regular, game.Novice}[seed%3], seed.Stream("player"))
			plain.Answer(game.Restart)
			saved.Answer(game.Restart)
			// A round that carries its deck is too large to write at every step.
			stride := 1 + len(snapshot(t, plain))/10_000*8
			for step := 0; plain.Phases().Phase.Mode != game.Over; step++ {
				if step%stride == 0 {
					if step%2 == 0 {
						saved.Answer(game.Pause)
					}
					var err error
					// Reading checks, which is slow, so most steps only convert the round.
					if step%97 != 0 {
						saved = about.Save.Clone(saved)
					} else if saved, err = about.Save.Read(about.Save.Write(saved)); err != nil {
						t.Fatalf("%s, seed %d, step %d: %v", entry.ID, seed, step, err)
					}
					saved.Answer(game.Resume)
				}

				// A field that the saved type lacks shows here, even if it would take long to matter.
				if step%97 == 0 && !bytes.Equal(snapshot(t, about.Save.Clone(plain)), snapshot(t, plain)) {
					t.Fatalf("%s, seed %d, step %d: saving loses some of %s", entry.ID, seed, step, snapshot(t, plain))
				}

				var in game.Input
				player.Play(&in)
				if want, got := plain.Step(in), saved.Step(in); len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
					t.Fatalf("%s, seed %d, step %d: %v, want %v", entry.ID, seed, step, got, want)
				}
			}
			if got, want := saved.Result(), plain.Result(); got.Beats(want) || want.Beats(got) || !slices.Equal(got.Splits, want.Splits) || saved.Marks() != plain.Marks() {
				t.Errorf("%s, seed %d: %+v, want %+v", entry.ID, seed, got, want)
			}
		}
	}
}

// veteran returns a data folder with the files of a player who has been here before.
func veteran(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "Äijä שלום")
	if err := os.CopyFS(folder, os.DirFS("testdata/format-1/veteran")); err != nil {
		t.Fatal(err)
	}
	return folder
}

func openIn(t *testing.T, folder string, pilot game.Skill) *headless.Driver {
	config := configFor("betocsin", 7, desktop)
	if config.Data = folder; pilot != "" {
		config.Pilot = headless.Pilot(pilot, 7)
	}
	return start(t, config)
}

func notices(d *headless.Driver) (texts []string) {
	for _, notice := range headless.Heard[trace.Noticed](d) {
		texts = append(texts, notice.Text)
	}
	return texts
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, text string, path ...string) {
	t.Helper()
	name := filepath.Join(path...)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil || os.WriteFile(name, []byte(text), 0o644) != nil {
		t.Fatalf("cannot write %s: %v", name, err)
	}
}

// Every later version must pass this with the same files.
func TestFormatOneLoadsWhole(t *testing.T) {
	d := openIn(t, veteran(t), "")
	want := prefs.Options{Master: 90, Music: 60, Effects: 80, Voice: 70, Mono: true, TextSize: 125, HighContrast: true, ReducedMotion: true, Captions: true, Speed: 90, RingTime: 15}
	if d.Options() != want || len(notices(d)) > 0 {
		t.Errorf("options %+v, notices %q", d.Options(), notices(d))
	}
	for _, words := range []string{"Course 15 of 24, second watch", "Best: rung with 0:33 to spare", "Tonight: rung with", "Best: 8 courses"} {
		if !shows(d, words) {
			t.Errorf("no %q in %s", words, labels(d))
		}
	}

	d.Take("continue")
	d.Wait(time.Second)
	if d.Tap(fyne.KeyJ); len(headless.Heard[betocsin.Dropped](d)) != 1 {
		t.Error("the remapped key does not drop")
	}
	d.Tap(fyne.KeyEscape)
	if d.Take("leave", "games"); !says(d, "1 of 3 marks") || !shows(d, "A round is waiting") {
		t.Errorf("the shelf shows %s", labels(d))
	}
}

func TestEveryWayOfStoppingKeepsTheRound(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		for name, stop := range map[string]func(*headless.Driver){
			"pause":      func(d *headless.Driver) { d.Tap(fyne.KeyEscape) },
			"leave":      func(d *headless.Driver) { d.Tap(fyne.KeyEscape); d.Take("leave") },
			"background": func(d *headless.Driver) { d.LoseFocus() },
			"quit":       func(d *headless.Driver) { d.Close() },
		} {
			config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Expert, 1)
			d := start(t, config)
			begin(t, d)
			d.Wait(10 * time.Second)
			round := d.Round()
			stop(d)
			d.Flush()

			next := start(t, config)
			if next.Card().Ring().ID != "continue" {
				t.Fatalf("%s: the ring is on %s", name, next.Card().Ring().ID)
			}
			next.Hold(fyne.KeyReturn)
			next.Tick(0)
			// Leaving sends the old round to the title, so compare both as paused.
			round.Phases().Phase, round.Phases().Next = next.Phase(), next.Round().Phases().Next
			if got, want := snapshot(t, next.Round()), snapshot(t, round); !bytes.Equal(got, want) || next.Phase().Mode != game.Playing {
				t.Errorf("%s: continued as\n%s\nwant\n%s", name, got, want)
			}
		}
	})
}

func TestARoundSavedInABeatGetsItsBeatAgain(t *testing.T) {
	folder := t.TempDir()
	d := openIn(t, folder, game.Expert)
	begin(t, d)
	reach(t, d, game.Staging)
	d.Wait(4 * time.Second)
	d.Close()
	d = openIn(t, folder, game.Expert)
	if d.Take("continue"); headless.Last[trace.BeatChanged](d).Name != "hoist" {
		t.Fatalf("%v, with no beat", d.Phase())
	}
	if d.Wait(4 * time.Second); !running(d) {
		t.Error("the beat was cut short")
	}
	reach(t, d, game.Over)
	d.Close()
	if d = openIn(t, folder, ""); d.Line("continue") != nil || d.Line("endless") == nil || !shows(d, "Best: rung") {
		t.Errorf("after the win the title shows %s", labels(d))
	}
}

func TestPlaySavesEveryFewSeconds(t *testing.T) {
	folder := t.TempDir()
	d := openIn(t, folder, "")
	begin(t, d)
	var last []byte
	for range 4 {
		d.Wait(3 * time.Second)
		if !eventually(d, func() bool {
			now, _ := os.ReadFile(filepath.Join(folder, "betocsin.round.json"))
			changed := len(now) > 0 && !bytes.Equal(now, last)
			last = now
			return changed
		}) {
			t.Fatal("three seconds of play were not saved")
		}
	}
}

func TestAutoplayAndRehearsalsSaveNothing(t *testing.T) {
	for _, command := range []app.Command{{Autoplay: game.Expert}, {Rehearse: "won"}} {
		config := configFor("betocsin", 1, desktop)
		config.Data, config.Autoplay, config.Rehearse = t.TempDir(), command.Autoplay, command.Rehearse
		d := start(t, config)
		change(d, func(o *prefs.Options) { o.Music = 10 })
		reach(t, d, game.Over)
		d.Close()
		if files, _ := os.ReadDir(config.Data); len(files) > 0 {
			t.Errorf("%+v wrote %v", command, files)
		}
	}
}

func finish(t *testing.T, d *headless.Driver, line string) {
	t.Helper()
	d.Begin(line)
	reach(t, d, game.Over)
	d.Until(time.Minute, func() bool { return d.Card() != nil })
	d.Wait(time.Second)
}

func TestEndCardsSetTheRoundAgainstTheRecord(t *testing.T) {
	folder := t.TempDir()
	d := openIn(t, folder, game.Expert)
	if finish(t, d, "begin"); !says(d, "New best: rung with") || !says(d, "★ Ring the bell") {
		t.Errorf("a first win shows %s", labels(d))
	}
	d.Close()

	d = openIn(t, folder, game.Novice)
	if finish(t, d, "tonight"); says(d, "New best") || !shows(d, "Best: rung with") || shows(d, "Tonight: ") || !shows(d, "TONIGHT'S ROUND") {
		t.Errorf("a loss shows %s", labels(d))
	}
	d.Take("again")
	if dealt := headless.Heard[game.Dealt](d); dealt[1].Seed != 2027_03_04 || dealt[2].Seed != 2027_03_04 {
		t.Errorf("Tonight's round was dealt as %v", dealt)
	}
	d.Tap(fyne.KeyEscape)
	if d.Take("leave", "begin"); headless.Last[game.Dealt](d).Seed != 7 {
		t.Errorf("Begin dealt %v", headless.Last[game.Dealt](d))
	}
}

func TestAResultWithPaceOptionsCountsAndSaysSo(t *testing.T) {
	d := openIn(t, t.TempDir(), game.Expert)
	change(d, func(o *prefs.Options) { o.StillNight = true })
	if finish(t, d, "begin"); !says(d, "New best: rung with 0:33 to spare, with Pace options") {
		t.Errorf("%s", labels(d))
	}
}

func TestEndlessHasNoDawnAndNoTopAndKeepsItsOwnBest(t *testing.T) {
	d := openIn(t, veteran(t), game.Expert)
	finish(t, d, "endless")
	round := d.Round().(*betocsin.Round)
	if len(round.Tower) <= 48 || round.Elapsed != 0 || round.Cause != betocsin.Fell || len(headless.Heard[betocsin.WatchOpened](d)) > 0 || !says(d, "New best") {
		t.Fatalf("%d courses, lost to %q: %s", len(round.Tower), round.Cause, labels(d))
	}
	if d.Tap(fyne.KeyEscape); !shows(d, "Best: rung with 0:33") || strings.Contains(labels(d), "Best: 8 courses") {
		t.Errorf("the title shows %s", labels(d))
	}
}

func TestTheRailMarksTheBestPace(t *testing.T) {
	markers := func(folder string) (places []float32) {
		d := openIn(t, folder, game.Regular)
		d.Begin("begin")
		for range 3 {
			d.Wait(9 * time.Second)
			walk(d.Layers().HUD.Object(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
				if arrow, is := object.(*canvas.RegularPolygon); is && arrow.Sides == 3 {
					places = append(places, at.X)
				}
			})
		}
		return places
	}
	if first, later := markers(t.TempDir()), markers(veteran(t)); len(first) > 0 || len(later) != 3 || !(later[0] < later[1] && later[1] < later[2]) {
		t.Errorf("with no best the marker is at %v, and with one at %v", first, later)
	}
}
