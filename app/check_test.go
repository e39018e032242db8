package app_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"firstlight/app"
)

func TestCheckListsEveryFaultAndSaysWhatItRead(t *testing.T) {
	data := t.TempDir()
	folder := app.ContentFolder(data)
	write(t, "night = 5\nreach = 0\nfoo = 1\n", folder, "betocsin", "tuning.toml")
	write(t, "", folder, "text.toml")
	write(t, "", folder, "look.toml.txt")
	write(t, "", folder, ".backup", "look.toml")
	tuning := filepath.Join(folder, "betocsin", "tuning.toml")
	for _, args := range [][]string{{"check", folder}, {"--data", data, "check"}} {
		status, stdout, _ := run(args...)
		lines := strings.Split(strings.TrimSpace(stdout), "\n")
		if status != 1 || len(lines) != 5 {
			t.Fatalf("%v: status %d\n%s", args, status, stdout)
		}
		if lines[0] != tuning+":1: night must be from 10 to 3600, not 5" || !strings.HasPrefix(lines[1], tuning+":2: reach") {
			t.Errorf("%v:\n%s", args, stdout)
		}
		if lines[4] != "4 faults. Read 2 files in "+folder {
			t.Errorf("%v ends with %q", args, lines[4])
		}
	}
}

func TestCheckReadsTheFolderThatIsNamedAndNoOther(t *testing.T) {
	root := t.TempDir()
	in := func(path string) string { return filepath.Join(root, path) }
	write(t, "reach = 40", in("lucina/betocsin/tuning.toml"))
	write(t, `tagline = "Mine"`, in("data/content/betocsin/text.toml"))
	const advice = "This looks like"
	for _, c := range []struct {
		within, named string
		status        int
		want, last    string
	}{
		{".", "lucina", 1, "reach must be from 1 to 5", "1 fault. Read 1 file in " + in("lucina")},
		{"data/content", ".", 0, "", "No faults. Read 1 file in " + in("data/content")},
		{".", "data", 1, advice + " a data folder: name the content folder in it, " + in("data/content"),
			"1 fault. Read 0 files in " + in("data")},
		{"data/content/betocsin", ".", 0, advice + " one game's folder: name the content folder that holds it, " + in("data/content"),
			"No faults. Read 1 file in " + in("data/content/betocsin")},
	} {
		t.Chdir(in(c.within))
		status, stdout, _ := run("check", c.named)
		advised := strings.Contains(stdout, advice) == strings.HasPrefix(c.want, advice)
		if status != c.status || !advised || !strings.Contains(stdout, c.want) || !strings.HasSuffix(stdout, c.last+"\n") {
			t.Errorf("check %s, within %s: status %d\n%s", c.named, c.within, status, stdout)
		}
	}
}

func TestCheckRefusesAFolderThatIsNotThere(t *testing.T) {
	data := t.TempDir()
	status, stdout, _ := run("check", "--data", data)
	if status != 0 || stdout != "There is no content folder yet. Read 0 files in "+app.ContentFolder(data)+"\n" {
		t.Errorf("with no content folder: %d, %q", status, stdout)
	}
	write(t, "", data, "file")
	for _, wrong := range []string{filepath.Join(data, "absent"), filepath.Join(data, "file")} {
		for _, args := range [][]string{{"check"}, {"check", "--data"}, {"check", data, "--data"}} {
			status, stdout, stderr := run(slices.Concat(args, []string{wrong})...)
			if status != 2 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, filepath.Base(wrong)) {
				t.Errorf("%v %s: %d, %q, %q", args, wrong, status, stdout, stderr)
			}
		}
	}
}
