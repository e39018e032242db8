//go:build linux

package speech

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func settle(t *testing.T, v *Voice) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); v.Busy(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the voice never finished")
		}
	}
}

func read(path string) []byte {
	data, _ := os.ReadFile(path)
	return data
}

func program(command ...string) Engine { return Engine{Command: command} }

// espeak is the shipped command line for espeak-ng, with more arguments.
func espeak(t *testing.T, more ...string) Engine {
	if _, err := exec.LookPath("espeak-ng"); err != nil {
		t.Fatal("these tests need espeak-ng, which make test installs")
	}
	return program(append(Engines()[1].Command, more...)...)
}

func TestRealEspeakSpeaksAndANameIsOnlyReadAloud(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, text := range []string{`"; $(x) --help`, "--version", "$(touch made); `touch made`", "[[h@loU]]", "Väinö"} {
		voice := New([]Engine{espeak(t, "-w", "said.wav", "-x", "--phonout", "said.txt")})
		voice.Say(text + " spins")
		settle(t, voice)
		files, _ := filepath.Glob("*")
		if sound := read("said.wav"); len(sound) < 20_000 || !bytes.HasPrefix(sound, []byte("RIFF")) || len(files) != 2 || !voice.Available() {
			t.Errorf("%q gave %d bytes, and the files %v", text, len(sound), files)
		}
		phonemes := string(read("said.txt"))
		if !strings.Contains(phonemes, "sp'Inz") || strings.Contains(text, "help") != strings.Contains(phonemes, "h'Elp") || strings.Contains(phonemes, "h@l") {
			t.Errorf("%q was read as %q", text, phonemes)
		}
	}
}

func TestNewSpeechWaitsItsTurnUnlessTheOldIsHushed(t *testing.T) {
	heard := filepath.Join(t.TempDir(), "heard")
	// This engine writes down what it is given, and takes its time over anything long.
	voice := New([]Engine{program("sh", "-c", `read -r words; echo "$words" >> "$0"; [ "$words" != long ] || exec sleep 60`, heard)})
	for _, text := range []string{"one", "two\n!-!three", "long", "dropped"} {
		voice.Say(text)
	}
	for !bytes.Contains(read(heard), []byte("long")) {
		time.Sleep(5 * time.Millisecond)
	}
	voice.Hush()
	voice.Say("new")
	if settle(t, voice); string(read(heard)) != "one\ntwo !-!three\nlong\nnew\n" {
		t.Errorf("%q", read(heard))
	}
}

func TestAnEngineThatIsMissingOrFailsGivesWayToTheNext(t *testing.T) {
	heard := filepath.Join(t.TempDir(), "heard")
	voice := New([]Engine{program("no-such-engine"), program("false"), program("tee", heard)})
	voice.Say("hello")
	if settle(t, voice); string(read(heard)) != " hello\n" {
		t.Errorf("%q", read(heard))
	}
	voice = New([]Engine{program("false")})
	voice.Say("hello")
	if settle(t, voice); voice.Available() {
		t.Error("a voice with no working engine is available")
	}
}
