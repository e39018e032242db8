//go:build linux

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"firstlight/app"
)

// useWine puts the Windows package in the place of the desktop build, until the test is over.
func useWine(t *testing.T) {
	exe := os.Getenv("FIRSTLIGHT_WINDOWS_PACKAGE")
	if exe == "" {
		t.Skip("make test-windows runs this")
	}
	wine, err := filepath.Abs("../../tools/wine.sh")
	if err != nil {
		t.Fatal(err)
	}
	// A program under test has a home folder of its own, so it must be told where Wine is kept.
	script := "#!/bin/sh\n"
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "FIRSTLIGHT_WINE"} {
		script += fmt.Sprintf("export %s=%s\n", name, quoted(os.Getenv(name)))
	}
	script += fmt.Sprintf("exec %s %s \"$@\"\n", quoted(wine), quoted(exe))

	native := desktop
	t.Cleanup(func() { desktop = native })
	desktop.name = "windows"
	if err := os.WriteFile(filepath.Join(buildFolder, desktop.name), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
}

// quoted makes a text one word to the shell.
func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func TestUnderWineEveryGameIsPlayedByKeys(t *testing.T) {
	useWine(t)
	tests := map[string]func(*testing.T){
		"betocsin": TestBetocsinIsWonByKeyboard,
		"lucina":   TestLucinasFirstNightByKeyboard,
		"madcaps":  TestARunByKeyboard,
		"crowfeet": TestAClimbByKeyboard,
		"helsinki": TestHelsinkiLifeByKeyboard,
	}
	for _, entry := range app.Games() {
		if test, found := tests[entry.ID]; found {
			t.Run(entry.ID, test)
		} else {
			t.Errorf("no test plays %s by keys", entry.ID)
		}
	}
}

func TestUnderWineARoundIsSavedAndContinuedInAFinnishFolder(t *testing.T) {
	useWine(t)
	folder := filepath.Join(t.TempDir(), "Äijä")
	args := []string{"betocsin", "--seed", "5", "--size", "700x400", "--data", "Z:" + strings.ReplaceAll(folder, "/", `\`)}
	const laid = 2

	saved := t.Run("save", func(t *testing.T) {
		p := launch(t, desktop, args...)
		p.key("Return")
		p.await("beat opening")
		p.key("space")
		m := &mason{program: p, tuning: shippedTuning(t), press: func() { p.key("space") }}
		m.build(1, laid, p.await("phase stacking").Arrived)
		p.key("Escape")
		p.await("card pause")
		p.settle()
		if courses := len(savedRound(t, folder).Tower); courses != laid || p.Count("notice") > 0 {
			t.Errorf("%d courses were saved, with %d notices", courses, p.Count("notice"))
		}
	})
	if !saved {
		return
	}
	t.Run("continue", func(t *testing.T) {
		p := launch(t, desktop, args...)
		p.last("focus continue")
		p.key("Return")
		p.await("phase stacking")
		p.settle()
		p.key("space")
		if course := p.await("drop").Course; course != laid+1 || p.Count("notice") > 0 {
			t.Errorf("it went on from course %d, with %d notices", course, p.Count("notice"))
		}
	})
}
