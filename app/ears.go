package app

import (
	"log/slog"
	"time"

	"firstlight/app/audio"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// A sound's caption stands this long.
const captionTime = 1600 * time.Millisecond

// ears is the shell's sound. The game never waits on it, and is the same without it.
type ears struct {
	shell *Shell
	mixer audio.Mixer
	foley sound.Foley
	bed   *sound.Bed
	// failure reports on the device, and is nil once there is none to play to.
	failure func() error

	caption     string
	captionLeft time.Duration
}

func (e *ears) open(shell *Shell) {
	e.shell, e.foley = shell, sound.Foley{Rand: game.Seed(0).Stream("cards")}
	if speaker := shell.config.Speaker; speaker != nil {
		e.failure = speaker(&e.mixer)
	}
}

func (e *ears) audible() bool { return e.failure != nil }

func (e *ears) play(effect sound.Effect) {
	if e.audible() {
		e.mixer.Play(effect)
	}
	if effect.Caption != "" {
		e.caption, e.captionLeft = effect.Caption, captionTime
	}
}

func (e *ears) setMusic(music sound.Music, seed game.Seed) {
	e.bed = sound.NewBed(music, seed.Stream("music"))
	e.mixer.SetMusic(e.bed)
}

func (e *ears) update(elapsed time.Duration) {
	shell := e.shell
	if e.audible() {
		if err := e.failure(); err != nil {
			slog.Warn("playing without sound", "cause", err)
			e.failure = nil
			shell.observe(SoundLost{})
			shell.deck.redraw()
		}
	}
	if e.captionLeft -= elapsed; e.captionLeft <= 0 || !shell.options.Captions {
		e.caption = ""
	}

	dawn, paused := screens.DaybreakDawn, false
	if session := shell.session; session != nil && session.view != nil {
		dawn, paused = float64(session.view.Dawn()), session.mode() == game.OnPause || session.padLost
	}
	if e.bed != nil {
		e.bed.SetDawn(dawn)
	}
	e.mixer.HoldVoice(paused || shell.away)

	// Squaring makes equal steps of a slider sound about equal.
	level := func(percent int) float64 { return float64(percent*percent) / 1e4 }
	o := &shell.options
	levels := audio.Levels{Master: level(o.Master), Music: level(o.Music), Effects: level(o.Effects), Voice: level(o.Voice), Mono: o.Mono}
	if shell.away {
		levels.Master = 0
	}
	e.mixer.SetLevels(levels)
}
