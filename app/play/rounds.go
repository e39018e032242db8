package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"firstlight/app/profile"
	"firstlight/game"
)

// Fresh seeds are short enough to read from a trace and type.
const freshSeeds = 1_000_000_000

func (s *Session) seedFor(choice game.Choice) game.Seed {
	if choice.Tonight {
		return s.setup.Today()
	}
	return seedOrFresh(s.setup.Seed)
}

func seedOrFresh(fixed *game.Seed) game.Seed {
	if fixed != nil {
		return *fixed
	}
	return game.Seed(rand.IntN(freshSeeds))
}

func (s *Session) deal(choice game.Choice) game.Round {
	round, seed := s.setup.Ahead.take(choice)
	if round == nil {
		seed = s.seedFor(choice)
		round = s.rules.Deal(choice.Variant, seed)
	}
	s.Ledger.Open(seed, choice, s.rules.Edited)
	s.setup.Profile.Refresh(s.rules.ID)
	s.introduced = false
	s.stale = false
	s.wasPaused = false
	return round
}

// dealNext replaces a round that has been left, or is being started again.
func (s *Session) dealNext() (game.Round, game.Seed) {
	if s.series.Flow().Again {
		s.Ledger.Abandon(s.Round())
	}
	choice := s.Ledger.Choice
	if s.introduced {
		choice.Variant = game.Standard
	}
	round := s.deal(choice)
	return round, s.Ledger.Seed
}

func (s *Session) seat(round game.Round) {
	s.series = game.NewSeries(round, s.dealNext)
	s.report(game.Dealt{Seed: s.Ledger.Seed})
	s.report(game.PhaseChanged{Phase: s.Phase()})
}

// Rehearse replaces the round with one that is posed on the brink of a beat.
func (s *Session) Rehearse(pose func(game.Seed) (game.Round, game.Input)) {
	round, input := pose(s.Ledger.Seed)
	s.Events.Clear()
	s.seat(round)
	s.input = input
}

// Begin starts from the title. If any round of that way of playing is waiting and is not one
// of those that the player has given up, it begins nothing, and returns all that are waiting.
func (s *Session) Begin(choice game.Choice, givenUp []profile.Revision) (inTheWay []profile.Suspended) {
	waiting := s.waiting(func(w profile.Suspended) bool { return w.Choice == choice })
	if slices.ContainsFunc(waiting, func(w profile.Suspended) bool { return !slices.Contains(givenUp, w.Revision) }) {
		return waiting
	}
	// The round behind the title will do, if it is the one wanted.
	if choice != s.Ledger.Choice || choice.Tonight || s.stale {
		s.seat(s.deal(choice))
	}
	s.Ledger.Replace(waiting)
	s.Ask(game.Start)
	return nil
}

// Continue takes up a waiting round or, if another running copy has taken it further, what that
// has left in the same way of playing. It reports false if there is nothing.
func (s *Session) Continue(id uint32, choice game.Choice) bool {
	waiting := s.waiting(func(w profile.Suspended) bool { return w.Choice == choice })
	if len(waiting) == 0 {
		return false
	}
	at := slices.IndexFunc(waiting, func(w profile.Suspended) bool { return w.ID == id })
	round := s.Ledger.Continue(waiting[max(at, 0)])
	round.Answer(game.Resume)
	s.seat(round)
	s.wasPaused = true
	// A second press of Continue must not act in the game.
	s.sinceBeat = 0
	return true
}

// waiting reads the disk, since another running copy may have saved a round.
func (s *Session) waiting(wanted func(profile.Suspended) bool) []profile.Suspended {
	s.setup.Profile.Refresh(s.rules.ID)
	return slices.DeleteFunc(s.setup.Profile.Waiting(s.rules.ID), func(w profile.Suspended) bool { return !wanted(w) })
}

// account notes a frame of play, and saves every few seconds.
func (s *Session) account(elapsed time.Duration) {
	const step = time.Second / game.StepsPerSecond
	s.uncounted += elapsed
	s.Ledger.Played += game.Steps(s.uncounted / step)
	s.uncounted %= step
	s.unsaved += elapsed
	if s.unsaved >= autosaveEvery {
		s.Save()
	}
}

// keepScore saves at each change of phase, and scores the round at its end.
func (s *Session) keepScore() {
	flow := s.series.Flow()
	if flow.Phase.Mode == game.Playing && !s.Ledger.Begun {
		s.Ledger.Begin()
	}
	if flow.Phase.Mode != game.Over {
		s.Save()
		return
	}
	s.Ledger.End(s.Round(), s.view.Note())
	s.introduced = flow.Won() && s.Ledger.Choice.Variant == s.rules.Introduction
}

// Save suspends the round, if it is under way.
func (s *Session) Save() {
	s.unsaved = 0
	mode := s.Phase().Mode
	// A staged phase is saved only as it begins, so that Continue plays its beat whole.
	if mode == game.AtTitle || mode == game.Over || mode == game.Staging && s.inPhase > 0 {
		return
	}
	s.Ledger.Save(s.Round(), s.view.Note())
}
