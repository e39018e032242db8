package app_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"firstlight/game"
)

// alone reports whether this is a process of the test's own, and otherwise runs the test in
// one. What follows changes the whole process.
func alone(t *testing.T) bool {
	if os.Getenv("FIRSTLIGHT_ALONE") != "" {
		return true
	}
	cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), "FIRSTLIGHT_ALONE=1")
	if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS")) {
		t.Errorf("%v\n%s", err, out)
	}
	return false
}

// readOnly takes away the right to write. Root would write anyway, so it becomes nobody meanwhile.
func readOnly(t *testing.T, folder string) (mend func()) {
	// The two folders above are the test's own, and private.
	must(t, os.Chmod(filepath.Dir(folder), 0o755))
	must(t, os.Chmod(filepath.Dir(filepath.Dir(folder)), 0o755))
	must(t, os.Chmod(folder, 0o555))
	user := os.Geteuid()
	if user == 0 {
		must(t, syscall.Seteuid(65534))
	}
	return func() {
		must(t, syscall.Seteuid(user))
		must(t, os.Chmod(folder, 0o755))
	}
}

// full makes every write fail part of the way through, as a full disk does.
func full(t *testing.T, _ string) (mend func()) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 40, Max: limit.Max}))
	return func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }
}

func TestADiskThatCannotBeWrittenGetsOneMessageAndCatchesUp(t *testing.T) {
	if !alone(t) {
		return
	}
	hushLog(t)
	for cause, breakDisk := range map[string]func(*testing.T, string) func(){"permission denied": readOnly, "file too large": full} {
		folder := veteran(t)
		d := openIn(t, folder, game.Expert)
		func() {
			defer breakDisk(t, folder)()
			useEverything(t, d)
		}()
		if told := notices(d); len(told) != 1 || !strings.Contains(told[0], "cannot save: "+cause+".") {
			t.Errorf("told %q", told)
		}
		for file := range intact {
			if !bytes.Equal(read(t, folder, file), read(t, "testdata/format-1/veteran", file)) {
				t.Errorf("%s: %s was harmed", cause, file)
			}
		}
		d.Close()
		if d = openIn(t, folder, ""); d.Options().Voice != 20 || shows(d, "Course 15") {
			t.Errorf("%s: once mended, the disk did not catch up", cause)
		}
	}
}

func TestAReadOnlyFolderStillGivesItsPreviousCopy(t *testing.T) {
	if !alone(t) {
		return
	}
	hushLog(t)
	folder := veteran(t)
	must(t, os.Rename(filepath.Join(folder, "records.json"), filepath.Join(folder, "records.json.previous")))
	write(t, "{", folder, "records.json")
	defer readOnly(t, folder)()
	d := openIn(t, folder, "")
	for file, holds := range intact {
		if !holds(d) {
			t.Errorf("%s was not read; told %q", file, notices(d))
		}
	}
}
