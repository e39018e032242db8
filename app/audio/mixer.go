// Package audio mixes voice, effects and music into one stream for a sound device.
package audio

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"time"

	"github.com/faiface/beep"

	"firstlight/screens/sound"
)

const (
	// chunkFrames is how many frames are mixed at once: about 12 ms.
	chunkFrames = 512
	// FrameBytes is the size of one frame of the stream.
	FrameBytes = 8
	// With nothing pulling the mix, effects would otherwise pile up without end.
	mostEffects = 192
	// Past this many, tracks that a silent device never played out are dropped.
	mostTracks = 8

	// duckedLevel is the level of everything else under a voice.
	duckedLevel = 0.24

	// The seconds that each fader takes to move.
	quickFade   = 0.015
	masterFade  = 4 * quickFade
	duckFade    = 0.03
	recoverFade = 0.5
	musicFade   = 1.2
)

// Device is where sound goes. No method waits for it.
type Device interface {
	// Play starts on a stream of stereo, 32-bit float, little-endian frames at [sound.Rate].
	Play(stream io.Reader)
	// Err reports a device that is absent or has failed.
	Err() error
	// Lag is about how long a frame takes from being mixed to being heard.
	Lag() time.Duration
	// SetSuspended stops the device itself, or starts it again.
	SetSuspended(suspended bool)
}

// Levels are the player's volumes, from 0 to 1.
type Levels struct {
	Master, Music, Effects, Voice float64
	Mono                          bool
}

// Mixer is three channels under a limiter. The game calls it on the UI goroutine, and the
// device reads it on another.
type Mixer struct {
	mutex  sync.Mutex
	levels Levels

	voice, effects, music  channel
	dryEffects             channel
	voiceTrack, musicTrack *track
	duck, master           fader
	hall                   hall
	limiter                limiter

	mixed, scratch [chunkFrames][2]float64
	encoded        [chunkFrames * FrameBytes]byte
	unread         []byte
}

type channel struct {
	beep.Mixer
	fader fader
}

// SetLevels changes the volumes, which glide.
func (m *Mixer) SetLevels(levels Levels) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.levels = levels
}

// Play starts an effect.
func (m *Mixer) Play(effect sound.Effect) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	target := &m.effects
	if effect.Dry {
		target = &m.dryEffects
	}
	room := mostEffects - target.Len()
	for _, layer := range effect.Layers[:min(len(effect.Layers), room)] {
		target.Add(layer.Streamer())
	}
}

// Speak starts a clip, in place of any other. nil only stops the other.
func (m *Mixer) Speak(clip Clip) {
	var speech beep.Streamer
	if clip != nil {
		speech = clip.Streamer()
	}
	m.replaceTrack(&m.voice, &m.voiceTrack, speech, quickFade)
}

// HoldVoice stops the clip where it is, or lets it go on.
func (m *Mixer) HoldVoice(held bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.voiceTrack != nil {
		m.voiceTrack.held = held
	}
}

// SetMusic fades from the present music to another.
func (m *Mixer) SetMusic(music beep.Streamer) {
	m.replaceTrack(&m.music, &m.musicTrack, music, musicFade)
}

func (m *Mixer) replaceTrack(target *channel, present **track, next beep.Streamer, fadeSeconds float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if *present != nil {
		(*present).ending = true
	}
	*present = nil
	if target.Len() > mostTracks {
		target.Clear()
	}
	if next != nil {
		*present = &track{source: next, fadeSeconds: fadeSeconds}
		target.Add(*present)
	}
}

// Read implements [io.Reader]. The stream never ends.
func (m *Mixer) Read(out []byte) (n int, err error) {
	for n < len(out) {
		if len(m.unread) == 0 {
			m.mix()
			for i, frame := range m.mixed {
				binary.LittleEndian.PutUint32(m.encoded[i*FrameBytes:], math.Float32bits(float32(frame[0])))
				binary.LittleEndian.PutUint32(m.encoded[i*FrameBytes+4:], math.Float32bits(float32(frame[1])))
			}
			m.unread = m.encoded[:]
		}
		copied := copy(out[n:], m.unread)
		n += copied
		m.unread = m.unread[copied:]
	}
	return n, nil
}

func (m *Mixer) mix() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	mixed := m.mixed[:]
	clear(mixed)

	m.addChannel(&m.effects, m.levels.Effects)
	m.addChannel(&m.music, m.levels.Music)
	m.hall.addEchoes(mixed)
	m.addChannel(&m.dryEffects, m.levels.Effects)
	speaking := m.voiceTrack != nil && m.voiceTrack.sounding() && m.levels.Voice > 0
	if speaking {
		m.duck.apply(mixed, duckedLevel, duckFade)
	} else {
		m.duck.apply(mixed, 1, recoverFade)
	}
	m.addChannel(&m.voice, m.levels.Voice)

	m.master.apply(mixed, m.levels.Master, masterFade)
	if m.levels.Mono {
		for i, frame := range mixed {
			middle := (frame[0] + frame[1]) / 2
			mixed[i] = [2]float64{middle, middle}
		}
	}
	m.limiter.apply(mixed)
}

func (m *Mixer) addChannel(c *channel, level float64) {
	if c.Len() == 0 {
		c.fader.gain = level
		return
	}
	c.Stream(m.scratch[:])
	c.fader.apply(m.scratch[:], level, quickFade)
	for i := range m.scratch {
		m.mixed[i][0] += m.scratch[i][0]
		m.mixed[i][1] += m.scratch[i][1]
	}
}
