package app_test

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"firstlight/app"
	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/app/profile/store/storetest"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/crowfeet"
	"firstlight/game/helsinki"
	"firstlight/game/lucina"
	"firstlight/game/madcaps"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

// onDisk is what a launch would find now.
func onDisk(disk store.Disk, id string, format game.SaveFormat) (game.Record, []profile.Suspended) {
	p := profile.Open(disk, true)
	p.AddGame(id, format)
	return p.Record(id), p.Waiting(id)
}

func leave(d *headless.Driver) {
	d.Tap(fyne.KeyP)
	d.Take("leave")
}

func TestTheSecondHalfOfADoubleClickActsOnNothingNew(t *testing.T) {
	presses := map[string]func(*headless.Driver, fyne.Position){
		"click": (*headless.Driver).Click, "tap": func(d *headless.Driver, at fyne.Position) { d.Touch(at) },
	}
	for _, shape := range []fyne.Size{desktop, headless.Shapes[0]} {
		for _, c := range []struct{ id, save, path string }{
			{"betocsin", "endless-40.json", "games"}, {"betocsin", "endless-40.json", ""}, {"betocsin", "endless-40.json", "endless"},
			{"lucina", "fifteen-minutes.json", ""}, {"lucina", "fifteen-minutes.json", "begin"}, {"helsinki", "twenty-minutes.json", "options"},
			{"betocsin", "sliding.json", "continue pause"}, {"lucina", "fifteen-minutes.json", "continue pause restart"},
		} {
			// outcome is what comes of pressing a line of the card at the path's end.
			outcome := func(line int, press func(*headless.Driver, fyne.Position), times int) (state string, lines int) {
				config := withReleased(t, c.id, c.save)
				config.Size = shape
				config.Catalogue = slices.DeleteFunc(slices.Clone(shipped), func(e app.Entry) bool { return e.ID != c.id })
				d := start(t, config)
				defer d.Close()
				for step := range strings.FieldsSeq(c.path) {
					if step == "pause" {
						d.Tap(fyne.KeyP)
					} else {
						d.Take(step)
					}
				}
				d.Wait(time.Second)
				lines = len(d.Card().Lines())
				d.Card().RingTo(d.Card().Lines()[line].ID)
				at := middle(d.Card().Ring())
				press(d, at)
				d.Wait(350 * time.Millisecond)
				if times == 2 {
					press(d, at.AddXY(3, -2))
				}
				d.Wait(time.Second)
				return fmt.Sprint(card(d), d.Phase(), d.Options(), len(headless.Heard[game.Dealt](d)), headless.Heard[betocsin.Dropped](d), headless.Heard[trace.BeatChanged](d)), lines
			}
			for name, press := range presses {
				for line, lines := 0, 1; line < lines; line++ {
					var once string
					once, lines = outcome(line, press, 1)
					if twice, _ := outcome(line, press, 2); twice != once {
						t.Errorf("%v, line %d at %v: one %s gives %s, and two give %s", c, line, shape, name, once, twice)
					}
				}
			}
		}
	}
}

func TestEachWayOfPlayingKeepsItsOwnRound(t *testing.T) {
	folder := veteran(t)
	d := openIn(t, folder, "")
	for _, line := range []string{"tonight", "endless"} {
		if d.Take(line); card(d) == "confirm" {
			t.Fatalf("%s asked about another way's round", line)
		}
		reach(t, d, game.Playing)
		d.Wait(time.Second)
		leave(d)
	}
	d.Close()

	d = openIn(t, folder, "")
	for line, want := range map[string]func(*betocsin.Round) bool{
		"begin":   func(r *betocsin.Round) bool { return len(r.Tower) == 14 },
		"tonight": func(r *betocsin.Round) bool { return r.Seed == 2027_03_04 && r.Played > 100 },
		"endless": func(r *betocsin.Round) bool { return r.Endless && r.Played > 100 },
	} {
		if d.Take(line); card(d) != "confirm" || d.Card().Ring().ID != "continue_1" {
			t.Fatalf("%s did not ask, and led to %s", line, labels(d))
		}
		if d.Take("continue_1"); !want(d.Round().(*betocsin.Round)) {
			t.Errorf("%s continued %+v", line, d.Round())
		}
		leave(d)
	}
}

