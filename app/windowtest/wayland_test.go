//go:build linux

package windowtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"firstlight/screens/sound"
	"firstlight/tools/xvfb"
)

// session is a desktop of the test's own: Weston, with PulseAudio behind ALSA's default device.
// Weston draws in a window of Xvfb, which gives it a keyboard. It has no XWayland, and its clients are told of no X display.
type session struct {
	*program
	// folder holds the sockets.
	folder string
}

func openSession(t *testing.T) *session {
	if os.Getenv("FIRSTLIGHT_WAYLAND") == "" {
		t.Skip("make test-wayland runs this")
	}
	// The test's own folder has too long a name for a socket.
	s := &session{program: &program{T: t, scale: 1}, folder: filepath.Join(buildFolder, "session")}
	s.must(os.Mkdir(s.folder, 0o700))
	t.Cleanup(func() { os.RemoveAll(s.folder) })

	alsa := filepath.Join(s.folder, "alsa.conf")
	s.must(os.WriteFile(alsa, fmt.Appendf(nil, "pcm.default { type pulse; server %q }\n", s.soundServer()), 0o600))
	t.Setenv("ALSA_CONFIG_PATH", alsa)

	var err error
	s.display, err = xvfb.Open(t.TempDir())
	s.must(err)
	s.endWithTest(s.display.Process)

	s.start("weston", "--no-config", "--backend=x11-backend.so", "--use-pixman", "--width=1024", "--height=640",
		"--idle-time=0", "--socket=wayland")
	s.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"--load=module-null-sink sink_name=speaker format=float32le rate="+fmt.Sprint(int(sound.Rate)),
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(s.folder, "sound"))
	s.awaitFile("wayland")
	s.awaitFile("sound")
	return s
}

func (s *session) soundServer() string { return "unix:" + filepath.Join(s.folder, "sound") }

// start runs a command, which may begin with arguments for env, until the test is over.
func (s *session) start(command ...string) *xvfb.Program {
	s.Helper()
	started, err := s.display.Run("env", append([]string{"XDG_RUNTIME_DIR=" + s.folder}, command...)...)
	s.must(err)
	s.endWithTest(started.Process)
	return started
}

func (s *session) awaitFile(name string) {
	s.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(s.folder, name)); err == nil {
			return
		} else if time.Now().After(deadline) {
			s.Fatal(err)
		}
	}
}

// play starts the package as a client of Weston.
func (s *session) play(binary string, args ...string) {
	command := []string{"env", "-u", "DISPLAY", "WAYLAND_DISPLAY=wayland", binary, "--strict", "--trace", "-"}
	s.Program = s.start(append(command, args...)...)
	s.await("ready")
	// GLFW loads this library only to draw on Wayland.
	if !bytes.Contains(read(s.T, fmt.Sprint("/proc/", s.Pid), "maps"), []byte("libwayland-egl")) {
		s.Fatal("the program is not drawing on Wayland")
	}
}

// record starts recording all that the server plays.
func (s *session) record() {
	s.start("parec", "--server="+s.soundServer(), "--device=speaker.monitor", "--raw", "--format=float32le",
		"--rate="+fmt.Sprint(int(sound.Rate)), "--channels=2", "--latency-msec=100", filepath.Join(s.folder, "recording"))
	s.awaitFile("recording")
}

// recorded returns the recording so far.
func (s *session) recorded() [][2]float32 {
	data := read(s.T, s.folder, "recording")
	frames := make([][2]float32, len(data)/binary.Size([2]float32{}))
	_, err := binary.Decode(data, binary.LittleEndian, frames)
	s.must(err)
	return frames
}

// awaitSound waits for the game to be heard, since the server takes a second or two to begin. It returns the frames so far.
func (s *session) awaitSound() int {
	s.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if frames := s.recorded(); len(frames) > 0 && frames[len(frames)-1] != [2]float32{} {
			return len(frames)
		}
	}
	s.Fatal("nothing is heard")
	return 0
}

// gapsIn counts the stretches of utter silence. The music and the hall's echo leave none.
func gapsIn(frames [][2]float32) (gaps int, silence time.Duration) {
	const shortestGap = 8
	silent, run := 0, 0
	for _, frame := range frames {
		if frame != [2]float32{} {
			run = 0
			continue
		}
		silent++
		run++
		if run == shortestGap {
			gaps++
		}
	}
	return gaps, sound.Rate.D(silent)
}

func TestUnderWaylandARoundIsWonByKeys(t *testing.T) {
	s := openSession(t)
	s.play(installed(t), "betocsin", "--seed", "5", "--size", "700x400")
	s.xdotool("search", "--sync", "--onlyvisible", "--class", "Weston", "windowfocus", "--sync")
	s.settle()
	s.key("Return")
	s.await("beat opening")
	s.key("space")
	m := &mason{program: s.program, tuning: shippedTuning(t), press: func() { s.key("space") }}
	m.finish(1, s.await("phase stacking").Arrived)
	t.Logf("%d frames in the last second", s.last("frames").Count)
}

func TestUnderWaylandSoundHasNoGapsWhileEveryCoreIsBusy(t *testing.T) {
	s := openSession(t)
	binary := installed(t)
	s.record()
	for range runtime.NumCPU() {
		s.start("sh", "-c", "while :; do :; done")
	}
	s.play(binary, "betocsin", "--autoplay", "expert", "--seed", "3", "--size", "700x400")
	s.await("phase stacking")
	first := s.awaitSound()
	began := time.Now()
	lasted := s.awaitFor(5*time.Minute, "card won").Arrived.Sub(began)
	round := s.recorded()[first:]

	gaps, silence := gapsIn(round)
	length := sound.Rate.D(len(round))
	t.Logf("%d gaps and %v of silence in %v, at %d frames a second", gaps, silence, length, s.last("frames").Count)
	if gaps > 0 || s.Count("silent") > 0 || (length-lasted).Abs() > time.Second {
		t.Errorf("a round of %v must be recorded whole", lasted)
	}

	// The recording must show a gap when there is one.
	first += len(round)
	s.must(s.Signal(syscall.SIGSTOP))
	time.Sleep(500 * time.Millisecond)
	s.must(s.Signal(syscall.SIGCONT))
	s.settle()
	if gaps, _ := gapsIn(s.recorded()[first:]); gaps == 0 {
		t.Error("stopping the program for half a second left no gap")
	}
}
