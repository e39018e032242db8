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

// Engine is a program and its arguments. It speaks what is on its standard input, so that no
// text is ever part of a command.
type Engine []string

const sapi = "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; " +
	"(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"

// Engines lists this system's, best first. Speech Dispatcher has the voice that its user has chosen.
func Engines() []Engine {
	switch runtime.GOOS {
	case "android", "ios":
		return nil
	case "darwin":
		return []Engine{{"say", "-f", "-"}}
	case "windows":
		return []Engine{{"powershell", "-NoProfile", "-NonInteractive", "-Command", sapi}}
	}
	return []Engine{{"spd-say", "--wait", "--pipe-mode"}, {"espeak-ng", "-b", "1", "--stdin"}}
}

// A listener who has fallen this many utterances behind loses the oldest.
const mostWaiting = 12

// Voice speaks one utterance at a time, on a goroutine that lasts only while there is something to say.
type Voice struct {
	mutex   sync.Mutex
	engines []Engine
	waiting []string
	// hush stops the utterance in progress. It is nil while the voice is idle.
	hush func()
}

// New returns a voice that uses the first of the engines that is installed and works.
func New(engines []Engine) *Voice {
	return &Voice{engines: slices.DeleteFunc(slices.Clone(engines), func(e Engine) bool {
		_, err := exec.LookPath(e[0])
		return err != nil
	})}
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
	return v.hush != nil
}

// Say speaks after whatever is being said. It never waits.
func (v *Voice) Say(text string) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.waiting = append(v.waiting[max(len(v.waiting)-mostWaiting+1, 0):], text)
	if v.hush == nil {
		v.hush = func() {}
		go v.work()
	}
}

// Hush cuts off what is being said, and drops what waits.
func (v *Voice) Hush() {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.waiting = nil; v.hush != nil {
		v.hush()
	}
}

func (v *Voice) work() {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for len(v.waiting) > 0 && len(v.engines) > 0 {
		text, engine := v.waiting[0], v.engines[0]
		ctx, cancel := context.WithCancel(context.Background())
		v.waiting, v.hush = v.waiting[1:], cancel
		v.mutex.Unlock()
		cmd := exec.CommandContext(ctx, engine[0], engine[1:]...)
		cmd.Stdin, cmd.SysProcAttr = strings.NewReader(inert(text)), unseen
		err := cmd.Run()
		v.mutex.Lock()
		if err != nil && ctx.Err() == nil {
			slog.Warn("a speech engine failed", "engine", engine[0], "cause", err)
			v.engines, v.waiting = v.engines[1:], slices.Insert(v.waiting, 0, text)
		}
		cancel()
	}
	v.waiting, v.hush = nil, nil
}

// inert disarms what engines would take for orders: [[ opens a command for say and for espeak-ng,
// and so does !-! at the start of a line for spd-say.
func inert(text string) string {
	return " " + strings.Join(strings.Fields(strings.ReplaceAll(text, "[", " [ ")), " ") + "\n"
}
