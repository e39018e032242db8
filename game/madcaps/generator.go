package madcaps

import (
	"strings"

	"firstlight/game"
)

const (
	// Each flight starts with this much clear stair, and the first with more.
	runUp, firstRunUp = 0.6, 2.6
	// stumbled is the flaw of a proof that won, but not cleanly.
	stumbled game.Cause = "stumbled"
)

// Generate returns a seed's stair, and a run that wins it with no stumble and the censer never out.
func Generate(tuning Tuning, seed game.Seed) (Stair, game.Proof) {
	return tuning.generator().Generate(seed)
}

func (t *Tuning) generator() game.Generator[Stair] {
	return game.Generator[Stair]{Name: "stair", Tries: 8, Misses: 1, Try: t.try}
}

func (t *Tuning) try(seed game.Seed, random *game.Random) (Stair, game.Proof, game.Cause) {
	stair := t.assemble(random)
	trial := roundOn(*t, seed, stair)
	switch proof := game.Prove(trial, trial.flawless(true)); {
	case trial.Stumbles > 0:
		return stair, proof, stumbled
	case trial.WentOut:
		return stair, proof, Dark
	default:
		return stair, proof, trial.Cause
	}
}

func (t *Tuning) assemble(random *game.Random) Stair {
	stair := Stair{Length: t.Reach(t.Undashed)}
	pitch, fedAt := t.Reach(t.Spacing/2), game.Length(0)
	for flight := range Flights {
		foot, top := game.Length(flight)*stair.Section(), game.Length(flight+1)*stair.Section()-Landing
		at := foot + t.Reach(runUp)
		if flight == 0 {
			at = t.Reach(firstRunUp)
		}
		for count := 0; at < top-game.Metre; count++ {
			// A flight opens with its own new thing, and has it every other piece.
			from := pieces[flight]
			if count%2 == 1 {
				from = pieces[random.IntN(flight+1)]
			}
			mirrored := random.IntN(2) == 1
			for line := range strings.FieldsSeq(from[random.IntN(len(from))]) {
				for lane := 0; lane < Lanes && at < top-game.Metre; lane++ {
					kind := Kind(line[lane])
					if mirrored {
						kind = Kind(line[Lanes-1-lane])
					}
					if kind == '.' || kind == Incense && at-fedAt < t.Reach(t.IncenseEvery) {
						continue
					}
					if stair.Things = append(stair.Things, Thing{Kind: kind, At: at, Lane: lane}); kind == Incense {
						fedAt += t.Reach(t.IncenseEvery)
					}
				}
				at += pitch
			}
		}
		if flight < Flights-1 {
			stair.Things = append(stair.Things, Thing{Kind: Brazier, At: top + Landing*5/8, Lane: random.IntN(Lanes)})
		}
	}
	return stair
}