func TestARoundThatIsGivenUpStaysUntilTheNewOneBegins(t *testing.T) {
	config := withReleased(t, "helsinki", "twenty-minutes.json")
	d := start(t, config)
	d.Take("begin", "discard", "back")
	d.Close()
	if d = start(t, config); d.Line("continue") == nil {
		t.Error("leaving the setup card lost the old game")
	}
}

func TestAnAbandonedRoundKeepsWhatItAchieved(t *testing.T) {
	for name, abandon := range map[string]func(*headless.Driver){
		"start again": func(d *headless.Driver) {
			d.Take("continue")
			d.Tap(fyne.KeyEscape)
			d.Take("restart")
		},
		"begin over it": func(d *headless.Driver) { d.Take("endless", "discard") },
	} {
		config := withReleased(t, "betocsin", "endless-40.json")
		d := start(t, config)
		abandon(d)
		reach(t, d, game.Playing)
		if d.Tick(headless.Frame); !shows(d, "BEST 40") {
			t.Errorf("%s: the HUD has %s", name, labels(d))
		}
		d.Close()
		record, waiting := onDisk(store.Folder(config.Data), "betocsin", betocsin.SaveFormat)
		if record.Best["endless"].Score != 40 || !record.Marks[1] || len(waiting) != 1 || waiting[0].Played > 10 {
			t.Errorf("%s: %+v, with %d waiting", name, record, len(waiting))
		}
	}
}

