//go:build linux

package speech

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// standIn answers as a resident must, and writes down each start, line and hush.
var standIn = Engine{Resident: true, Command: []string{"sh", "-c", `
echo started >> heard
while read -r words; do
	[ -n "$words" ] || continue
	printf '%s\n' "$words" >> heard
	case $words in
	long) read -r _ && echo hushed >> heard ;;
	stuck) exec sleep 60 ;;
	fatal) exit ;;
	esac
	echo done
done`}}

// recordingVoice stands in for System.Speech, which only Windows has. It writes down the same.
const recordingVoice = `
function Note($text) { [IO.File]::AppendAllText('heard', $text.Trim() + [char]10) }
class Recorder {
	[object] SpeakAsync([string] $text) {
		Note $text
		return @{ IsCompleted = $text.Trim() -ne 'long' }
	}
	[void] SpeakAsyncCancelAll() { Note 'hushed' }
}
$voice = [Recorder]::new()
Note 'started'
`

// voiceOf returns a voice that works in a folder of its own.
func voiceOf(t *testing.T, engines ...Engine) *Voice {
	t.Chdir(t.TempDir())
	voice := New(engines)
	t.Cleanup(func() {
		if !voice.Busy() && voice.running != nil {
			voice.running.stop()
		}
	})
	return voice
}

// eachResident runs a test on the stand-in, and on the shipped script wherever PowerShell is installed.
func eachResident(t *testing.T, test func(t *testing.T, voice *Voice)) {
	t.Run("stand-in", func(t *testing.T) { test(t, voiceOf(t, standIn)) })
	t.Run("PowerShell", func(t *testing.T) {
		if _, err := exec.LookPath("pwsh"); err != nil {
			t.Skip("pwsh is not installed")
		}
		test(t, voiceOf(t, powerShell("pwsh", recordingVoice)))
	})
}

func heardLines() []string { return strings.Split(strings.TrimSpace(string(read("heard"))), "\n") }

func awaitHeard(t *testing.T, line string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !slices.Contains(heardLines(), line); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("no %q in %q", line, heardLines())
		}
	}
}

func wantHeard(t *testing.T, voice *Voice, want ...string) {
	t.Helper()
	awaitHeard(t, want[len(want)-1])
	settle(t, voice)
	if got := heardLines(); !slices.Equal(got, want) {
		t.Errorf("heard %q, want %q", got, want)
	}
}

func TestOneProcessSpeaksEveryLineAndTextStaysText(t *testing.T) {
	eachResident(t, func(t *testing.T, voice *Voice) {
		want := []string{"started"}
		for _, text := range []string{"Väinö", "done", "$(New-Item made)", "'; New-Item made; '", `"; exit; "`, "one\r\n\ntwo"} {
			voice.Say(text)
			want = append(want, strings.Join(strings.Fields(text), " "))
			wantHeard(t, voice, want...)
		}
		if files, _ := filepath.Glob("*"); len(files) != 1 {
			t.Errorf("the folder holds %v", files)
		}
	})
}

func TestAHushStopsTheSpeechAndKeepsTheProcess(t *testing.T) {
	eachResident(t, func(t *testing.T, voice *Voice) {
		voice.Say("long")
		voice.Say("dropped")
		awaitHeard(t, "long")
		time.Sleep(100 * time.Millisecond)
		if !voice.Busy() {
			t.Error("the voice is idle in the middle of a line")
		}
		voice.Hush()
		voice.Say("new")
		wantHeard(t, voice, "started", "long", "hushed", "new")
	})
}

func TestHushesThatRaceWithAnswersLeaveTheVoiceInStep(t *testing.T) {
	eachResident(t, func(t *testing.T, voice *Voice) {
		for i := range 200 {
			voice.Say("short")
			time.Sleep(time.Duration(i) * 10 * time.Microsecond)
			voice.Hush()
		}
		voice.Say("long")
		awaitHeard(t, "long")
		time.Sleep(100 * time.Millisecond)
		if starts := strings.Count(string(read("heard")), "started"); starts != 1 || !voice.Busy() {
			t.Errorf("%d starts, and busy is %v", starts, voice.Busy())
		}
		voice.Hush()
		settle(t, voice)
	})
}

func TestAProcessThatDiedIsReplacedAndNoLineIsLost(t *testing.T) {
	eachResident(t, func(t *testing.T, voice *Voice) {
		voice.Say("one")
		wantHeard(t, voice, "started", "one")
		if err := voice.running.cmd.Process.Signal(os.Kill); err != nil {
			t.Fatal(err)
		}
		voice.Say("two")
		wantHeard(t, voice, "started", "one", "started", "two")
	})
}

func TestTheProcessEndsWithItsInputEvenInTheMiddleOfALine(t *testing.T) {
	eachResident(t, func(t *testing.T, voice *Voice) {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		defer cancel()
		cmd := voice.engines[0].command(ctx)
		cmd.Stdin = strings.NewReader("long\n")
		if out, err := cmd.CombinedOutput(); err != nil || string(out) != "done\n" {
			t.Errorf("%v: %s", err, out)
		}
	})
}

func TestAProcessThatIgnoresAHushIsReplaced(t *testing.T) {
	usual := hushPatience
	hushPatience = 50 * time.Millisecond
	t.Cleanup(func() { hushPatience = usual })
	voice := voiceOf(t, standIn)
	voice.Say("stuck")
	awaitHeard(t, "stuck")
	voice.Hush()
	voice.Say("new")
	wantHeard(t, voice, "started", "stuck", "started", "new")
}

func TestAnEngineWhoseNewProcessDiesTooIsDropped(t *testing.T) {
	voice := voiceOf(t, standIn)
	voice.Say("one")
	voice.Say("fatal")
	wantHeard(t, voice, "started", "one", "fatal", "started", "fatal")
	if voice.Available() {
		t.Error("the engine is still available")
	}
}
