package app

import (
	"firstlight/app/input"
	"firstlight/app/play"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
)

// showEvent makes something that has happened in the open game seen and heard.
func (s *Shell) showEvent(event game.Event) {
	g := s.open
	s.stir()
	switch e := event.(type) {
	case game.Dealt:
		s.observe(e)
		s.showRound()
		s.dealt = true
	case trace.PhaseEntered:
		s.observe(e)
		// A pause paints no frames, and may have something to hide.
		s.display.viewport.Repaint()
		if e.Phase != game.Title.Name {
			g.notice, g.ring = "", ""
		}
	case trace.BeatChanged:
		s.observe(e)
		g.rehearsed = g.rehearsed || e.Name != "" && e.Name == s.config.Rehearse
	case play.LineChanged:
		s.speakLine(e.Key)
	case play.Counted:
		s.commands.Push(screens.RingMoved)
	case play.Faded:
		s.display.fade.start(e.Fade)
	case play.Unfaded:
		s.display.fade.lift()
	case play.Cut:
		s.display.fade.coverCut()
	case stage.Sound, stage.Decision:
		g.view.React(e)
	default:
		s.observe(e)
		g.view.React(e)
		if s.narrator.Listened() {
			s.commands.Push(screens.Tell{Text: g.view.Narrate(e)})
		}
	}
}

// showRound makes the screens for a round that has just been dealt.
func (s *Shell) showRound() {
	g := s.open
	s.refreshContext()
	g.show(g.game.Show(g.Round(), &s.context, &s.commands))
	s.makeHUD()
}

func (s *Shell) makeHUD() {
	g := s.open
	g.hud = g.view.NewHUD(s.display.playStyle).WithDefaults()
	if ring := g.hud.Ring; ring != nil {
		ring.Stops = append(ring.Stops, screens.RingStop{Action: input.Pause, Control: s.display.controls.Pip})
	}
	s.display.showHUD(g.hud)
}

// speakLine starts a line's clip, and stops the last. A line that will not be heard is read out instead.
func (s *Shell) speakLine(key string) {
	voiced, playing := s.sound.Speak(key)
	if key == "" {
		return
	}
	s.observe(trace.Said{Key: key, Voiced: voiced})
	if options := &s.context.Options; !playing || options.Voice == 0 || options.Master == 0 {
		line := s.open.game.Script[key]
		s.narrator.Tell(screens.Sentences(line.Speaker, line.Text))
	}
}
