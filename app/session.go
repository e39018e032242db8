package app

import (
	"time"

	"firstlight/app/play"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
)

const (
	stepSeconds = 1.0 / game.StepsPerSecond
	// A quick game resumes after a count of three, each this long.
	countStep = game.StepsPerSecond / 2
	// A modelled player leaves an end card up this long.
	autoplayRest = 2 * game.StepsPerSecond
)

// session is the running game: its rules, its view and its stage.
type session struct {
	shell *Shell
	id    string
	game  screens.Game
	about screens.About
	// notice stands on the title card until play begins.
	notice string

	// table is nil until the first tick, so that all of a game's code runs under the tick's guard.
	table  *game.Table
	clock  game.Clock
	input  game.Input
	player game.Player
	rounds game.Seed
	// padLost holds a beat from the loss of the pad in use until the player is back.
	padLost bool
	paused  bool
	// counting is what is left of the count before play resumes.
	counting game.Steps
	// inPhase is the time since the phase last changed, and idle the part of it with no beat running.
	inPhase, idle game.Steps

	view screens.View
	hud  screens.HUD
	director
	dealer
	ledger play.Ledger
}

func newSession(shell *Shell, shelved screens.Shelved, notice string) *session {
	s := &session{shell: shell, id: shelved.ID, game: shelved.Game, about: shelved.Game.About(), notice: notice}
	s.ledger = play.Ledger{GameID: s.id, Format: s.about.Save, Feats: s.about.Feats, Profile: shell.profile, Counts: shell.config.counts()}
	s.openStage()
	return s
}

// close clears the game from the layers.
func (s *session) close() {
	if s.runner.Running() {
		s.shell.observe(BeatChanged{})
	}
	s.shell.layers.HUD.Set(nil)
	s.shell.layers.Alert.Set(nil)
	s.speech.Clear()
}

func (s *session) mode() game.Mode {
	if s.table == nil {
		return game.AtTitle
	}
	return s.table.Flow().Phase.Mode
}

// playing reports whether the player has the game's own controls.
func (s *session) playing() bool { return s.mode() == game.Playing && !s.runner.Running() }

// interrupt pauses a round that a person is playing.
func (s *session) interrupt() {
	if s.shell.config.Autoplay == "" {
		s.input.Ask(game.Pause)
	}
}

// advance applies what was pressed and runs the steps that are due. It returns how many
// seconds the picture has moved on.
func (s *session) advance(elapsed time.Duration) float32 {
	if s.table == nil {
		s.sitDown()
	}
	if elapsed > game.Stall && !s.shell.config.Strict {
		s.interrupt()
	}
	// Away from the window, only the step that pauses is taken.
	if (s.shell.away || s.padLost) && !s.playing() {
		return 0
	}
	s.sinceBeat += elapsed
	if s.playing() {
		s.account(min(elapsed, game.Stall))
		elapsed = elapsed * time.Duration(s.shell.options.Speed) / 100
	}
	steps := s.clock.Advance(elapsed)
	for range steps {
		s.step()
	}
	if s.rehearsed && !s.runner.Running() && !s.speech.Busy() {
		s.shell.app.Quit()
	}
	if s.mode() == game.OnPause {
		return 0
	}
	seconds := float32(steps.Seconds())
	if s.counting == 0 {
		s.view.Advance(seconds)
	}
	s.advanceCamera(steps.Seconds())
	s.hud.Alerts().Advance(seconds)
	return seconds
}

