package headless

import (
	"encoding/binary"
	"io"
	"time"

	"firstlight/app"
	"firstlight/app/audio"
	"firstlight/screens/sound"
)

// Tape is a sound device that keeps what it is played, in step with the driver's clock.
type Tape struct {
	Frames [][2]float32
	// Mixing is the time that the mixer has taken.
	Mixing time.Duration
	// Failure is what the device reports.
	Failure error
	// Suspended tapes take nothing.
	Suspended bool

	stream io.Reader
	played time.Duration
}

// Play implements [audio.Device].
func (t *Tape) Play(stream io.Reader) { t.stream = stream }

// Err implements [audio.Device].
func (t *Tape) Err() error { return t.Failure }

// Lag implements [audio.Device], with that of a Linux desktop. The tape itself has none.
func (*Tape) Lag() time.Duration { return audio.BuffersOn("linux").Player }

// SetSuspended implements [audio.Device].
func (t *Tape) SetSuspended(suspended bool) { t.Suspended = suspended }

// StartTaped opens a shell whose sound goes to a tape.
func StartTaped(config app.Config) (*Driver, *Tape, error) {
	tape := &Tape{}
	config.Speaker = tape
	d, err := Start(config)
	d.tape = tape
	return d, tape, err
}

// Tick moves the shell on, and the tape with it.
func (d *Driver) Tick(elapsed time.Duration) {
	d.Shell.Tick(elapsed)
	if t := d.tape; t != nil && t.Failure == nil && !t.Suspended {
		t.played += elapsed
		frames := make([][2]float32, sound.Rate.N(t.played)-len(t.Frames))
		bytes := make([]byte, audio.FrameBytes*len(frames))
		start := time.Now()
		_, t.Failure = io.ReadFull(t.stream, bytes)
		t.Mixing += time.Since(start)
		if t.Failure == nil {
			_, t.Failure = binary.Decode(bytes, binary.LittleEndian, frames)
		}
		t.Frames = append(t.Frames, frames...)
	}
}
