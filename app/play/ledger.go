package play

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"firstlight/app/profile"
	"firstlight/game"
)

// Ledger saves and scores one game's rounds, one at a time.
type Ledger struct {
	GameID  string
	Format  game.SaveFormat
	Feats   []game.Feat
	Profile *profile.Profile
	// Counts is set for a person's real play. Nothing else is kept.
	Counts bool

	Account
}

// Account is what is known of the round in play.
type Account struct {
	// Suspended has the round as it was last saved, and the time played to this moment.
	profile.Suspended
	// Before is the record as it stood when play began.
	Before game.Record
	// Begun is set from the start of play to its end.
	Begun bool

	// givenUp are the waiting rounds that the player has agreed to lose, once this one begins.
	givenUp  []profile.Suspended
	replaces []profile.Revision
}

// Open starts the account of a newly dealt round.
func (l *Ledger) Open(seed game.Seed, choice game.Choice, edited bool) {
	l.Account = Account{Suspended: profile.Suspended{Seed: seed, Choice: choice, Edited: edited}}
	l.ID = rand.Uint32()
}

// Replace gives up waiting rounds for this one. They stay until it has begun.
func (l *Ledger) Replace(waiting []profile.Suspended) { l.givenUp = waiting }

// Continue takes up a waiting round.
func (l *Ledger) Continue(waiting profile.Suspended) game.Round {
	l.Open(waiting.Seed, waiting.Choice, waiting.Edited)
	l.Played = waiting.Played
	l.Assisted = waiting.Assisted
	l.replaces = []profile.Revision{waiting.Revision}
	l.Begin()
	return l.restore(waiting)
}

func (l *Ledger) restore(waiting profile.Suspended) game.Round {
	round, err := l.Format.Read(waiting.Snapshot)
	if err != nil {
		// The profile has read it once already, or else this very program saved it.
		panic(err)
	}
	return round
}

// Begin notes the start of play.
func (l *Ledger) Begin() {
	for _, old := range l.givenUp {
		l.recordAbandoned(old, l.restore(old))
		l.replaces = append(l.replaces, old.Revision)
	}
	l.givenUp = nil
	l.Begun = true
	l.Before = l.Profile.Record(l.GameID)
}

// Save suspends the round, and records the marks that it has earned so far.
func (l *Ledger) Save(round game.Round, note string) {
	if !l.Begun || !l.Counts {
		return
	}
	if !l.Edited {
		l.Profile.Achieve(l.GameID, game.Record{Marks: round.Marks()})
	}
	l.suspend(round, note)
}

func (l *Ledger) suspend(round game.Round, note string) {
	snapshot := l.Format.Write(round)
	// Another running copy may have played on from this very save, and writing it again would bring it back.
	if bytes.Equal(snapshot.JSON, l.Snapshot.JSON) {
		return
	}
	l.Snapshot = snapshot
	l.Note = note
	l.Number++
	l.Profile.Suspend(l.GameID, l.Suspended, l.replaces)
}

// End records a round that is over, and takes it off the disk. If the player may go on with it,
// it is saved instead, with the note, as if they had.
func (l *Ledger) End(round game.Round, note string) {
	begun := l.Begun
	l.Begun = false
	if !begun || !l.Counts {
		return
	}
	l.Profile.Refresh(l.GameID)
	l.Profile.Achieve(l.GameID, l.Achieved(round))

	onward := l.Format.Clone(round)
	onward.Answer(game.GoOn)
	if onward.Phases().Phase.Mode == game.Over {
		l.remove()
	} else {
		l.suspend(onward, note)
	}
}

// Abandon gives up the round in play, and keeps what it has achieved.
func (l *Ledger) Abandon(round game.Round) {
	if l.Begun {
		l.recordAbandoned(l.Suspended, round)
	}
	l.remove()
}

func (l *Ledger) remove() {
	if l.Snapshot.JSON != nil {
		l.Profile.Remove(l.GameID, l.Revision, l.replaces)
		l.Snapshot = game.Snapshot{}
	}
}

func (l *Ledger) recordAbandoned(account profile.Suspended, round game.Round) {
	// A round that has got nowhere would only put "Best: 0" on the title.
	if l.Counts && round.Result().Score > 0 {
		l.Profile.Achieve(l.GameID, l.achieved(account, round))
	}
}

// Result is how the round in play has gone.
func (l *Ledger) Result(round game.Round) game.Result { return resultOf(l.Suspended, round) }

func resultOf(account profile.Suspended, round game.Round) game.Result {
	result := round.Result()
	result.Assisted = result.Assisted || account.Assisted
	return result
}

// Achieved is what the round in play adds to the record if it ends here.
func (l *Ledger) Achieved(round game.Round) game.Record { return l.achieved(l.Suspended, round) }

func (l *Ledger) achieved(account profile.Suspended, round game.Round) game.Record {
	result := resultOf(account, round)
	if account.Edited || result.Unranked {
		return game.Record{}
	}
	record := game.Record{Marks: round.Marks(), Best: map[game.Variant]game.Result{account.Choice.Variant: result}}
	if result.Feat != "" {
		record.Feats = append([]game.Feat{result.Feat}, l.Profile.Record(l.GameID).Feats...)
		missing := func(feat game.Feat) bool { return !slices.Contains(record.Feats, feat) }
		record.Marks[2] = !slices.ContainsFunc(l.Feats, missing)
	}
	if account.Choice.Tonight {
		result.Splits = nil
		record.Nights = map[game.Seed]game.Result{account.Seed: result}
	}
	return record
}
