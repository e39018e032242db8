//go:build linux

package xvfb

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"firstlight/tools/traced"
)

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
	ctx, cancel := context.WithTimeout(context.Background(), traced.Patience)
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

// Program is a process that writes a trace.
type Program struct {
	*Process
	traced.Reader
}

// Run starts a program that writes its trace to standard output.
func (d *Display) Run(binary string, args ...string) (*Program, error) {
	process, err := spawn(d.env, binary, args...)
	if err != nil {
		return nil, err
	}
	events := make(chan traced.Event, 1<<12)
	go func() {
		defer close(events)
		for process.stdout.Scan() {
			events <- traced.Parse(process.stdout.Text())
		}
	}()
	return &Program{Process: process, Reader: traced.Reader{Events: events}}, nil
}
