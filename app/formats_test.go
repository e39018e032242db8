package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/headless"
)

// These files were written by the first release. Every later version must pass with the same ones.
const releasedRounds = "testdata/format-1/rounds"

func everyReleasedRound(t *testing.T, test func(t *testing.T, entry app.Entry, name string, snapshot game.Snapshot)) {
	for _, entry := range firstFive {
		paths, _ := filepath.Glob(filepath.Join(releasedRounds, entry.ID, "*.json"))
		if len(paths) < 4 {
			t.Fatalf("%s has only %v", entry.ID, paths)
		}
		for _, path := range paths {
			var file struct {
				Data struct{ Round json.RawMessage }
			}
			must(t, json.Unmarshal(read(t, path), &file))
			if name := filepath.Base(path); file.Data.Round != nil {
				t.Run(entry.ID+"/"+name, func(t *testing.T) { test(t, entry, name, game.Snapshot{Version: 1, JSON: file.Data.Round}) })
			}
		}
	}
}

// withReleased returns a start whose data folder has the released records, and one released round.
func withReleased(t *testing.T, id, name string) app.Config {
	config := configFor(id, 7, desktop)
	config.Catalogue, config.Data = firstFive, t.TempDir()
	write(t, string(read(t, releasedRounds, id, name)), config.Data, id+".round.json")
	write(t, string(read(t, "testdata/format-1/folder/records.json")), config.Data, "records.json")
	return config
}

func playToTheEnd(t *testing.T, config app.Config) *headless.Driver {
	t.Helper()
	config.Pilot = headless.Pilot(game.Expert, 1)
	d := start(t, config)
	d.Take("continue")
	for limit := time.Hour; !d.Ended(); limit -= time.Second / 10 {
		if d.Tick(time.Second / 10); limit < 0 {
			t.Fatalf("it is stuck in %v", d.Phase())
		}
	}
	d.Close()
	return d
}

func TestEveryReleasedRoundContinuesToItsEnd(t *testing.T) {
	everyReleasedRound(t, func(t *testing.T, entry app.Entry, name string, _ game.Snapshot) {
		config := withReleased(t, entry.ID, name)
		d := playToTheEnd(t, config)
		next := start(t, config)
		if told := append(notices(d), notices(next)...); len(told) > 0 || next.Line("continue") != nil {
			t.Errorf("told %q, and the next launch shows %s", told, labels(next))
		}
	})
}

func TestEveryReleasedRoundEndsAsItDidInItsRelease(t *testing.T) {
	endings := string(read(t, releasedRounds, "endings.txt"))
	everyReleasedRound(t, func(t *testing.T, entry app.Entry, name string, snapshot game.Snapshot) {
		round, err := load(t, entry).Save.Read(snapshot)
		must(t, err)
		round.Answer(game.Resume)
		player, hash, steps := round.Player(game.Expert, game.Seed(1).Stream("player")), fnv.New32a(), 0
		for ; round.Phases().Phase.Mode != game.Over; steps++ {
			var in game.Input
			player.Play(&in)
			for _, event := range round.Step(in) {
				fields, _ := json.Marshal(event)
				fmt.Fprint(hash, steps, event.EventName(), string(fields))
			}
		}
		got := fmt.Sprintf("%s/%s: %s after %d steps, scoring %d, events %08x\n", entry.ID, name, round.Phases().Phase.Name, steps, round.Result().Score, hash.Sum32())
		if !strings.Contains(endings, got) {
			t.Errorf("endings.txt does not have %s", got)
		}
	})
}

// missingFrom returns the path of a value that is in one JSON tree and not in another, or nothing.
func missingFrom(now, old any, path string) string {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range old {
			if missing := missingFrom(fields[key], value, path+"."+key); missing != "" {
				return missing
			}
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(old) {
			return path
		}
		for i := range old {
			if missing := missingFrom(items[i], old[i], fmt.Sprint(path, ".", i)); missing != "" {
				return missing
			}
		}
	default:
		if !reflect.DeepEqual(now, old) {
			return path
		}
	}
	return ""
}

func TestEveryValueOfAReleasedRoundIsStillSaved(t *testing.T) {
	everyReleasedRound(t, func(t *testing.T, entry app.Entry, _ string, snapshot game.Snapshot) {
		format := load(t, entry).Save
		round, err := format.Read(snapshot)
		must(t, err)
		var old, now any
		must(t, json.Unmarshal(snapshot.JSON, &old))
		must(t, json.Unmarshal(format.Write(round).JSON, &now))
		if missing := missingFrom(now, old, "round"); missing != "" {
			t.Errorf("%s is lost", missing)
		}
	})
}

func TestAWholeReleasedFolderOpensAndIsLeftAloneUntilPlayed(t *testing.T) {
	config := configFor("", 7, desktop)
	config.Catalogue, config.Data = firstFive, t.TempDir()
	const released = "testdata/format-1/folder"
	must(t, os.CopyFS(config.Data, os.DirFS(released)))
	d := start(t, config)
	if strings.Count(cardWords(d), "A round is waiting") != len(firstFive) || !says(d, "Best: rung with 0:33") {
		t.Errorf("the shelf shows %s", labels(d))
	}
	for _, entry := range firstFive {
		d.Take(entry.ID)
		d.Tap(fyne.KeyEscape)
	}
	d.Close()
	files, _ := os.ReadDir(released)
	for _, file := range files {
		if !bytes.Equal(read(t, config.Data, file.Name()), read(t, released, file.Name())) {
			t.Errorf("looking at the titles changed %s", file.Name())
		}
	}
	for _, entry := range firstFive {
		config.Game = entry.ID
		if d := playToTheEnd(t, config); len(notices(d)) > 0 {
			t.Errorf("%s: told %q", entry.ID, notices(d))
		}
	}
}

func TestARoundInANewerFormatOfItsGameIsLeftUntouched(t *testing.T) {
	hushLog(t)
	const newer = `{"version": 2, "data": {"rounds": [{"id": 1, "version": 99, "round": {"Towers": 5}}]}}`
	folder := t.TempDir()
	write(t, newer, folder, "betocsin.round.json")
	d := openIn(t, folder, "")
	begin(t, d)
	d.Tap(fyne.KeyEscape)
	d.Close()
	if !strings.Contains(fmt.Sprint(notices(d)), "newer version") || !shows(d, "not saved") || string(read(t, folder, "betocsin.round.json")) != newer {
		t.Errorf("told %q, with %s", notices(d), labels(d))
	}
}
