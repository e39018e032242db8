//go:build linux

package xvfb

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Patience is how long anything prompt may take.
const Patience = 20 * time.Second

// Build compiles a program.
func Build(path, tags, source string) error {
	if out, err := exec.Command("go", "build", "-tags", tags, "-o", path, source).CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	return nil
}

// Process is a running child.
type Process struct {
	*os.Process
	Stdin  io.Writer
	stdout *bufio.Scanner
	stderr bytes.Buffer
	cmd    *exec.Cmd
}

func spawn(env []string, name string, args ...string) (*Process, error) {
	p := &Process{cmd: exec.Command(name, args...)}
	p.cmd.Env, p.cmd.Stderr = env, &p.stderr
	stdin, inErr := p.cmd.StdinPipe()
	stdout, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, p.cmd.Start()); err != nil {
		return nil, err
	}
	p.Process, p.Stdin, p.stdout = p.cmd.Process, stdin, bufio.NewScanner(stdout)
	return p, nil
}

// Stop ends the process, and returns what it wrote to standard error.
func (p *Process) Stop() string {
	_ = p.Signal(syscall.SIGTERM)
	stubborn := time.AfterFunc(3*time.Second, func() { _ = p.Kill() })
	defer stubborn.Stop()
	_ = p.cmd.Wait()
	return p.stderr.String()
}

// Display is an X server with no screen.
type Display struct {
	*Process
	env []string
}

// Open starts a display, for programs that have the given home folder.
func Open(home string, serverFlags ...string) (*Display, error) {
	flags := []string{"-displayfd", "1", "-screen", "0", "1920x1440x24", "-nolisten", "tcp", "-noreset"}
	server, err := spawn(nil, "Xvfb", append(flags, serverFlags...)...)
	if err != nil {
		return nil, err
	}
	if !server.stdout.Scan() {
		return nil, fmt.Errorf("no display: %s", server.Stop())
	}
	return &Display{server, []string{
		"DISPLAY=:" + server.stdout.Text(), "HOME=" + home, "PATH=" + os.Getenv("PATH"), "FYNE_SCALE=1", "LANG=C.UTF-8",
		// The phone simulator keeps its saves in the temporary folder.
		"TMPDIR=" + home, "FYNE_CACHE=" + os.Getenv("FYNE_CACHE"),
		// Unless the caller sets one up, there is no sound device.
		"ALSA_CONFIG_PATH=" + cmp.Or(os.Getenv("ALSA_CONFIG_PATH"), os.DevNull),
	}}, nil
}

// Xdotool returns what that command prints.
func (d *Display) Xdotool(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	cmd.Env = d.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("xdotool %v: %w\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

// Focus gives the keyboard to the window with a title, and returns its id.
func (d *Display) Focus(title string) (window string, err error) {
	if window, err = d.Xdotool("search", "--sync", "--onlyvisible", "--name", title); err == nil {
		_, err = d.Xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window)
	}
	return window, err
}

// Event is any line of the trace.
type Event struct {
	Event, Phase, Card, Line, Name, Cause, Text string
	Names                                       []string
	Course, Count, Player, Heap, Goroutines     int
	Width, Height                               float64
	X, Y, W, H, Miss, Quality                   float64
	// Arrived is when it was read.
	Arrived time.Time
}

// String describes an event as "phase stacking" or "drop".
func (e Event) String() string {
	return strings.TrimSpace(e.Event + " " + e.Phase + e.Card + e.Line + e.Name + e.Cause)
}

// Is matches a description, with or without its detail.
func (e Event) Is(description string) bool {
	return e.Event == description || e.String() == strings.TrimSpace(description)
}

// Program is a process that writes a trace.
type Program struct {
	*Process
	// Events is closed when the program ends. Past is those that Await has read.
	Events <-chan Event
	Past   []Event
}

// Run starts a program that writes its trace to standard output.
func (d *Display) Run(binary string, args ...string) (*Program, error) {
	process, err := spawn(d.env, binary, args...)
	if err != nil {
		return nil, err
	}
	events := make(chan Event, 1<<12)
	go func() {
		defer close(events)
		for process.stdout.Scan() {
			e := Event{Arrived: time.Now()}
			if json.Unmarshal(process.stdout.Bytes(), &e) != nil {
				e.Event = "unreadable: " + process.stdout.Text()
			}
			events <- e
		}
	}()
	return &Program{Process: process, Events: events}, nil
}

// Await reads the trace up to the first event that fits a description.
func (p *Program) Await(limit time.Duration, descriptions ...string) (Event, error) {
	for deadline := time.After(limit); ; {
		select {
		case e, running := <-p.Events:
			if !running {
				return e, fmt.Errorf("the program ended before %q", descriptions)
			}
			if p.Past = append(p.Past, e); slices.ContainsFunc(descriptions, e.Is) {
				return e, nil
			}
		case <-deadline:
			return Event{}, fmt.Errorf("no %q; the trace ends %q", descriptions, p.Past[max(len(p.Past)-30, 0):])
		}
	}
}
