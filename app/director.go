package app

import (
	"time"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The camera takes this long to come back from a beat, or over to a new round.
const returnSeconds = 0.7

// director is the part of a session that stages it: beats, the camera and spoken lines.
type director struct {
	runner *stage.Runner
	// cardCalled is set once the running beat has called for its card.
	cardCalled bool

	// sinceBeat is the time since a beat gave the camera back.
	sinceBeat time.Duration

	rig   stage.Rig
	scene scene.Scene

	line     stage.Line
	lineLeft float64
}

// stagePhase plays the beat that a phase calls for. It follows from the phase alone,
// so no phase can be left waiting on a beat that is not playing.
func (s *session) stagePhase(phase game.Phase) {
	s.runner.Cut()
	if phase.Mode != game.Staging && phase.Mode != game.Over {
		return
	}
	name := phase.Name
	if cause := s.table.Flow().Cause; cause != "" {
		name += "_" + string(cause)
	}
	if beat, found := s.view.Beat(name); found {
		s.runner.Play(beat)
	} else {
		s.input.Ask(game.Staged)
	}
}

// BeatBegan implements [stage.Audience].
func (s *session) BeatBegan(name string) {
	s.cardCalled, s.line = false, stage.Line{}
	s.shell.observe(BeatChanged{name})
}

// Perform implements [stage.Audience].
func (s *session) Perform(act stage.Act, skipped bool) {
	switch act := act.(type) {
	case stage.Move:
		if !skipped {
			s.moveCamera(act)
		}
	case stage.Say:
		s.say(act.Key)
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
func (s *session) BeatEnded(skipped bool) {
	if skipped {
		s.line = stage.Line{}
	}
	s.sinceBeat = 0
	s.moveCamera(stage.Move{To: s.view.Station(), Seconds: returnSeconds})
	s.shell.observe(BeatChanged{})
}

func (s *session) say(key string) {
	s.line = s.about.Script[key]
	s.lineLeft = s.line.Seconds()
	s.shell.observe(Said{Key: key})
}

func (s *session) advanceSpeech(seconds float64) {
	if s.lineLeft -= seconds; s.lineLeft <= 0 {
		s.line = stage.Line{}
	}
}

// changeScene fades a new round in while the camera travels to it.
func (s *session) changeScene(first bool) {
	s.line = stage.Line{}
	if first {
		s.rig.Move(stage.Move{To: s.view.Station()})
		return
	}
	s.shell.framing.dip()
	s.moveCamera(stage.Move{To: s.view.Station(), Seconds: returnSeconds})
}

// moveCamera flies to a station or, with reduced motion, cuts to it behind a fade.
func (s *session) moveCamera(move stage.Move) {
	if s.shell.options.ReducedMotion {
		if move.Seconds = 0; move.To != s.rig.Station() {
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
	screens.Shoot(&s.scene, list, s.rig.Station(), window)
	s.view.Draw(&s.scene)
}
