package madcaps

import (
	"strconv"
	"strings"

	"firstlight/game"
)

const (
	// Each flight starts with this much clear stair, and the first with more.
	runUp, firstRunUp = 0.6, 2.6
	stairsTried       = 8
	// spareSeed is the night that checking a tuning proves. It stands in if another finds no stair.
	spareSeed game.Seed = 0
	// stumbled is the flaw of a proof that won, but not cleanly.
	stumbled game.Cause = "stumbled"
)

// Generate returns a seed's stair, and a run that wins it with no stumble and the censer never out.
func Generate(tuning Tuning, seed game.Seed) (Stair, game.Proof) {
	stair, proof, flaw := tuning.prove(seed)
	if flaw != "" {
		stair, proof, _ = tuning.prove(spareSeed)
	}
	return stair, proof
}

func (t *Tuning) prove(seed game.Seed) (stair Stair, proof game.Proof, flaw game.Cause) {
	for attempt := range stairsTried {
		stair = t.assemble(seed.Stream("stair " + strconv.Itoa(attempt)))
		trial := roundOn(*t, seed, stair)
		switch proof = game.Prove(trial, trial.flawless(true)); {
		case trial.Stumbles > 0:
			flaw = stumbled
		case trial.WentOut:
			flaw = Dark
		case !trial.Won():
			flaw = trial.Cause
		default:
			return stair, proof, ""
		}
	}
	return stair, proof, flaw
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
