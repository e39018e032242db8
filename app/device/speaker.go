//go:build !js

package device

import (
	"io"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"firstlight/app/audio"
	"firstlight/screens/sound"
)

var buffers = audio.BuffersOn(runtime.GOOS)

// Speaker implements [audio.Device]. oto allows one context, so there can be only one.
type Speaker struct {
	mutex   sync.Mutex
	context *oto.Context
	// A player that nothing refers to is collected, and falls silent.
	player    *oto.Player
	failure   error
	suspended bool
}

// Play implements [audio.Device].
func (s *Speaker) Play(stream io.Reader) { go s.open(stream) }

func (s *Speaker) open(stream io.Reader) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: int(sound.Rate), ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: buffers.Device,
	})
	if err == nil {
		<-ready
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err != nil {
		s.failure = err
		return
	}
	s.context = context
	s.player = context.NewPlayer(stream)
	s.player.SetBufferSize(sound.Rate.N(buffers.Player) * audio.FrameBytes)
	s.player.Play()
	if s.suspended {
		s.follow()
	}
}

// Err implements [audio.Device].
func (s *Speaker) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.context == nil {
		return s.failure
	}
	return s.context.Err()
}

// Lag implements [audio.Device].
func (*Speaker) Lag() time.Duration { return buffers.Player }

// SetSuspended implements [audio.Device].
func (s *Speaker) SetSuspended(suspended bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.suspended = suspended
	if s.context != nil {
		s.follow()
	}
}

// follow resumes even a context that was not suspended, which is what restarts an iPhone's after a call.
func (s *Speaker) follow() {
	change := s.context.Resume
	if s.suspended {
		change = s.context.Suspend
	}
	if err := change(); err != nil {
		slog.Warn("the sound device did not follow the app", "suspended", s.suspended, "cause", err)
	}
}