func TestACopyThatOnlyWaitsRollsNothingBack(t *testing.T) {
	for _, finished := range []bool{false, true} {
		config := withReleased(t, "helsinki", "twenty-minutes.json")
		idle := start(t, config)
		idle.Take("continue")
		idle.Tap(fyne.KeyP)
		idle.Flush()

		var want []string
		if finished {
			playToTheEnd(t, config)
		} else {
			config.Pilot = headless.Pilot(game.Expert, 1)
			busy := start(t, config)
			busy.Take("continue")
			busy.Wait(time.Minute)
			busy.Close()
			want = append(want, string(snapshot(t, busy.Round())))
		}
		idle.Wait(10 * time.Second)
		idle.LoseFocus()
		idle.Close()

		var got []string
		_, waiting := onDisk(store.Folder(config.Data), "helsinki", helsinki.SaveFormat)
		for _, saved := range waiting {
			round, _ := helsinki.SaveFormat.Read(saved.Snapshot)
			got = append(got, string(snapshot(t, round)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("finished=%v: the %d rounds that wait are not those that the other copy left", finished, len(got))
		}
	}
}

func TestACopyThatWasOpenedEarlierAsksToo(t *testing.T) {
	folder := t.TempDir()
	early, late := openIn(t, folder, ""), openIn(t, folder, "")
	begin(t, late)
	late.Close()
	if early.Take("begin"); card(early) != "confirm" {
		t.Errorf("Begin led to %v", early.Phase())
	}
}

func TestAHugeResultIsRecordedAndCostsNoOther(t *testing.T) {
	config := withReleased(t, "helsinki", "rich.json")
	playToTheEnd(t, config)
	config.Game = ""
	if d := start(t, config); len(notices(d)) > 0 || !says(d, "€2,000,344,623") || !says(d, "rung with 0:33") {
		t.Errorf("told %q, with %s", notices(d), labels(d))
	}
}

func TestEachTimeThatSavingStopsIsToldAndLeaveDoesNotLie(t *testing.T) {
	hushLog(t)
	disk := &storetest.Faulty{Disk: new(storetest.Memory)}
	config := configFor("betocsin", 7, desktop)
	config.Disk = disk
	d := start(t, config)
	begin(t, d)
	d.Flush()
	for stops := 1; stops <= 2; stops++ {
		disk.Fail(math.MaxInt)
		d.Tap(fyne.KeyP)
		if !eventually(d, func() bool { return shows(d, "is not saved") }) || shows(d, "is kept") || strings.Count(fmt.Sprint(notices(d)), "no space left") != stops {
			t.Fatalf("stop %d: told %q, with %s", stops, notices(d), labels(d))
		}
		// Nothing more is played, so only the game's own retry can save it.
		disk.Fail(0)
		d.Wait(4 * time.Second)
		if !eventually(d, func() bool { return shows(d, "The round is kept") }) {
			t.Fatalf("a freed disk leaves %s", labels(d))
		}
		d.Take("resume")
	}
}

func TestAComputersLifeIsNobodysResult(t *testing.T) {
	for name, takeOver := range map[string]bool{"a table of computers": false, "a seat taken over": true} {
		config := withReleased(t, "helsinki", "six-experts-last-turn.json")
		config.Pilot = headless.Pilot(game.Expert, 1)
		d := start(t, config)
		if d.Take("continue"); takeOver {
			d.Wait(time.Second / 2)
			d.Tap(fyne.KeyL)
			d.Take(fmt.Sprint("seat_", d.Round().(*helsinki.Round).Ranking()[0].Player+1), "back")
		}
		d.Until(time.Hour, d.Ended)
		d.Close()
		record, _ := onDisk(store.Folder(config.Data), "helsinki", helsinki.SaveFormat)
		if len(record.Best) > 0 || record.Marks[0] || !shows(d, "does not count") || d.Round().(*helsinki.Round).Reseated != takeOver {
			t.Errorf("%s: %+v, with %s", name, record, labels(d))
		}
	}
}

// slips counts all that has cost a round a mark, or will once it lands.
func slips(round game.Round) string {
	switch r := round.(type) {
	case *betocsin.Round:
		return fmt.Sprint(len(r.Tower) + map[bool]int{true: 1}[r.Crane.Task == betocsin.Falling])
	case *lucina.Round:
		// A hint is paid for a moment before it is shown.
		return fmt.Sprint(r.Hints-map[bool]int{true: 1}[r.Task == lucina.Pondering], r.Undos, r.PastFirstLight)
	case *madcaps.Round:
		return fmt.Sprint(r.Stumbles, r.WentOut)
	case *crowfeet.Round:
		return fmt.Sprint(r.Flutters, r.Falls, r.PastFirstLight)
	}
	return ""
}

func TestWhateverCostsAMarkIsSavedAtOnce(t *testing.T) {
	for _, entry := range shipped[:4] {
		format, seen := load(t, entry).Save, 0
		for seed := range game.Seed(counted(2, 20)) {
			config := configFor(entry.ID, seed, desktop)
			disk := new(storetest.Memory)
			config.Catalogue, config.Disk, config.Pilot = app.Catalogue{entry}, disk, headless.Pilot(game.Novice, seed)
			d := start(t, config)
			begin(t, d)
			for last := slips(d.Round()); d.Phase().Mode != game.Over; d.Tick(headless.Frame) {
				if slips(d.Round()) == last {
					continue
				}
				last = slips(d.Round())
				seen++
				// The game's clock stands still meanwhile, so no timed save can come to the rescue.
				if !eventually(d, func() bool {
					_, waiting := onDisk(disk, entry.ID, format)
					if len(waiting) == 0 {
						return false
					}
					saved, _ := format.Read(waiting[0].Snapshot)
					return slips(saved) == last
				}) {
					t.Fatalf("%s, seed %d: a kill now would undo %s", entry.ID, seed, last)
				}
			}
		}
		if seen < 3 {
			t.Errorf("%s: only %d slips were tried", entry.ID, seen)
		}
	}
}

func TestAResultIsLabelledOnlyByAnOptionThatHelped(t *testing.T) {
	still, slow := func(o *prefs.Options) { o.StillNight = true }, func(o *prefs.Options) { o.Speed = 90 }
	for _, c := range []struct {
		id, save string
		option   func(*prefs.Options)
		helped   bool
	}{
		{"betocsin", "sliding.json", still, true}, {"betocsin", "ring.json", still, false},
		{"betocsin", "endless-40.json", still, false}, {"betocsin", "endless-40.json", slow, true},
		{"lucina", "raising-tonight.json", still, true}, {"madcaps", "dashing-tonight.json", still, true}, {"crowfeet", "aloft-tonight.json", still, true},
		{"helsinki", "event.json", still, false}, {"helsinki", "event.json", slow, false},
	} {
		config := withReleased(t, c.id, c.save)
		config.Pilot = headless.Pilot(game.Expert, 1)
		must(t, os.Remove(filepath.Join(config.Data, "records.json")))
		d := start(t, config)
		change(d, c.option)
		d.Take("continue")
		d.Until(time.Hour, d.Ended)
		d.Close()
		best := slices.Collect(maps.Values(profile.Open(store.Folder(config.Data), true).Record(c.id).Best))
		if len(best) != 1 || best[0].Assisted != c.helped || shows(d, "with Pace options") != c.helped {
			t.Errorf("%s/%s with %+v: %+v", c.id, c.save, d.Options(), best)
		}
	}
}

func TestAFlagForOneRunIsNeverSaved(t *testing.T) {
	config := configFor("", 1, desktop)
	config.Data, config.Speak = t.TempDir(), true
	d := start(t, config)
	d.Take("options", "sound", "mono", "back", "hands", "keys", "reset")
	d.Close()
	config.Speak = false
	if o := start(t, config).Options(); o.Speak || !o.Mono {
		t.Errorf("the next launch has %+v", o)
	}
}

func TestChoosingAValueNeverLeapsAndReachesEveryOne(t *testing.T) {
	for _, c := range []struct {
		path  string
		scale prefs.Scale
		value func(prefs.Options) int
	}{
		{"sound master", prefs.Volumes, func(o prefs.Options) int { return o.Master }},
		{"sight text_size", prefs.TextSizes, func(o prefs.Options) int { return o.TextSize }},
		{"hands ring_time", prefs.RingTimes, func(o prefs.Options) int { return o.RingTime }},
		{"pace speed", prefs.Speeds, func(o prefs.Options) int { return o.Speed }},
	} {
		d := start(t, configFor("", 1, desktop))
		group, line, _ := strings.Cut(c.path, " ")
		d.Take("options", group)
		count, seen := (c.scale.Most-c.scale.Least)/c.scale.Step+1, map[int]bool{}
		for range 2 * count {
			before := c.value(d.Options())
			d.Take(line)
			after := c.value(d.Options())
			seen[after] = true
			if max(after-before, before-after) != c.scale.Step {
				t.Fatalf("%s went from %d to %d", line, before, after)
			}
		}
		if len(seen) != count {
			t.Errorf("%s reaches only %v", line, seen)
		}
	}
}

func TestOnlyTheButtonThatIsHeldLetsGo(t *testing.T) {
	d := start(t, configFor("crowfeet", 1, desktop))
	begin(t, d)
	surface := d.Layers().Surface
	event := func(button fynedesktop.MouseButton) *fynedesktop.MouseEvent {
		return &fynedesktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(1000, 500)}, Button: button}
	}
	surface.MouseDown(event(fynedesktop.MouseButtonPrimary))
	// Fyne reports a mouse's further buttons as 0.
	for _, other := range []fynedesktop.MouseButton{fynedesktop.MouseButtonTertiary, fynedesktop.MouseButtonSecondary, 0} {
		surface.MouseDown(event(other))
		d.Wait(100 * time.Millisecond)
		surface.MouseUp(event(other))
		if d.Tick(headless.Frame); !d.Round().(*crowfeet.Round).Crouching() {
			t.Fatalf("button %d ended the crouch", other)
		}
	}
}

func TestARightClickIsNeverTheSecondHalfOfADoubleClick(t *testing.T) {
	d := start(t, configFor("", 1, desktop))
	at := middle(d.Line("options"))
	d.Click(at)
	if rightClick(d, at); card(d) != "shelf" {
		t.Errorf("going back led to %q", card(d))
	}
}
