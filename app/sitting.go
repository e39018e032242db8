package app

import (
	"math/rand/v2"
	"slices"
	"time"

	"firstlight/app/profile"
	"firstlight/game"
	"firstlight/screens"
)

const (
	autosaveEvery = 3 * time.Second
	// Fresh seeds are short enough to read from a trace and type.
	freshSeeds = 1_000_000_000
)

// dealer is the part of a session that deals its rounds and has them saved.
type dealer struct {
	// introduced is set once the round has won a game's introduction, which Again then moves on from.
	introduced bool
	// stale is set if the content has changed since the round was dealt.
	stale    bool
	unsaved  time.Duration
	unplayed time.Duration
}

// today is the seed of Tonight's round: the local date, as 20270102.
func (s *Shell) today() game.Seed {
	year, month, day := s.config.Now().Date()
	return game.Seed(year*10000 + int(month)*100 + day)
}

func (s *session) nextSeed() game.Seed {
	switch fixed := s.shell.config.Seed; {
	case s.ledger.Choice.Tonight:
		return s.shell.today()
	case fixed != nil:
		return *fixed
	}
	return game.Seed(rand.IntN(freshSeeds))
}

func (s *session) deal(seed game.Seed) game.Round {
	if s.table != nil && s.table.Flow().Again {
		s.ledger.Abandon(s.table.Round())
	}
	choice := s.ledger.Choice
	if s.introduced {
		choice.Variant = game.Standard
	}
	s.dealer = dealer{}
	s.ledger.Open(seed, choice, s.shell.library.RulesEdited(s.id))
	s.shell.profile.Refresh(s.id)
	for _, variant := range s.about.Variants {
		if variant.ID == choice.Variant {
			return variant.Deal(seed)
		}
	}
	return s.game.Deal(seed)
}

// sitDown deals the first round. For a rehearsal that is one on the brink of the beat.
func (s *session) sitDown() {
	s.ledger.Choice = s.about.Usual(s.shell.profile.Record(s.id))
	seed := s.nextSeed()
	s.shell.ears.setMusic(s.about.Music, seed)
	round, opening := s.deal(seed), game.Input{}
	if rehearsal, found := s.about.Rehearsal(s.shell.config.Rehearse); found {
		round, opening = rehearsal.Pose(seed)
	}
	s.seat(round)
	s.input.Requests, s.input.Presses = append(s.input.Requests, opening.Requests...), append(s.input.Presses, opening.Presses...)
}

func (s *session) seat(round game.Round) {
	s.table = game.NewTable(round, s.ledger.Seed, s.deal, s.nextSeed)
	for _, event := range s.table.Opening() {
		s.react(event)
	}
}

// begin starts from the title, with the round that stands behind it if that is the one wanted.
// It reports false, and begins nothing, if a round is waiting that the player has not given up.
func (s *session) begin(choice game.Choice, givenUp []screens.Waiting) bool {
	s.shell.profile.Refresh(s.id)
	waiting := slices.DeleteFunc(s.shell.profile.Waiting(s.id), func(w profile.Suspended) bool { return w.Choice != choice })
	for _, round := range waiting {
		if !slices.Contains(givenUp, waitingOf(round)) {
			return false
		}
	}
	if choice != s.ledger.Choice || choice.Tonight || s.stale {
		s.ledger.Choice = choice
		s.seat(s.deal(s.nextSeed()))
	}
	s.ledger.Replace(waiting)
	s.input.Ask(game.Start)
	return true
}

// resume continues a waiting round or, if another running copy has taken it further, what that has left.
func (s *session) resume(wanted screens.Waiting) {
	s.shell.profile.Refresh(s.id)
	waiting := s.shell.profile.Waiting(s.id)
	at := slices.IndexFunc(waiting, func(w profile.Suspended) bool { return w.ID == wanted.ID })
	if at < 0 {
		at = slices.IndexFunc(waiting, func(w profile.Suspended) bool { return w.Choice == wanted.Choice })
	}
	if at < 0 {
		s.shell.notices.tell(s.shell.words.Saves.Gone)
		return
	}
	round := s.ledger.Continue(waiting[at])
	round.Answer(game.Resume)
	s.dealer = dealer{}
	s.seat(round)
	s.countIn()
	// A second press of Continue must not act in the game.
	s.sinceBeat = 0
}

// account notes a frame of play, and saves every few seconds.
func (s *session) account(elapsed time.Duration) {
	const step = time.Second / game.StepsPerSecond
	s.unplayed += elapsed
	s.ledger.Played += game.Steps(s.unplayed / step)
	s.unplayed %= step
	if s.unsaved += elapsed; s.unsaved >= autosaveEvery {
		s.save()
	}
}

// notePhase saves at each change of phase, and scores the round at its end.
func (s *session) notePhase(phase game.Phase) {
	if phase.Mode == game.Playing && !s.ledger.Begun {
		s.ledger.Begin()
	}
	if phase.Mode != game.Over {
		s.save()
		return
	}
	s.ledger.End(s.table.Round(), s.view.Summary().GoOn.Note)
	s.introduced = s.table.Flow().Won() && s.ledger.Choice.Variant == s.about.Introduction
}

func (s *session) save() {
	s.unsaved = 0
	// A staged phase is saved only as it begins, so that Continue plays its beat whole.
	mode := s.mode()
	if mode == game.AtTitle || mode == game.Over || mode == game.Staging && s.inPhase > 0 {
		return
	}
	s.ledger.Save(s.table.Round(), s.view.Summary().Note)
}

func waitingOf(round profile.Suspended) screens.Waiting {
	return screens.Waiting{ID: round.ID, Choice: round.Choice, Note: round.Note, Played: round.Played, Edited: round.Edited}
}

func (s *Shell) standing(id string) screens.Standing {
	standing := screens.Standing{Record: s.profile.Record(id), Today: s.today(), Edited: s.library.RulesEdited(id), Unsaved: s.profile.Unsaved(id)}
	for _, round := range s.profile.Waiting(id) {
		standing.Waiting = append(standing.Waiting, waitingOf(round))
	}
	return standing
}

func (s *session) page() (screens.Page, bool) {
	round, ledger := s.table.Round(), &s.ledger
	return screens.Cards{Desk: host{s.shell}}.ForPhase(screens.Sitting{
		Game: s.game, View: s.view, Phase: s.table.Flow().Phase, Notice: s.notice, Standing: s.shell.standing(s.id),
		Choice: ledger.Choice, Played: ledger.Played, Edited: ledger.Edited, Before: ledger.Before, Result: ledger.Result(round), Marks: ledger.Achieved(round).Marks,
	})
}
