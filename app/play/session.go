// Package play runs one open game with no window: its rounds, its clock, its beats and its lines,
// and what each round earns and leaves on disk. It is told what the player does, and reports what happens as events.
package play

import (
	"slices"
	"time"

	"firstlight/app/profile"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
)

const (
	// A quick game resumes after a count of three, each this long.
	countStep = game.StepsPerSecond / 2
	// A modelled player leaves an end card up this long.
	autoplayRest = 2 * game.StepsPerSecond
	// A press this soon after a beat was meant to skip it, and does not act in the game.
	skipEcho = 300 * time.Millisecond
	// An ending cannot be skipped for this long, so that a late press does not.
	endingGuard   = game.StepsPerSecond / 2
	autosaveEvery = 3 * time.Second
)

// Rules is the part of a game's declaration that needs no screen.
type Rules struct {
	ID   string
	Deal func(game.Variant, game.Seed) game.Round
	Save game.SaveFormat
	// These are as the game declares them.
	Introduction game.Variant
	Feats        []game.Feat
	CountsIn     bool
	Actions      []game.Action
	Script       stage.Script
	// Edited is set if Deal is on rules that the player has changed.
	Edited bool
}

// View is what a session reads of the round's screens.
type View struct {
	Beat    func(name string) (stage.Beat, bool)
	AtRest  func() bool
	Station func() stage.Station
	// Note says where the round stands or, once it is lost, where it would go on from.
	Note func() string
}

// Setup is how a game is to be played.
type Setup struct {
	// Ahead, if set, may hold a round that is dealt already.
	Ahead   *Ahead
	Profile *profile.Profile
	// Counts is set for a person's real play. Nothing else is kept.
	Counts bool
	// Seed, if set, is that of every round but Tonight's.
	Seed  *game.Seed
	Today func() game.Seed
	// Autoplay, if set, has a modelled player play round after round.
	Autoplay game.Skill
	// Pilot, if set, gives each round a modelled player, and leaves the cards alone.
	Pilot func(game.Round) game.Player
}

// Counted reports one beat of the count before play resumes.
type Counted struct{}

func (Counted) EventName() string { return "count" }

// Session is one open game.
type Session struct {
	// Events are what has happened. The caller empties them after every call, and then calls Settle.
	Events game.Queue[game.Event]
	// Options are the player's, which the caller keeps up to date.
	Options prefs.Options
	Ledger  Ledger
	Director

	rules  Rules
	setup  Setup
	series *game.Series
	clock  game.Clock
	input  game.Input
	// held are the actions that are down.
	held   []game.Action
	player game.Player
	rounds game.Seed

	// introduced is set once the round has won a game's introduction, which Again then moves on from.
	introduced bool
	// stale is set if the content has changed since the round was dealt.
	stale bool
	// unsettled is what has happened since the last Settle.
	unsettled happenings
	wasPaused bool
	// moving is set if the rules took the last step.
	moving bool
	// counting is what is left of the count before play resumes.
	counting game.Steps
	// inPhase is the time since the phase last changed, and idle the part of it with no beat running.
	inPhase, idle game.Steps
	// unsaved is the play since the last save, and uncounted what is too short to be a step of time played.
	unsaved, uncounted time.Duration
}

type happenings struct{ dealt, entered, lasting bool }

// Open deals the round behind a game's title.
func Open(rules Rules, setup Setup, options prefs.Options, choice game.Choice) *Session {
	s := &Session{Options: options, rules: rules, setup: setup}
	s.Ledger = Ledger{GameID: rules.ID, Format: rules.Save, Feats: rules.Feats, Profile: setup.Profile, Counts: setup.Counts}
	s.openScript(&s.Events, &s.Options, rules.Script)
	s.seat(s.deal(choice))
	return s
}

// SetRules follows an edit of the content. The round in play keeps the rules that it was dealt.
func (s *Session) SetRules(rules Rules) {
	s.rules = rules
	s.dialogue.Script = rules.Script
	s.stale = true
}

// Round returns the round in play.
func (s *Session) Round() game.Round { return s.series.Round() }

// Phase returns its phase.
func (s *Session) Phase() game.Phase { return s.series.Flow().Phase }

// Playing reports whether the player has the game's own controls.
func (s *Session) Playing() bool { return s.Phase().Mode == game.Playing && !s.runner.Running() }

// Paused reports whether the round is.
func (s *Session) Paused() bool { return s.Phase().Mode == game.OnPause }

// Count returns the number to show before play resumes, or 0.
func (s *Session) Count() int { return int((s.counting + countStep - 1) / countStep) }

// Lead returns how far the picture is past the last step.
func (s *Session) Lead() game.Lead {
	if mode := s.Phase().Mode; !s.moving || mode != game.Playing && mode != game.Staging {
		return 0
	}
	return s.clock.Lead()
}

// Ask sends the rules a request.
func (s *Session) Ask(request game.Request) { s.input.Ask(request) }

// Press sends the rules an action from a card.
func (s *Session) Press(press game.Press) { s.input.Add(game.Pressed, press) }

// Act sends them an edge from the player's hands. It reports false for a press that was meant for a beat.
func (s *Session) Act(e game.ActionEdge) (heard bool) {
	s.held = slices.DeleteFunc(s.held, func(action game.Action) bool { return action == e.Action })
	if e.Edge == game.Pressed && e.Action != game.Switch {
		s.held = append(s.held, e.Action)
	}
	if e.Edge == game.Pressed && s.sinceBeat < skipEcho {
		return false
	}
	s.input.Edges = append(s.input.Edges, e)
	return true
}

// Interrupt pauses a round that a person is playing.
func (s *Session) Interrupt() {
	if s.setup.Autoplay == "" {
		s.Ask(game.Pause)
	}
}

// Skip cuts the running beat at the player's wish.
func (s *Session) Skip() {
	if s.Phase().Mode != game.Over || s.inPhase >= endingGuard {
		s.runner.Skip()
		s.obeyBeat()
	}
}
