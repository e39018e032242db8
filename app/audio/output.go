package audio

import (
	"io/fs"
	"log/slog"
	"time"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
)

// A sound's caption stands this long.
const captionTime = 1600 * time.Millisecond

// Output is all of the program's sound. The game never waits on it, and is the same without it.
type Output struct {
	mixer Mixer
	music *sound.MusicStream
	lines Recordings
	// device is nil once there is none to play to.
	device Device

	caption     string
	captionLeft time.Duration
}

// Mood is what the sound follows from frame to frame.
type Mood struct {
	Options prefs.Options
	// Dawn is the time of night, for the music.
	Dawn float64
	// Paused holds the voice. Away silences everything.
	Paused, Away bool
}

// NewOutput starts playing to a device, which may be nil.
func NewOutput(device Device) *Output {
	o := &Output{device: device}
	if device != nil {
		device.Play(&o.mixer)
	}
	return o
}

// Audible reports whether there is a device that works.
func (o *Output) Audible() bool { return o.device != nil }

// Lag is the device's, or 0 with none.
func (o *Output) Lag() time.Duration {
	if !o.Audible() {
		return 0
	}
	return o.device.Lag()
}

// SetSuspended stops all sound at once, with no need of an Update, or lets it go on.
func (o *Output) SetSuspended(suspended bool) {
	if o.Audible() {
		o.device.SetSuspended(suspended)
	}
}

// Play starts an effect, and puts up its caption.
func (o *Output) Play(effect sound.Effect) {
	if o.Audible() {
		o.mixer.Play(effect)
	}
	if effect.Caption != "" {
		o.caption = effect.Caption
		o.captionLeft = captionTime
	}
}

// Caption names the last sound for a while, if captions are on.
func (o *Output) Caption() string { return o.caption }

// SetMusic changes the music.
func (o *Output) SetMusic(music sound.Music, seed game.Seed) {
	o.music = sound.NewMusicStream(music, seed.Stream("music"))
	o.mixer.SetMusic(o.music)
}

// SetScript finds the clips of a game's lines, and returns how many have one.
func (o *Output) SetScript(files fs.FS, gameID string, script stage.Script) (voiced int) {
	o.lines = FindRecordings(files, gameID, script)
	if o.Audible() {
		go o.lines.Preload()
	}
	return len(o.lines)
}

// Speak stops the last line and starts another's clip. It reports whether there is one, and whether that is playing.
func (o *Output) Speak(key string) (voiced, playing bool) {
	var clip Clip
	decode, voiced := o.lines[key]
	if voiced && o.Audible() {
		clip = decode()
	}
	o.mixer.Speak(clip)
	return voiced, clip != nil
}

// Update follows the mood, and reports whether the device has just failed.
func (o *Output) Update(elapsed time.Duration, mood Mood) (failed bool) {
	o.captionLeft -= elapsed
	if o.captionLeft <= 0 || !mood.Options.Captions {
		o.caption = ""
	}
	if o.music != nil {
		o.music.SetDawn(mood.Dawn)
	}
	o.mixer.HoldVoice(mood.Paused || mood.Away)
	o.mixer.SetLevels(levelsOf(mood))

	if !o.Audible() {
		return false
	}
	err := o.device.Err()
	if err != nil {
		slog.Warn("playing without sound", "cause", err)
		o.device = nil
	}
	return err != nil
}

func levelsOf(mood Mood) Levels {
	// Squaring makes equal steps of a slider sound about equal.
	level := func(percent int) float64 { return float64(percent*percent) / 1e4 }
	o := mood.Options
	if mood.Away {
		o.Master = 0
	}
	return Levels{Master: level(o.Master), Music: level(o.Music), Effects: level(o.Effects), Voice: level(o.Voice), Mono: o.Mono}
}
