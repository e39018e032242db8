//go:build linux

package windowtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"firstlight/app"
)

const largestBinary = 45_000_000

// quickRules shorten a round, through the content folder as a player would. make verify leaves them out.
var quickRules = fstest.MapFS{
	"betocsin/tuning.toml": {Data: []byte("courses = 8")},
	"lucina/tuning.toml":   {Data: []byte("first_tier = 7")},
	"madcaps/tuning.toml":  {Data: []byte("undashed = 41\nnight = 40\nburn = 5")},
	"crowfeet/tuning.toml": {Data: []byte("height = 16\nhigh_tide = 9")},
	"helsinki/tuning.toml": {Data: []byte("spin = 0.2\nstep = 0.05\nland = 0.05\nturn = 0.2\ncard = 0.2\nchoice = 0.2\nthink = 0.1\nread = 0.2")},
}

// installed puts the Linux package in a new home folder, as its own Makefile does, and returns the program.
func installed(t *testing.T) string {
	archive, unpacked, home := os.Getenv("FIRSTLIGHT_PACKAGE"), t.TempDir(), t.TempDir()
	if archive == "" {
		t.Skip("make test-package runs this")
	}
	for _, command := range [][]string{
		{"tar", "-xJf", archive, "-C", unpacked},
		{"make", "-C", filepath.Join(unpacked, "firstlight"), "user-install", "HOME=" + home},
	} {
		if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, out)
		}
	}
	for _, file := range []string{"bin/firstlight", "share/icons/" + app.ID + ".png", "share/applications/" + app.ID + ".desktop"} {
		if info, err := os.Stat(filepath.Join(home, ".local", file)); err != nil || info.Size() > largestBinary {
			t.Fatalf("%s: %v, %v", file, info, err)
		}
	}
	return filepath.Join(home, ".local", "bin", "firstlight")
}

func TestThePackagePlaysARoundOfEveryGame(t *testing.T) {
	binary, data := installed(t), t.TempDir()
	if !verifying {
		if err := os.CopyFS(app.ContentFolder(data), quickRules); err != nil {
			t.Fatal(err)
		}
	}
	// Nothing may come from the source.
	t.Chdir(t.TempDir())
	playing := map[string]*program{}
	for _, entry := range app.Games() {
		playing[entry.ID] = open(t, binary, entry.ID, "--autoplay", "expert", "--seed", "3", "--size", "320x320", "--data", data)
	}
	for id, p := range playing {
		p.awaitFor(20*time.Minute, "card won", "card over")
		if p.Count("notice") > 0 || p.last("frames").Count == 0 {
			t.Errorf("%s: %d notices, and %d frames in its last second", id, p.Count("notice"), p.last("frames").Count)
		}
	}
}
