package app

import (
	"time"

	"firstlight/app/audio"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The camera takes this long to come back from a beat.
const returnSeconds = 0.7

// director is the part of a session that stages it: beats, the camera and spoken lines.
type director struct {
	runner *stage.Runner
	// cardCalled is set once the running beat has called for its card.
	cardCalled bool
	// sinceBeat is the time since a beat gave the camera back.
	sinceBeat time.Duration
	// rehearsed is set once the beat that --rehearse names has begun.
	rehearsed bool

	rig   stage.Rig
	scene scene.Scene

	speech     stage.Speech
	recordings audio.Recordings
}

func (s *session) openStage() {
	s.runner, s.sinceBeat = stage.NewRunner(s), time.Hour
	s.speech = stage.Speech{Script: s.about.Script, OnChange: s.speak}
	s.recordings = audio.FindRecordings(s.shell.config.Voices, s.id, s.about.Script)
	if s.shell.ears.audible() {
		go s.recordings.Preload()
	}
	s.shell.observe(ScriptRead{Lines: len(s.about.Script), Voiced: len(s.recordings)})
}

// staged reports whether a beat has the screen to itself.
func (s *session) staged() bool { return s.runner.Running() && !s.cardCalled }

// stagePhase plays the beat that a phase calls for. It follows from the phase alone,
// so no phase can be left waiting on a beat that is not playing.
func (s *session) stagePhase(phase game.Phase) {
	if phase.Mode != game.Staging && phase.Mode != game.Over {
		s.runner.Cut()
		return
	}
	name := phase.Name
	if cause := s.table.Flow().Cause; cause != "" {
		name += "_" + string(cause)
	}
	s.runner.Clear()
	// A beat that was cut for this one may have asked to be released.
	s.input.Clear()
	if beat, found := s.view.Beat(name); found {
		s.runner.Displace(beat)
	} else {
		s.input.Ask(game.Staged)
	}
}

// NextBeat implements [stage.Audience]. A queued beat waits until the player can spare the camera.
func (s *session) NextBeat(name string) (stage.Beat, bool) {
	if s.mode() != game.Playing || !s.view.AtRest() {
		return stage.Beat{}, false
	}
	beat, _ := s.view.Beat(name)
	return beat, true
}

// BeatBegan implements [stage.Audience].
func (s *session) BeatBegan(name string) {
	s.cardCalled = false
	s.rehearsed = s.rehearsed || name != "" && name == s.shell.config.Rehearse
	s.shell.observe(BeatChanged{name})
}

// BeatCut implements [stage.Audience].
func (s *session) BeatCut() { s.speech.Stop() }

// Perform implements [stage.Audience].
func (s *session) Perform(act stage.Act, early bool) {
	switch act := act.(type) {
	case stage.Move:
		s.moveCamera(act)
	case stage.Fade:
		s.shell.framing.fade(act)
	case stage.Say:
		if early {
			s.speech.Queue(act.Key)
		} else {
			s.speech.Say(act.Key)
		}
	case stage.Sound:
		s.view.React(act)
	case stage.Decision:
		s.decide(act)
	}
}

func (s *session) decide(decision stage.Decision) {
	switch decision {
	case stage.Release:
		if s.mode() == game.Staging {
			s.input.Ask(game.Staged)
		}
	case stage.ShowCard:
		s.cardCalled = true
	default:
		s.view.React(decision)
	}
}

// BeatEnded implements [stage.Audience].
func (s *session) BeatEnded() {
	s.sinceBeat = 0
	s.shell.framing.fade(stage.Fade{Seconds: unveilSeconds})
	s.moveCamera(stage.Move{To: s.view.Station(), Seconds: returnSeconds})
	s.shell.observe(BeatChanged{})
}

// speak starts a line's recording if it has one, and stops the last.
func (s *session) speak(key string) {
	var clip audio.Clip
	decode, voiced := s.recordings[key]
	if voiced && s.shell.ears.audible() {
		clip = decode()
	}
	s.shell.ears.mixer.Speak(clip)
	if key != "" {
		s.shell.observe(Said{key, voiced})
	}
	// A line that will not be heard is read out instead.
	if clip == nil || s.shell.options.Voice*s.shell.options.Master == 0 {
		s.shell.narrator.tell(screens.Sentences(s.about.Script[key].Speaker, s.about.Script[key].Text))
	}
}

// changeScene cuts to a new round behind a fade, since it may be a whole stair or cliff away.
func (s *session) changeScene(first bool) {
	s.speech.Clear()
	if !first {
		s.shell.framing.dip()
	}
	s.rig.Move(stage.Move{To: s.view.Station()})
}

// moveCamera flies to a station or, with reduced motion, cuts to it behind a fade.
func (s *session) moveCamera(move stage.Move) {
	if s.shell.options.ReducedMotion {
		if move.Seconds = 0; move.To != s.rig.Bound() {
			s.shell.framing.dip()
		}
	}
	s.rig.Move(move)
}

func (s *session) advanceCamera(seconds float64) {
	if !s.runner.Running() {
		s.rig.Follow(s.view.Station())
	}
	s.rig.Advance(seconds)
}

func (s *session) draw(list *paint.List, window scene.Window) {
	if s.view == nil {
		return
	}
	s.scene.HighContrast = s.shell.options.HighContrast
	screens.Shoot(&s.scene, list, &s.rig, window)
	s.view.Draw(&s.scene)
}
