package app_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/profile/store"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

// intact says, for each file of the veteran's, whether the title shows what it held.
var intact = map[string]func(*headless.Driver) bool{
	"options.json":        func(d *headless.Driver) bool { return d.Options().Music == 60 },
	"records.json":        func(d *headless.Driver) bool { return shows(d, "Best: rung with 0:33") },
	"betocsin.round.json": func(d *headless.Driver) bool { return d.Line("continue") != nil },
}

// impossible are values that are valid JSON, and that no play could have saved.
var impossible = map[string][]string{
	"options.json": {`"textSize": 0`, `"textSize": 1e99`, `"speed": 0`, `"music": -10`, `"mono": "yes"`},
	"records.json": {`"score": -1`, `"won": 1`, `"marks": 3`, `"pace": [-5], "was": `},
	"betocsin.round.json": {
		`"Courses": 0`, `"Courses": 3`, `"Reach": 0`, `"Night": 1e300`, `"Elapsed": 99999`, `"Length": 0`, `"Task": 7`, `"Side": 0`,
		`"Offset": 99000000`, `"From": 9000000`, `"Name": "ring"`, `"Mode": 9`, `"Cause": "fell"`, `"Perfects": 900`, `"Watch": 40`,
		`"Sides": "00"`, `"Worked": -1`, `"Quality": 7`, `"played": -4`, `"Laid": [1], "Was": `,
	},
}

func damages(t *testing.T, file string) map[string]string {
	good := string(read(t, "testdata/format-1/veteran", file))
	kinds := map[string]string{
		"empty": "", "cut off": good[:len(good)/2], "garbage": "\x89PNG\x00\xff{{", "zeros": strings.Repeat("\x00", len(good)),
		"no version": "{}", "a list": "[]", "null": `{"version": 1, "data": null}`, "huge": good + strings.Repeat(" ", 9<<20),
	}
	for _, value := range impossible[file] {
		key, _, _ := strings.Cut(value, ":")
		old := regexp.MustCompile(key + `: ("[^"]*"|[\w.-]+)?`).FindString(good)
		if old == "" {
			t.Fatalf("%s has no %s", file, key)
		}
		kinds[value] = strings.Replace(good, old, value, 1)
	}
	return kinds
}

func TestADamagedFileIsSetAsideAndNothingGoodIsLost(t *testing.T) {
	hushLog(t)
	for file := range intact {
		for kind, damaged := range damages(t, file) {
			for _, copied := range []bool{true, false} {
				folder := veteran(t)
				if copied {
					write(t, string(read(t, folder, file)), folder, file+".previous")
				}
				write(t, damaged, folder, file)

				d := openIn(t, folder, "")
				if told := notices(d); len(told) != 1 || !shows(d, file+" was damaged") || strings.Contains(told[0], "previous copy") != copied {
					t.Errorf("%s, %s, copied=%v: told %q", file, kind, copied, told)
				}
				for other, holds := range intact {
					if holds(d) != (copied || other != file) {
						t.Errorf("%s, %s, copied=%v: %s is wrong", file, kind, copied, other)
					}
				}
				d.Close()
				if aside, _ := filepath.Glob(filepath.Join(folder, file+".damaged-*")); len(aside) != 1 || string(read(t, aside[0])) != damaged {
					t.Errorf("%s, %s: set aside as %v", file, kind, aside)
				}
				if d = openIn(t, folder, ""); len(notices(d)) > 0 || intact[file](d) != copied {
					t.Errorf("%s, %s: the next launch says %q", file, kind, notices(d))
				}
				d.Close()
			}
		}
	}
}

// useEverything changes an option, plays to a win and leaves a round waiting.
func useEverything(t *testing.T, d *headless.Driver) {
	change(d, func(o *prefs.Options) { o.Voice = 20 })
	finish(t, d, "begin")
	d.Take("again")
	d.Wait(4 * time.Second)
	d.Tap(fyne.KeyEscape)
	d.Take("leave")
	d.Flush()
	d.Tick(headless.Frame)
	if d.Options().Voice != 20 || d.Line("continue") == nil || !shows(d, "Best: rung") {
		t.Errorf("the game did not keep its own state: %s", labels(d))
	}
}

func TestAFileFromANewerVersionIsLeftUntouched(t *testing.T) {
	hushLog(t)
	const newer = `{"version": 99, "data": {"textSize": "enormous"}}`
	for file := range intact {
		folder := veteran(t)
		write(t, newer, folder, file)
		d := openIn(t, folder, game.Expert)
		useEverything(t, d)
		if told := notices(d); len(told) != 1 || !strings.Contains(told[0], file+" is from a newer version") || string(read(t, folder, file)) != newer {
			t.Errorf("%s: told %q, and it holds %s", file, told, read(t, folder, file))
		}
	}
}

func TestClashingBindingsCostOnlyTheBindings(t *testing.T) {
	folder := veteran(t)
	write(t, strings.Replace(string(read(t, folder, "options.json")), `"J"`, `"P"`, 1), folder, "options.json")
	d := openIn(t, folder, "")
	if !shows(d, "remapped buttons clash") || !intact["options.json"](d) {
		t.Errorf("%s", labels(d))
	}
}

func TestTwoCopiesLoseNothingOfEachOthers(t *testing.T) {
	folder := t.TempDir()
	// Both have read the empty folder before either writes.
	first, second := openIn(t, folder, game.Expert), openIn(t, folder, game.Novice)

	change(first, func(o *prefs.Options) { o.Music = 30 })
	finish(t, first, "begin")
	change(second, func(o *prefs.Options) { o.Voice = 40 })
	second.Take("tonight")
	reach(t, second, game.Playing)
	second.Flush()
	first.Flush()
	change(second, func(o *prefs.Options) { o.Music = 50 })
	second.Flush()
	change(first, func(o *prefs.Options) { o.Mono = true })
	first.Take("again")
	first.Close()
	// The second's round ends before it has saved again.
	for second.Phase().Mode != game.Over {
		second.Tap(fyne.KeySpace)
	}
	second.Close()

	d := openIn(t, folder, "")
	if o := d.Options(); o.Music != 50 || !o.Mono || o.Voice != 40 || !shows(d, "Best: rung") || !shows(d, "Tonight: ") {
		t.Errorf("options %+v, with %s", o, labels(d))
	}
	if _, waiting := onDisk(store.Folder(folder), "betocsin", betocsin.SaveFormat); len(waiting) != 1 || waiting[0].Choice.Tonight {
		t.Error("one copy's finished round took the other's off the disk")
	}
}
