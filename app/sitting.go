package app

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"firstlight/game"
	"firstlight/screens"
)

const (
	autosaveEvery = 3 * time.Second
	// Fresh seeds are short enough to read from a trace and type.
	freshSeeds = 1_000_000_000
)

// ledger is the part of a session that deals its rounds, saves them and scores them.
type ledger struct {
	sitting
	// begun is set once the round in play has left its opening.
	begun bool
	// introduced is set once the round has won a game's introduction, which Again then moves on from.
	introduced bool
	// stale is set if the content has changed since the round was dealt.
	stale    bool
	unsaved  time.Duration
	unplayed time.Duration
	// before is the record as it stood when the round began.
	before game.Record
}

// today is the seed of Tonight's round: the local date, as 20270102.
func (s *Shell) today() game.Seed {
	year, month, day := s.config.Now().Date()
	return game.Seed(year*10000 + int(month)*100 + day)
}

func (s *session) nextSeed() game.Seed {
	switch fixed := s.shell.config.Seed; {
	case s.Choice.Tonight:
		return s.shell.today()
	case fixed != nil:
		return *fixed
	}
	return game.Seed(rand.IntN(freshSeeds))
}

func (s *session) deal(seed game.Seed) game.Round {
	if s.introduced {
		s.Choice.Variant = game.Standard
	}
	s.ledger = ledger{sitting: sitting{ID: rand.Uint32(), Seed: seed, Choice: s.Choice, Edited: s.shell.library.RulesEdited(s.id)}}
	for _, variant := range s.about.Variants {
		if variant.ID == s.Choice.Variant {
			return variant.Deal(seed)
		}
	}
	return s.game.Deal(seed)
}

// sitDown deals the first round. For a rehearsal that is one on the brink of the beat.
func (s *session) sitDown() {
	s.Choice = s.about.Usual(s.shell.saves.records[s.id])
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
	s.table = game.NewTable(round, s.Seed, s.deal, s.nextSeed)
	for _, event := range s.table.Opening() {
		s.react(event)
	}
}

// begin starts from the title, with the round that stands behind it if that is the one wanted.
func (s *session) begin(choice screens.Choice) {
	if choice != s.Choice || choice.Tonight || s.stale {
		s.Choice = choice
		s.seat(s.deal(s.nextSeed()))
	}
	s.input.Ask(game.Start)
}

// resume continues the suspended round.
func (s *session) resume() {
	saved, round := s.shell.saves.rounds[s.id], s.about.Blank()
	if err := Restore(saved.Round, round); err != nil {
		panic(err)
	}
	round.Answer(game.Resume)
	s.ledger = ledger{sitting: saved.sitting, begun: true, before: s.shell.saves.records[s.id]}
	s.seat(round)
	s.countIn()
	// A second press of Continue must not act in the game.
	s.sinceBeat = 0
}

// account notes a frame of play, and saves every few seconds.
func (s *session) account(elapsed time.Duration) {
	const step = time.Second / game.StepsPerSecond
	options := &s.shell.options
	s.Assisted = s.Assisted || options.StillNight || options.Speed < screens.Speeds.Most
	s.unplayed += elapsed
	s.Played, s.unplayed = s.Played+game.Steps(s.unplayed/step), s.unplayed%step
	if s.unsaved += elapsed; s.unsaved >= autosaveEvery {
		s.save()
	}
}

// notePhase saves at each change of phase, and scores the round at its end.
func (s *session) notePhase(phase game.Phase) {
	if phase.Mode == game.Playing && !s.begun {
		s.begun, s.before = true, s.shell.saves.records[s.id]
	}
	if phase.Mode != game.Over {
		s.save()
		return
	}
	if s.begun && s.shell.config.counts() {
		s.shell.saves.record(s.id, s.achieved())
		s.putAway()
	}
	s.begun, s.introduced = false, s.table.Flow().Won() && s.Choice.Variant == s.about.Introduction
}

// putAway takes an ended round off the disk or, if the player may go on with it, saves it as if they had.
func (s *session) putAway() {
	goOn := s.view.Summary().GoOn
	if goOn.Name == "" {
		s.shell.saves.finish(s.shelved(), s.ID)
		return
	}
	onward := s.about.Blank()
	if err := json.Unmarshal(snapshotOf(s.table.Round()), onward); err != nil {
		panic(err)
	}
	onward.Answer(game.GoOn)
	s.shell.saves.suspend(s.shelved(), suspended{s.sitting, goOn.Note, snapshotOf(onward)})
}

func snapshotOf(round game.Round) []byte {
	snapshot, err := json.Marshal(round)
	if err != nil {
		panic(err)
	}
	return snapshot
}

func (s *session) save() {
	s.unsaved = 0
	// A staged phase is saved only as it begins, so that Continue plays its beat whole.
	mode := s.mode()
	if !s.begun || !s.shell.config.counts() || mode == game.AtTitle || mode == game.Over || mode == game.Staging && s.inPhase > 0 {
		return
	}
	s.shell.saves.suspend(s.shelved(), suspended{s.sitting, s.view.Summary().Note, snapshotOf(s.table.Round())})
	s.shell.saves.record(s.id, s.achieved())
}

// achieved is what the round has earned so far. On edited rules that is nothing.
func (s *session) achieved() (record game.Record) {
	if s.Edited {
		return record
	}
	if record.Marks = s.table.Round().Marks(); s.mode() == game.Over {
		record.Best = map[game.Variant]game.Result{s.Choice.Variant: s.result()}
		if feat := s.result().Feat; feat != "" {
			record.Feats = append([]game.Feat{feat}, s.shell.saves.records[s.id].Feats...)
			record.Marks[2] = !slices.ContainsFunc(s.about.Feats, func(f game.Feat) bool { return !slices.Contains(record.Feats, f) })
		}
		if s.Choice.Tonight {
			result := s.result()
			result.Pace = nil
			record.Nights = map[game.Seed]game.Result{s.Seed: result}
		}
	}
	return record
}

func (s *session) result() game.Result {
	result := s.table.Round().Result()
	result.Assisted = result.Assisted || s.Assisted
	return result
}

func (s *session) shelved() screens.Shelved { return screens.Shelved{ID: s.id, Game: s.game} }

func (s *Shell) standing(id string) screens.Standing {
	waiting := s.saves.rounds[id]
	return screens.Standing{
		Record: s.saves.records[id], Today: s.today(), Edited: s.library.RulesEdited(id),
		Waiting: screens.Waiting{Exists: waiting.Round != nil, Note: waiting.Note, Played: waiting.Played, Edited: waiting.Edited},
	}
}

func (s *session) page() (screens.Page, bool) {
	return screens.Cards{Desk: host{s.shell}}.ForPhase(screens.Sitting{
		Game: s.game, View: s.view, Phase: s.table.Flow().Phase, Notice: s.notice, Standing: s.shell.standing(s.id),
		Choice: s.Choice, Played: s.Played, Edited: s.Edited, Before: s.before, Result: s.result(), Marks: s.achieved().Marks,
	})
}
