package app

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// The camera takes this long to come back from a beat, or over to a new round.
	returnSeconds = 0.7
	unveilSeconds = 0.45
)

// director is the part of a session that stages it: beats, the camera and spoken lines.
type director struct {
	runner *stage.Runner
	// cardCalled is set once the running beat has called for its card.
	cardCalled bool

	rig    stage.Rig
	window scene.Window
	screen fyne.Size
	veil   float32
	scene  scene.Scene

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
			s.rig.Move(act)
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
	s.rig.Move(stage.Move{To: s.view.Station(), Seconds: returnSeconds})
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
	s.veil = 1
	s.rig.Move(stage.Move{To: s.view.Station(), Seconds: returnSeconds})
}

func (s *session) advanceCamera(seconds float64) {
	if !s.runner.Running() {
		s.rig.Follow(s.view.Station())
	}
	s.rig.Advance(seconds)
	s.compose(scene.Approach(5, float32(seconds)))
	s.veil = max(s.veil-float32(seconds)/unveilSeconds, 0)
	s.shell.viewport.SetVeil(s.veil * s.veil)
}

// compose eases the camera's window towards the part of the screen that the card or the HUD leaves free.
// A change in the screen's size reframes at once.
func (s *session) compose(ease float32) {
	free := scene.WholeFrame
	switch card := s.shell.deck.card; {
	case s.mode() == game.Playing, s.mode() == game.OnPause:
		free = s.hud.Free()
	case card != nil:
		free = card.Free()
	}
	if screen := s.shell.layers.Root.Size(); screen != s.screen {
		s.screen, s.window = screen, free
	}
	s.window = s.window.Towards(free, ease)
}

func (s *session) draw(list *paint.List) {
	s.compose(0)
	station := s.rig.Station()
	eye := station.Eye(s.window.Aspect(list.Size()))
	s.scene.Begin(list, scene.Camera{Eye: eye, Target: station.Subject, FOV: station.FOV, Window: s.window})
	s.view.Draw(&s.scene)
}
