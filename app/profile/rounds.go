package profile

import (
	"cmp"
	"fmt"
	"slices"

	"firstlight/game"
)

// Revision names one save of a round. Each Continue takes a new ID, so only one running copy ever
// writes under any ID, and a round that two copies play on from the same save becomes two rounds.
type Revision struct {
	ID uint32
	// Number counts the saves under the ID.
	Number int
}

// Suspended is a round that waits to be continued.
type Suspended struct {
	Revision
	Seed   game.Seed
	Choice game.Choice
	// Played is the player's own time in the round, whatever the game's speed.
	Played           game.Steps
	Assisted, Edited bool
	// Note says where the round stands.
	Note     string
	Snapshot game.Snapshot
}

// Waiting returns a game's suspended rounds. The way of playing that was saved last comes first
// and, where a way has more than one round, the one that was played longest.
func (p *Profile) Waiting(id string) []Suspended {
	var waiting []Suspended
	var ways []game.Choice
	for _, saved := range slices.Backward(p.rounds[id].Value().Rounds) {
		round := saved.load()
		waiting = append(waiting, round)
		ways = append(ways, round.Choice)
	}
	slices.SortStableFunc(waiting, func(a, b Suspended) int {
		return cmp.Or(slices.Index(ways, a.Choice)-slices.Index(ways, b.Choice), cmp.Compare(b.Played, a.Played))
	})
	return waiting
}

// Suspend saves a round in place of its own earlier saves, and of those that it replaces.
// One of those that has been saved again since, by another running copy, stays.
func (p *Profile) Suspend(id string, round Suspended, replaces []Revision) {
	saved := saveRound(round)
	gone := append(slices.Clone(replaces), round.Revision)
	p.changeRounds(id, round.ID, func(rounds []savedRound) []savedRound { return append(without(rounds, gone), saved) })
}

// Remove takes a round that is over off the disk, with those that it replaces.
func (p *Profile) Remove(id string, round Revision, replaces []Revision) {
	gone := append(slices.Clone(replaces), round)
	p.changeRounds(id, round.ID, func(rounds []savedRound) []savedRound { return without(rounds, gone) })
}

func (p *Profile) changeRounds(id string, owner uint32, change func([]savedRound) []savedRound) {
	p.rounds[id].Change(fmt.Sprint(owner), func(saved savedRounds) savedRounds { return savedRounds{change(saved.Rounds)} })
}

func without(rounds []savedRound, gone []Revision) []savedRound {
	return slices.DeleteFunc(slices.Clone(rounds), func(round savedRound) bool {
		return slices.ContainsFunc(gone, func(r Revision) bool { return r.ID == round.ID && r.Number >= round.Revision })
	})
}
