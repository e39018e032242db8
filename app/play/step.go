package play

import (
	"slices"
	"time"

	"firstlight/app/trace"
	"firstlight/game"
)

// Advance lets a frame's time pass. It returns how many times to call Step, and the seconds by which the picture moves on.
func (s *Session) Advance(elapsed time.Duration) (steps game.Steps, seconds float64) {
	s.sinceBeat += elapsed
	if s.Playing() {
		s.account(min(elapsed, game.Stall))
		elapsed = elapsed * time.Duration(s.Options.Speed) / 100
	}
	return s.clock.Advance(elapsed), min(elapsed, game.MaxCatchUp).Seconds()
}

// Step moves the beat and the rules on by one step. A card that stops the clock still lets its own presses through.
func (s *Session) Step(clockStopped bool) {
	s.inPhase++
	staged := s.stepBeat(s.Phase().Mode)
	s.obeyBeat()
	if !staged {
		s.idle++
	}
	asked := len(s.input.Requests) > 0
	s.moving = false
	switch {
	case s.Phase().Mode == game.Playing && (staged || clockStopped && !asked && !s.input.Deliberate()):
		// A press that came as a beat began would be stale by its end.
		s.input.Edges = slices.DeleteFunc(s.input.Edges, func(e game.ActionEdge) bool { return e.Edge != game.Cancelled })
	case s.counting > 0 && !asked:
		s.count()
	default:
		s.moving = true
		s.stepRules()
	}
}

func (s *Session) obeyBeat() {
	if s.takeRelease() && s.Phase().Mode == game.Staging {
		s.Ask(game.Staged)
	}
}

func (s *Session) stepRules() {
	s.autoplay()
	s.input.Aids = game.Aids{StillNight: s.Options.StillNight, OneSwitch: s.Options.OneSwitch, PressTwice: s.Options.PressTwice}
	if s.Phase().Mode == game.Playing && s.Options.Eases(s.Round().Pressure()) {
		s.Ledger.Assisted = true
	}
	events := s.series.Step(s.input)
	s.input.Clear()
	for _, event := range events {
		s.report(event)
	}
}

func (s *Session) report(event game.Event) {
	switch e := event.(type) {
	case game.Dealt:
		s.clearBeats()
		s.unsettled.dealt = true
	case game.PhaseChanged:
		s.unsettled.entered = true
		event = trace.PhaseEntered{Game: s.rules.ID, Phase: e.Phase.Name}
	case game.Lasting:
		s.unsettled.lasting = true
	}
	s.Events.Push(event)
}

// Unsettled reports whether Settle has anything to do.
func (s *Session) Unsettled() bool { return s.unsettled != happenings{} }

// Settle does what had to wait until the view had heard the events: it saves, and stages a new phase.
// That may bring more events.
func (s *Session) Settle(view *View) {
	unsettled := s.unsettled
	s.unsettled = happenings{}
	if unsettled.dealt {
		s.directView(view)
		s.seatPlayer()
	}
	switch {
	case unsettled.entered:
		s.enterPhase()
	case unsettled.lasting:
		s.Save()
	}
}

func (s *Session) enterPhase() {
	flow := s.series.Flow()
	s.inPhase = 0
	s.idle = 0
	s.counting = 0
	if s.wasPaused && s.rules.CountsIn && flow.Phase.Mode == game.Playing {
		s.counting = 3 * countStep
	}
	s.wasPaused = s.Paused()
	s.keepScore()

	if flow.Phase.Mode != game.Staging && flow.Phase.Mode != game.Over {
		s.runner.Finish()
		s.takeRelease()
		return
	}
	s.input.Clear()
	if !s.stagePhase(flow) {
		s.Ask(game.Staged)
	}
	s.obeyBeat()
}

// count keeps a quick game waiting for a moment, as it is taken up again.
func (s *Session) count() {
	if s.counting%countStep == 0 {
		s.Events.Push(Counted{})
	}
	s.counting--
	// Whatever was held before the pause is let go, and whatever is held now counts as just pressed.
	s.input.Edges = s.input.Edges[:0]
	for _, action := range s.rules.Actions {
		s.input.Cancel(action)
	}
	for _, action := range s.held {
		s.input.Press(action)
	}
}

func (s *Session) seatPlayer() {
	switch {
	case s.setup.Autoplay != "":
		// With a fixed seed the night is the same each round, but the player's errors are not.
		s.player = s.Round().Player(s.setup.Autoplay, (s.Ledger.Seed + s.rounds).Stream("player"))
		s.rounds++
	case s.setup.Pilot != nil:
		s.player = s.setup.Pilot(s.Round())
	}
}

func (s *Session) autoplay() {
	if s.player == nil {
		return
	}
	s.player.Play(&s.input)
	mode := s.Phase().Mode
	if s.setup.Autoplay != "" && (mode == game.AtTitle || mode == game.Over && s.idle > autoplayRest) {
		s.Ask(game.Restart)
	}
}
