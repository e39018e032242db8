//go:build linux

package windowtest

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"firstlight/tools/traced"
	"firstlight/tools/xvfb"
)

const patience = traced.Patience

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
		if err := xvfb.Build(path, b.tags, b.source); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

type event = traced.Event

type program struct {
	*testing.T
	*xvfb.Program
	display *xvfb.Display
	window  string
	// scale is the pixels in a point.
	scale float64
}

func (p *program) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// endWithTest stops a process when the test is over, and shows what it said if the test failed.
func (p *program) endWithTest(process *xvfb.Process) {
	p.Cleanup(func() {
		if said := process.Stop(); p.Failed() {
			p.Log(said)
		}
	})
}

// open starts a program on a display of its own.
func open(t *testing.T, binary string, args ...string) *program {
	t.Helper()
	return openOn(t, nil, binary, args...)
}

// openOn gives that display's server some more flags.
func openOn(t *testing.T, serverFlags []string, binary string, args ...string) *program {
	t.Helper()
	var err error
	p := &program{T: t, scale: 1}
	p.display, err = xvfb.Open(t.TempDir(), serverFlags...)
	p.must(err)
	p.endWithTest(p.display.Process)
	p.Program, err = p.display.Run(binary, append(args, "--strict", "--trace", "-")...)
	p.must(err)
	p.endWithTest(p.Process)
	return p
}

// launch opens a build, and gives it the keyboard.
func launch(t *testing.T, b build, args ...string) *program {
	t.Helper()
	p := open(t, b.path(t), args...)
	if b == phone {
		// The simulator has 1.4 pixels to a point, and stays black until it is resized.
		p.scale, p.window = 1.4, p.xdotool("search", "--sync", "--onlyvisible", "--name", "App")
		p.resize(360, 700)
		return p
	}
	p.await("ready")
	var err error
	p.window, err = p.display.Focus("First Light")
	p.must(err)
	return p
}

func (p *program) xdotool(args ...string) string {
	p.Helper()
	out, err := p.display.Xdotool(args...)
	p.must(err)
	return out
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
	e, err := p.Await(limit, descriptions...)
	p.must(err)
	return e
}

// last returns the newest event so far that fits a description.
func (p *program) last(description string) event {
	p.Helper()
	e, err := p.Last(description)
	p.must(err)
	return e
}

// settle waits for a whole second of the program's time, and returns its count of frames.
func (p *program) settle() event {
	p.Helper()
	since := time.Now()
	for {
		if p.await("frames").Arrived.After(since) {
			return p.await("frames")
		}
	}
}
