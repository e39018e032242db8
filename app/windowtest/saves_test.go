//go:build linux

package windowtest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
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
	options := prefs.Defaults()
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

func savedRound(t *testing.T, folder string) *betocsin.Round {
	saved := profile.Open(store.Folder(folder), true)
	saved.AddGame("betocsin", betocsin.SaveFormat)
	waiting := saved.Waiting("betocsin")
	if len(waiting) != 1 {
		t.Fatalf("%d rounds are waiting", len(waiting))
	}
	round, _ := betocsin.SaveFormat.Read(waiting[0].Snapshot)
	return round.(*betocsin.Round)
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
			if p.Count("notice") > 0 || now.Seed != last.Seed || len(now.Tower) != 9 || now.Played < last.Played {
				t.Errorf("the round went from %+v to %+v\n%s", last, now, p.Past)
			}
			if last = now; !bytes.Equal(read(t, folder, "options.json"), options) || !bytes.Equal(read(t, folder, "records.json"), records) {
				t.Error("the options or the records changed")
			}
		})
	}
}

// end sends a signal, and waits for the program to finish.
func (p *program) end(signal syscall.Signal) {
	_ = p.Signal(signal)
	for e := range p.Events {
		p.Past = append(p.Past, e)
	}
}

func TestEverySignalToEndSavesTheRound(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		folder := savedAt(t, 3)
		before := savedRound(t, folder).Played
		p := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
		p.key("Return")
		p.await("saved")
		time.Sleep(time.Second)
		p.end(signal)
		if played := (savedRound(t, folder).Played - before).Seconds(); played < 0.8 {
			t.Errorf("%v: only %.2f s of the last second were kept", signal, played)
		}
	}
}

func TestAnIdleCopyDoesNotRollBackAnother(t *testing.T) {
	folder := savedAt(t, 3)
	idle := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
	idle.key("Return")
	idle.await("phase stacking")
	idle.key("p")
	idle.await("card pause")
	idle.settle()

	busy := launch(t, desktop, "betocsin", "--size", "700x400", "--data", folder)
	busy.key("Return")
	busy.settle()
	busy.end(syscall.SIGTERM)
	want := savedRound(t, folder).Played
	idle.end(syscall.SIGTERM)
	if got := savedRound(t, folder).Played; got != want {
		t.Errorf("the round went from %d steps to %d", want, got)
	}
}

func TestADoubleClickOnTheShelfOpensOnlyTheTitle(t *testing.T) {
	p := launch(t, desktop, "--data", savedAt(t, 3))
	tile := p.last("focus betocsin")
	for _, delay := range []string{"0", "150"} {
		p.xdotool("mousemove", fmt.Sprint(int(tile.X+tile.W/2)), fmt.Sprint(int(tile.Y+tile.H/2)), "click", "--repeat", "2", "--delay", delay, "1")
		p.settle()
		if card := p.last("card").Card; card != "title" {
			t.Fatalf("two clicks %s ms apart led to %q", delay, card)
		}
		p.key("Escape")
		p.await("card shelf")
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
