package browser

import (
	"errors"
	"io"
	"syscall/js"
	"time"

	"firstlight/app/audio"
	"firstlight/screens/sound"
)

const (
	chunkFrames = 1024
	sampleBytes = audio.FrameBytes / 2
	feedEvery   = 10 * time.Millisecond
	// Sound is mixed this far ahead, to outlast a slow frame. Each gap adds a step, up to the most.
	firstLead, leadStep, mostLead = 120 * time.Millisecond, 40 * time.Millisecond, 280 * time.Millisecond
)

// Speaker implements [audio.Device]. It lays chunks end to end on Web Audio's own clock, where they
// play whatever the page's thread is doing. oto asks that thread for more with only 10 ms left.
type Speaker struct {
	context   js.Value
	failure   error
	suspended bool
	lead      time.Duration
	// next is the frame, on the context's clock, at which the next chunk starts. It is 0 before the first.
	next int

	mixed, apart [chunkFrames * audio.FrameBytes]byte
	bytes        js.Value
	channels     [2]js.Value
}

// Play implements [audio.Device].
func (s *Speaker) Play(stream io.Reader) {
	s.lead = firstLead
	if !window.Get("AudioContext").Truthy() {
		s.failure = errors.New("the browser has no Web Audio")
		return
	}
	s.bytes = window.Get("Uint8Array").New(len(s.apart))
	for i := range s.channels {
		s.channels[i] = window.Get("Float32Array").New(s.bytes.Get("buffer"), i*chunkFrames*sampleBytes, chunkFrames)
	}
	for _, gesture := range []string{"keydown", "pointerdown", "pointerup", "touchend", "click"} {
		listen(gesture, func(js.Value) { s.start() })
	}
	go s.feed(stream)
}

// start is allowed only once the player has done something.
func (s *Speaker) start() {
	if activation := navigator.Get("userActivation"); activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	if !s.context.Truthy() {
		s.context = window.Get("AudioContext").New(map[string]any{"sampleRate": int(sound.Rate)})
	}
	s.suspended = false
	if !s.running() {
		s.context.Call("resume")
	}
}

func (s *Speaker) running() bool {
	return s.context.Truthy() && s.context.Get("state").String() == "running"
}

func (s *Speaker) feed(stream io.Reader) {
	unheardTo := time.Now()
	for ; ; time.Sleep(feedEvery) {
		if s.suspended || s.running() {
			unheardTo = time.Now()
		}
		// What cannot be heard yet is let pass, or it would all sound at the first press.
		for ; time.Since(unheardTo) > sound.Rate.D(chunkFrames); unheardTo = unheardTo.Add(sound.Rate.D(chunkFrames)) {
			_, s.failure = io.ReadFull(stream, s.mixed[:])
		}
		if !s.suspended && s.running() {
			s.topUp(stream)
		}
	}
}

func (s *Speaker) topUp(stream io.Reader) {
	now := int(s.context.Get("currentTime").Float() * float64(sound.Rate))
	if s.next <= now {
		if s.next > 0 {
			s.lead = min(s.lead+leadStep, mostLead)
		}
		s.next = now + 2*chunkFrames
	}
	for ; s.next < now+sound.Rate.N(s.lead) && s.failure == nil; s.next += chunkFrames {
		_, s.failure = io.ReadFull(stream, s.mixed[:])
		s.schedule()
	}
}

func (s *Speaker) schedule() {
	for sample := range 2 * chunkFrames {
		frame, channel := sample/2, sample%2
		copy(s.apart[(channel*chunkFrames+frame)*sampleBytes:][:sampleBytes], s.mixed[sample*sampleBytes:])
	}
	js.CopyBytesToJS(s.bytes, s.apart[:])
	buffer := s.context.Call("createBuffer", len(s.channels), chunkFrames, int(sound.Rate))
	for i, samples := range s.channels {
		buffer.Call("copyToChannel", samples, i)
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", s.context.Get("destination"))
	source.Call("start", float64(s.next)/float64(sound.Rate))
}

// Err implements [audio.Device].
func (s *Speaker) Err() error { return s.failure }

// Lag implements [audio.Device].
func (s *Speaker) Lag() time.Duration { return s.lead }

// SetSuspended implements [audio.Device].
func (s *Speaker) SetSuspended(suspended bool) {
	s.suspended = suspended
	switch {
	case !s.context.Truthy():
	case suspended:
		s.context.Call("suspend")
	default:
		s.context.Call("resume")
	}
}
