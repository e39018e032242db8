package app_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
)

// run has no platform, so a command that reached for a display would panic.
func run(args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = app.Run(args, &out, &errs, app.Platform{})
	return status, out.String(), errs.String()
}

func TestFlagsAndArgumentsComeInAnyOrder(t *testing.T) {
	want := app.Command{Game: "betocsin", Seed: new(game.Seed(0)), Size: fyne.NewSize(700, 320), Autoplay: game.Expert, Strict: true, Trace: "-"}
	for _, line := range []string{
		"betocsin --seed 0 --size 700x320 --autoplay expert --strict --trace -",
		"--trace - --strict --autoplay=expert betocsin --size=700X320 --seed=0",
	} {
		if got, err := app.ParseCommand(strings.Fields(line)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", line, got, err)
		}
	}
}

func TestAWrongArgumentGetsOneLineThatNamesIt(t *testing.T) {
	for line, name := range map[string]string{
		"chess": "chess", "betocsin extra": "extra", "--fast": "--fast", "-x": "x", "--seed": "--seed",
		"--seed -1": "-1", "--seed 1.5": "1.5", "--seed 99999999999999999999": "--seed",
		"--size 800": "800", "--size 0x0": "0x0", "--size -12x400": "-12x400", "--size 99999x400": "99999x400",
		"betocsin --rehearse encore": "encore", "--rehearse won": "--rehearse", "--autoplay wizard": "wizard", "--trace " + filepath.Join(t.TempDir(), "absent", "t"): "absent",
	} {
		status, stdout, stderr := run(strings.Fields(line)...)
		if status != 2 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, name) {
			t.Errorf("%s: status %d, %q, %q", line, status, stdout, stderr)
		}
	}
}

func TestHelpAndVersionNeedNoDisplay(t *testing.T) {
	for flag, want := range map[string]string{"--help": "--autoplay SKILL", "-h": "betocsin", "--version": app.Version, "--notices": "fyne.io/fyne/v2"} {
		if status, stdout, _ := run(flag); status != 0 || !strings.Contains(stdout, want) {
			t.Errorf("%s: status %d, %q", flag, status, stdout)
		}
	}
}

func TestTheSourceAgreesWithThePackageMetadata(t *testing.T) {
	metadata, err := os.ReadFile("../FyneApp.toml")
	for _, want := range []string{`ID = "` + app.ID + `"`, `Version = "` + app.Version + `"`} {
		if !bytes.Contains(metadata, []byte(want)) {
			t.Errorf("FyneApp.toml lacks %s (%v)", want, err)
		}
	}
}

func TestTraceLines(t *testing.T) {
	for event, want := range map[game.Event]string{
		trace.Ready{}:                   `{"event":"ready"}`,
		trace.CardShown{}:               `{"card":"","event":"card"}`,
		game.Lost{Cause: betocsin.Fell}: `{"cause":"fell","event":"lost"}`,
		betocsin.Seated{Course: 2, Axis: betocsin.V, Miss: -0.5, A: 3, B: 2.5, CV: -0.25}: `{"a":3,"axis":"V","b":2.5,"course":2,"cu":0,"cv":-0.25,"event":"seat","miss":-0.5,"perfect":false}`,
	} {
		var out bytes.Buffer
		trace.NewWriter(&out, time.Now().Add(-time.Minute)).Write(event)
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(out.Bytes(), &fields); err != nil || len(fields["t"]) < len("60.000") || strings.Count(out.String(), "\n") != 1 {
			t.Fatalf("%q: %v", out.String(), err)
		}
		delete(fields, "t")
		if got, _ := json.Marshal(fields); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
