package speech

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"
)

// hushPatience is how long a process may ignore a hush before it is killed. PowerShell can take seconds to start.
var hushPatience = 10 * time.Second

var errEnded = errors.New("its process ended")

// resident is an engine's process that outlasts its utterances. It speaks each line that it is sent, and then
// prints "done". An empty line cuts the speech short, and has no answer of its own.
// The process ends with its input, and so with this program.
type resident struct {
	cmd   *exec.Cmd
	input io.Writer
	// done has a value for each answer, and is closed when the process ends.
	done chan struct{}
}

func startResident(engine Engine) (*resident, error) {
	cmd := engine.command(context.Background())
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	r := &resident{cmd: cmd, input: input, done: make(chan struct{})}
	go r.readAnswers(output)
	return r, nil
}

func (r *resident) readAnswers(output io.Reader) {
	defer close(r.done)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		// Windows may put a byte order mark before the first.
		if strings.HasSuffix(lines.Text(), "done") {
			r.done <- struct{}{}
		}
	}
}

// speak returns once the line is answered. After an error the process is of no more use.
func (r *resident) speak(ctx context.Context, line string) error {
	returned := make(chan struct{})
	defer close(returned)
	go r.killIfStuck(ctx.Done(), returned, hushPatience)

	if _, err := io.WriteString(r.input, line); err != nil {
		return err
	}
	var answered bool
	select {
	case _, answered = <-r.done:
	case <-ctx.Done():
		if _, err := io.WriteString(r.input, "\n"); err != nil {
			return err
		}
		_, answered = <-r.done
	}
	if !answered {
		return errEnded
	}
	return nil
}

func (r *resident) killIfStuck(hushed, returned <-chan struct{}, patience time.Duration) {
	select {
	case <-returned:
		return
	case <-hushed:
	}
	select {
	case <-returned:
	case <-time.After(patience):
		_ = r.cmd.Process.Kill()
	}
}

func (r *resident) stop() {
	_ = r.cmd.Process.Kill()
	_ = r.cmd.Wait()
	// An answer that came too late would hold up its reader for ever.
	for range r.done {
		continue
	}
}
