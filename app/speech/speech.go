// Package speech reads text aloud with the desktop's own voice.
package speech

import (
	"context"
	"log/slog"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Engine is a program that speaks what is on its standard input, so that no text is ever part of a command.
type Engine struct {
	// Command is the program and its arguments.
	Command []string
	// Resident is set for one that is started once, and then speaks line after line. See [resident].
	Resident bool
}

// Engines lists this system's, best first. Speech Dispatcher has the voice that its user has chosen.
func Engines() []Engine {
	switch runtime.GOOS {
	case "android", "ios":
		return nil
	case "darwin":
		return []Engine{{Command: []string{"say", "-f", "-"}}}
	case "windows":
		return []Engine{powerShell("powershell", systemVoice)}
	}
	return []Engine{
		{Command: []string{"spd-say", "--wait", "--pipe-mode"}},
		{Command: []string{"espeak-ng", "-b", "1", "--stdin"}},
	}
}

// A listener who has fallen this many utterances behind loses the oldest.
const mostWaiting = 12

// Voice speaks one utterance at a time, on a goroutine that lasts only while there is something to say.
type Voice struct {
	mutex   sync.Mutex
	engines []Engine
	waiting []string
	// cancelSpeech stops the utterance in progress. It is nil while the voice is idle.
	cancelSpeech func()
	// running is the resident engine's process, or nil. Only the speaking goroutine touches it.
	running *resident
}

// New returns a voice that uses the first of the engines that is installed and works.
func New(engines []Engine) *Voice {
	installed := slices.DeleteFunc(slices.Clone(engines), func(e Engine) bool {
		_, err := exec.LookPath(e.Command[0])
		return err != nil
	})
	return &Voice{engines: installed}
}

// Available reports whether any engine is left to try.
func (v *Voice) Available() bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return len(v.engines) > 0
}

// Busy reports whether anything is being said.
func (v *Voice) Busy() bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.cancelSpeech != nil
}

// Say speaks after whatever is being said. It never waits.
func (v *Voice) Say(text string) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	dropped := max(len(v.waiting)-mostWaiting+1, 0)
	v.waiting = append(v.waiting[dropped:], text)
	if v.cancelSpeech == nil {
		v.cancelSpeech = func() {}
		go v.speakWaiting()
	}
}

// Hush cuts off what is being said, and drops what waits.
func (v *Voice) Hush() {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.waiting = nil
	if v.cancelSpeech != nil {
		v.cancelSpeech()
	}
}

func (v *Voice) speakWaiting() {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for len(v.waiting) > 0 && len(v.engines) > 0 {
		text := v.waiting[0]
		v.waiting = v.waiting[1:]
		engine := v.engines[0]
		ctx, cancel := context.WithCancel(context.Background())
		v.cancelSpeech = cancel
		v.mutex.Unlock()
		err := v.speak(ctx, engine, escapeCommands(text))
		v.mutex.Lock()
		if err != nil && ctx.Err() == nil {
			slog.Warn("a speech engine failed", "engine", engine.Command[0], "cause", err)
			v.engines = v.engines[1:]
			v.waiting = slices.Insert(v.waiting, 0, text)
		}
		cancel()
	}
	v.waiting = nil
	v.cancelSpeech = nil
}

// speak returns when the line has been said or cut off.
func (v *Voice) speak(ctx context.Context, engine Engine, line string) error {
	if !engine.Resident {
		cmd := engine.command(ctx)
		cmd.Stdin = strings.NewReader(line)
		return cmd.Run()
	}
	if v.running != nil {
		// A process that has worked before is replaced if it fails. A new one that fails costs the engine its place.
		if err := v.speakResident(ctx, line); err == nil || ctx.Err() != nil {
			return err
		}
	}
	started, err := startResident(engine)
	if err != nil {
		return err
	}
	v.running = started
	return v.speakResident(ctx, line)
}

func (v *Voice) speakResident(ctx context.Context, line string) error {
	err := v.running.speak(ctx, line)
	if err != nil {
		v.running.stop()
		v.running = nil
	}
	return err
}

func (e Engine) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, e.Command[0], e.Command[1:]...)
	cmd.SysProcAttr = noConsole
	return cmd
}

// escapeCommands disarms what engines would take for orders: [[ opens a command for say and for espeak-ng,
// and so does !-! at the start of a line for spd-say. What it returns is one line, and never an empty one.
func escapeCommands(text string) string {
	words := strings.Fields(strings.ReplaceAll(text, "[", " [ "))
	return " " + strings.Join(words, " ") + "\n"
}
