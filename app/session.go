package app

import (
	"math/rand/v2"
	"time"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
)

const (
	stepSeconds = 1.0 / game.StepsPerSecond
	// A modelled player leaves an end card up this long.
	autoplayRest = 2 * game.StepsPerSecond
	// Fresh seeds are short enough to read from a trace and type.
	freshSeeds = 1_000_000_000
)

// session is the running game: its rules, its view and its stage.
type session struct {
	shell   *Shell
	entry   Entry
	game    screens.Game
	about   screens.About
	playMap *input.Map
	// notice stands on the title card until play begins.
	notice string

	table  *game.Table
	clock  game.Clock
	input  game.Input
	player game.Player
	rounds game.Seed
	// inPhase is the time since the phase last changed, and idle the part of it with no beat running.
	inPhase, idle game.Steps

	view screens.View
	hud  screens.HUD
	director
}

func newSession(shell *Shell, entry Entry, loaded screens.Game, notice string) *session {
	s := &session{shell: shell, entry: entry, game: loaded, about: loaded.About(), notice: notice}
	s.playMap = input.PlayMap(s.about.Controls)
	s.runner = stage.NewRunner(s)
	s.table = game.NewTable(loaded.Deal, s.nextSeed)
	return s
}

func (s *session) nextSeed() game.Seed {
	if fixed := s.shell.config.Seed; fixed != nil {
		return *fixed
	}
	return game.Seed(rand.IntN(freshSeeds))
}

func (s *session) mode() game.Mode { return s.table.Flow().Phase.Mode }

// advance applies what was pressed, then runs the steps that are due.
func (s *session) advance(elapsed time.Duration) {
	if config := &s.shell.config; elapsed > game.Stall && !config.Strict && config.Autoplay == "" {
		s.input.Ask(game.Pause)
	}
	steps := s.clock.Advance(elapsed)
	for range steps {
		s.step()
	}
	if s.mode() != game.OnPause && steps > 0 {
		s.view.Advance(float32(steps.Seconds()))
		s.advanceCamera(steps.Seconds())
		s.shell.viewport.Repaint()
	}
}

func (s *session) step() {
	s.inPhase++
	s.runner.Advance(stepSeconds)
	if s.mode() != game.OnPause {
		s.advanceSpeech(stepSeconds)
	}
	if !s.runner.Running() {
		s.idle++
	} else if s.mode() == game.Playing {
		return
	}
	s.autoplay()
	events := s.table.Step(s.input)
	s.input.Clear()
	for _, event := range events {
		s.react(event)
	}
}

func (s *session) autoplay() {
	if s.player != nil {
		s.player.Play(&s.input)
	}
	if mode := s.mode(); s.shell.config.Autoplay != "" && s.view != nil && (mode == game.AtTitle || mode == game.Over && s.idle > autoplayRest) {
		s.input.Ask(game.Restart)
	}
}

func (s *session) react(event game.Event) {
	switch e := event.(type) {
	case game.Dealt:
		s.shell.observe(e)
		s.show(e.Seed)
	case game.PhaseChanged:
		s.shell.observe(PhaseEntered{s.entry.ID, e.Phase.Name})
		s.inPhase, s.idle = 0, 0
		if e.Phase != game.Title {
			s.notice = ""
		}
		s.stagePhase(e.Phase)
	default:
		s.shell.observe(e)
		s.view.React(e)
	}
}

// show puts a newly dealt round on screen.
func (s *session) show(seed game.Seed) {
	s.runner.Cut()
	round, first := s.table.Round(), s.view == nil
	s.view = s.game.Show(round, host{s.shell})
	s.hud = s.view.NewHUD()
	s.shell.layers.HUD.Set(s.hud)
	s.changeScene(first)

	switch config := &s.shell.config; {
	case config.Autoplay != "":
		// With a fixed seed the night is the same each round, but the player's errors are not.
		s.player = round.Player(config.Autoplay, (seed + s.rounds).Stream("player"))
		s.rounds++
	case config.Pilot != nil:
		s.player = config.Pilot(round)
	}
}

func (s *session) present() {
	playing := s.mode() == game.Playing && !s.runner.Running()
	if s.shell.layers.HUD.SetShown(playing); playing {
		s.hud.Update()
	}
	line := s.line
	if s.mode() == game.OnPause {
		line = stage.Line{}
	}
	s.shell.subtitle.Set(line)
}