func (s *session) step() {
	s.inPhase++
	staged := s.runner.Running()
	s.runner.Advance(stepSeconds)
	if s.mode() != game.OnPause {
		s.speech.Advance(stepSeconds)
	}
	if staged = staged || s.runner.Running(); !staged {
		s.idle++
	}
	// A beat or a card may hold the round. A card still lets its own presses through.
	asked := len(s.input.Presses)+len(s.input.Requests) > 0
	if s.mode() == game.Playing && (staged || s.shell.deck.page.Holds && !asked) {
		// A press that came as a beat began would be stale by its end.
		s.input.Presses, s.input.Releases = s.input.Presses[:0], s.input.Releases[:0]
		return
	}
	if s.counting > 0 && len(s.input.Requests) == 0 {
		s.count()
		return
	}
	s.autoplay()
	options := &s.shell.options
	s.input.StillNight, s.input.OneSwitch, s.input.PressTwice = options.StillNight && s.shell.config.Rehearse == "", options.OneSwitch, options.PressTwice
	if s.mode() == game.Playing && options.Eases(s.table.Round().Pressure()) {
		s.ledger.Assisted = true
	}
	events := s.table.Step(s.input)
	s.input.Clear()
	for _, event := range events {
		s.react(event)
	}
}

// countIn holds a quick game for a moment, as it is taken up again.
func (s *session) countIn() {
	if s.about.CountsIn && s.mode() == game.Playing {
		s.counting = 3 * countStep
	}
}

func (s *session) count() {
	if s.counting%countStep == 0 {
		s.shell.ears.play(s.shell.ears.foley.Tick())
	}
	s.counting--
	s.input.Clear()
	// Whatever was held before the pause is let go, and whatever is held now counts as just pressed.
	for _, control := range s.about.Controls {
		if s.input.Cancels = append(s.input.Cancels, control.Action); s.shell.controls.router.Holding(control.Action) {
			s.input.Press(control.Action)
		}
	}
}

func (s *session) autoplay() {
	if s.player == nil {
		return
	}
	s.player.Play(&s.input)
	if mode := s.mode(); s.shell.config.Autoplay != "" && (mode == game.AtTitle || mode == game.Over && s.idle > autoplayRest) {
		s.input.Ask(game.Restart)
	}
}

func (s *session) react(event game.Event) {
	switch e := event.(type) {
	case game.Dealt:
		s.shell.observe(e)
		s.show(e.Seed)
	case game.PhaseChanged:
		s.shell.observe(PhaseEntered{s.id, e.Phase.Name})
		// Two requests in one step can pass through a phase, or even a round, that is already gone.
		if e.Phase != s.table.Flow().Phase {
			return
		}
		if s.inPhase, s.idle, s.counting = 0, 0, 0; s.paused {
			s.countIn()
		}
		s.paused = e.Phase == game.Paused
		// A pause paints no frames, and may have something to hide.
		s.shell.viewport.Repaint()
		if e.Phase != game.Title {
			s.notice = ""
		}
		s.notePhase(e.Phase)
		s.stagePhase(e.Phase)
	default:
		s.shell.observe(e)
		s.view.React(e)
		if _, lasting := e.(game.Lasting); lasting {
			s.save()
		}
	}
}

// show puts a newly dealt round on screen.
func (s *session) show(seed game.Seed) {
	s.runner.Clear()
	s.paused = false
	round, first := s.table.Round(), s.view == nil
	s.view = s.game.Show(round, host{s.shell})
	s.makeHUD()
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

func (s *session) makeHUD() {
	if s.view != nil {
		s.hud = s.view.NewHUD(s.shell.playStyle)
		s.shell.layers.HUD.Set(s.hud)
		s.shell.layers.Alert.Set(s.hud.Alerts())
	}
}

// present brings the game's layers up to date, and returns the line to show.
func (s *session) present() stage.Line {
	playing := s.playing()
	s.shell.layers.Alert.SetShown(playing)
	// A board is part of the scene, and so stays behind the pause card.
	_, board := s.hud.(screens.Board)
	shown := playing || board && s.mode() == game.OnPause
	if s.shell.layers.HUD.SetShown(shown); shown {
		s.hud.Update()
	}
	if s.mode() == game.OnPause {
		return stage.Line{}
	}
	return s.speech.Line()
}
