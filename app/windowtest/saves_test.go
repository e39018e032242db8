//go:build linux

package windowtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"firstlight/app/headless"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens"
)

// savedAt returns a data folder with options, a won round on record, and a round suspended
// just as that many courses have been laid.
func savedAt(t *testing.T, courses int) string {
	config := headless.Config("betocsin", 5, headless.Shapes[0])
	config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Expert, 5)
	d, err := headless.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	options := screens.DefaultOptions()
	options.Music, options.StillNight = 40, true
	d.SetOptions(options)
	d.Take("begin")
	d.Until(time.Hour, func() bool { return d.Card() != nil })
	d.Wait(time.Second)
	d.Take("again")
	d.Until(time.Hour, func() bool { return len(d.Round().(*betocsin.Round).Tower) == courses })
	return config.Data
}

func read(t *testing.T, folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func savedRound(t *testing.T, folder string) betocsin.Round {
	var file struct {
		Data struct{ Round betocsin.Round }
	}
	if err := json.Unmarshal(read(t, folder, "betocsin.round.json"), &file); err != nil {
		t.Fatal(err)
	}
	return file.Data.Round
}

func TestAKilledProgramLosesNothing(t *testing.T) {
	kills := 3
	if verifying {
		kills = 50
	}
	folder := savedAt(t, 9)
	options, records, last := read(t, folder, "options.json"), read(t, folder, "records.json"), savedRound(t, folder)
	random := rand.New(rand.NewPCG(1, 2))
	for kill := range kills + 1 {
		t.Run(fmt.Sprint(kill), func(t *testing.T) {
			p := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
			p.last("focus continue")
			p.key("Return")
			p.await("saved")
			// Each pause and each resume is a save, so the kill often falls in the middle of one.
			wait := time.Duration(random.IntN(500)) * time.Millisecond
			time.AfterFunc(wait+50*time.Millisecond, func() { _ = p.Signal(syscall.SIGKILL) })
			p.xdotool("key", "--delay", "34", "--repeat", "18", "--repeat-delay", "0", "p")
			for e := range p.Events {
				p.Past = append(p.Past, e)
			}

			now := savedRound(t, folder)
			if p.count("notice") > 0 || now.Seed != last.Seed || len(now.Tower) != 9 || now.Worked < last.Worked {
				t.Errorf("the round went from %+v to %+v\n%s", last, now, p.Past)
			}
			if last = now; !bytes.Equal(read(t, folder, "options.json"), options) || !bytes.Equal(read(t, folder, "records.json"), records) {
				t.Error("the options or the records changed")
			}
		})
	}
}

func TestClosingSavesTheRound(t *testing.T) {
	folder := savedAt(t, 3)
	before := savedRound(t, folder).Worked
	p := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
	p.key("Return")
	p.await("saved")
	time.Sleep(time.Second)
	_ = p.Signal(syscall.SIGTERM)
	for e := range p.Events {
		p.Past = append(p.Past, e)
	}
	if played := (savedRound(t, folder).Worked - before).Seconds(); played < 0.8 {
		t.Errorf("only %.2f s of the last second were kept", played)
	}
}

func TestAnEditRepaintsAPausedWindow(t *testing.T) {
	folder := savedAt(t, 3)
	p := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
	p.key("Return")
	p.await("phase stacking")
	p.key("p")
	p.await("card pause")
	p.settle()
	if err := os.Mkdir(filepath.Join(folder, "content"), 0o755); err != nil {
		t.Fatal(err)
	}
	saved := time.Now()
	if err := os.WriteFile(filepath.Join(folder, "content", "look.toml"), []byte("palette.line = \"#402020\""), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Logf("read again after %v", p.await("reload").Arrived.Sub(saved))
	if p.await("frames").Count+p.await("frames").Count != 1 {
		t.Error("the world was not painted exactly once")
	}
}
