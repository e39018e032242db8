//go:build linux

package windowtest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const patience = 20 * time.Second

var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "firstlight-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

var verifying = os.Getenv("FIRSTLIGHT_VERIFY") != ""

func onlyInVerify(t *testing.T) {
	if !verifying {
		t.Skip("make verify runs this")
	}
}

// build is one way to build the program.
type build struct{ name, tags, source string }

var (
	desktop  = build{"desktop", "migrated_fynedo", "firstlight"}
	phone    = build{"phone", "migrated_fynedo,mobile", "firstlight"}
	fakePads = build{"pads", "migrated_fynedo", "./testdata/fakepads"}
)

// path returns the program, building it the first time.
func (b build) path(t *testing.T) string {
	t.Helper()
	path := filepath.Join(buildFolder, b.name)
	if _, err := os.Stat(path); err != nil {
		if out, err := exec.Command("go", "build", "-tags", b.tags, "-o", path, b.source).CombinedOutput(); err != nil {
			t.Fatalf("go build: %v\n%s", err, out)
		}
	}
	return path
}

// event is any line of the trace.
type event struct {
	Event, Phase, Card, Line, Name, Cause, Text string
	Names                                       []string
	Course, Count, Player                       int
	Width, Height                               float64
	X, Y, W, H, Miss, Quality                   float64
	// arrived is when the test read it.
	arrived time.Time
}

// is describes an event as "phase stacking" or "drop".
func (e event) is(description string) bool {
	name, detail, detailed := strings.Cut(description, " ")
	return e.Event == name && (!detailed || detail == e.Phase+e.Card+e.Line+e.Name+e.Cause)
}

type program struct {
	*testing.T
	env     []string
	process *os.Process
	stdin   io.Writer
	events  chan event
	past    []event
	window  string
	// scale is the pixels in a point.
	scale float64
}

// spawn starts a process that ends with the test, and returns it with its standard input and output.
func spawn(t *testing.T, env []string, name string, args ...string) (*os.Process, io.Writer, *bufio.Scanner) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = env, &stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		stubborn := time.AfterFunc(3*time.Second, func() { _ = cmd.Process.Kill() })
		_ = cmd.Wait()
		stubborn.Stop()
		if t.Failed() {
			t.Logf("%s said:\n%s", name, &stderr)
		}
	})
	return cmd.Process, stdin, bufio.NewScanner(stdout)
}

// launch opens the program on a display of its own, and gives it the keyboard.
func launch(t *testing.T, b build, args ...string) *program {
	t.Helper()
	binary := b.path(t)
	_, _, display := spawn(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "1440x1440x24", "-nolisten", "tcp", "-noreset")
	if !display.Scan() {
		t.Fatal("Xvfb did not start")
	}
	p := &program{T: t, events: make(chan event, 1<<12), scale: 1}
	p.env = []string{"DISPLAY=:" + display.Text(), "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "FYNE_SCALE=1", "LANG=C.UTF-8"}
	// Unless a test sets one up, there is no sound device.
	p.env = append(p.env, "ALSA_CONFIG_PATH="+cmp.Or(os.Getenv("ALSA_CONFIG_PATH"), os.DevNull))

	var trace *bufio.Scanner
	p.process, p.stdin, trace = spawn(t, p.env, binary, append(args, "--strict", "--trace", "-")...)
	go func() {
		defer close(p.events)
		for trace.Scan() {
			e := event{arrived: time.Now()}
			if json.Unmarshal(trace.Bytes(), &e) != nil {
				e.Event = "unreadable: " + trace.Text()
			}
			p.events <- e
		}
	}()

	if b == phone {
		// The simulator has 1.4 pixels to a point, and stays black until it is resized.
		p.scale, p.window = 1.4, p.xdotool("search", "--sync", "--onlyvisible", "--name", "App")
		p.resize(360, 700)
		return p
	}
	p.await("ready")
	p.window = p.xdotool("search", "--sync", "--onlyvisible", "--name", "First Light")
	p.xdotool("windowmove", p.window, "0", "0", "windowfocus", "--sync", p.window)
	return p
}

func (p *program) xdotool(args ...string) string {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	cmd.Env = p.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		p.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// resize gives the window a size in points, and waits for it to be drawn so.
func (p *program) resize(width, height float64) {
	p.xdotool("windowmove", p.window, "0", "0", "windowsize", p.window, fmt.Sprint(math.Round(width*p.scale)), fmt.Sprint(math.Round(height*p.scale)))
	p.settle()
}

func (p *program) key(name string) { p.xdotool("key", name) }

func (p *program) click(x, y float64) {
	p.xdotool("mousemove", strconv.Itoa(int(x*p.scale)), strconv.Itoa(int(y*p.scale)), "click", "--delay", "0", "1")
}

// await reads the trace up to the first event that fits a description.
func (p *program) await(descriptions ...string) event {
	p.Helper()
	return p.awaitFor(patience, descriptions...)
}

func (p *program) awaitFor(limit time.Duration, descriptions ...string) event {
	p.Helper()
	deadline := time.After(limit)
	for {
		select {
		case e, running := <-p.events:
			if !running {
				p.Fatalf("the program ended before %q", descriptions)
			}
			p.past = append(p.past, e)
			for _, description := range descriptions {
				if e.is(description) {
					return e
				}
			}
		case <-deadline:
			p.Fatalf("no %q; the trace ends:\n%s", descriptions, p.tail())
		}
	}
}

func (p *program) tail() (text string) {
	for _, e := range p.past[max(len(p.past)-30, 0):] {
		text += fmt.Sprintf("  %s %s\n", e.Event, e.Phase+e.Card+e.Line+e.Name+e.Cause)
	}
	return text
}

// last returns the newest event so far that fits a description.
func (p *program) last(description string) event {
	p.Helper()
	for _, e := range slices.Backward(p.past) {
		if e.is(description) {
			return e
		}
	}
	return p.await(description)
}

// count is how many events so far fit a description.
func (p *program) count(description string) (n int) {
	for _, e := range p.past {
		if e.is(description) {
			n++
		}
	}
	return n
}

// settle waits for a whole second of the program's time, and returns its count of frames.
func (p *program) settle() event {
	p.Helper()
	since := time.Now()
	for {
		if p.await("frames").arrived.After(since) {
			return p.await("frames")
		}
	}
}
