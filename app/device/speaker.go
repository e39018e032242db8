package device

import (
	"io"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"firstlight/screens/sound"
)

// Speaker implements [firstlight/app/audio.Device]. oto allows one context, so call it once.
func Speaker(stream io.Reader) (failure func() error) {
	// Less than this leaves gaps.
	buffer := 40 * time.Millisecond
	if runtime.GOOS == "android" {
		buffer *= 2
	}

	var check atomic.Pointer[func() error]
	go func() {
		context, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: int(sound.Rate), ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: buffer / 2,
		})
		if err != nil {
			check.Store(new(func() error { return err }))
			return
		}
		<-ready
		player := context.NewPlayer(stream)
		player.SetBufferSize(sound.Rate.N(buffer) * 8)
		player.Play()
		check.Store(new(func() error {
			// A player that nothing refers to is collected, and falls silent.
			runtime.KeepAlive(player)
			return context.Err()
		}))
	}()
	return func() error {
		if failure := check.Load(); failure != nil {
			return (*failure)()
		}
		return nil
	}
}
