package crowfeet

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/night"
)

func shipped(t gametest.T) Tuning { return gametest.Shipped[Tuning](t, "crowfeet/tuning.toml") }

// hopFrom plays one hop on a copy of a round, by ordinary input, and returns the ledge that she ends on.
func hopFrom(r Round, side Side, hold game.Steps) int {
	r.Cliff, r.Splits, r.events, r.Belly = slices.Clone(r.Cliff), nil, nil, game.Full
	in := game.Input{Aids: game.Aids{StillNight: true}}
	in.Press(side.Action())
	for range hold {
		r.Step(in)
		in.Edges = nil
	}
	in.Release(side.Action())
	for r.Step(in); r.Phase == night.Play && (r.On == Aloft || r.VX != 0); r.Step(in) {
		in.Edges = nil
	}
	return r.On
}

// checkedReplay plays a proof, and tries each of its hops again with the hold a twentieth of a second out either way.
func checkedReplay(t *testing.T, r *Round, proof game.Proof, thorough bool) {
	r.Answer(game.Restart)
	for player := proof.Player(); r.Phase == night.Play; {
		var in game.Input
		if player.Play(&in); thorough && len(in.Edges) > 0 && in.Edges[0].Edge == game.Pressed {
			side := map[game.Action]Side{Left: Leftward, Right: Rightward}[in.Edges[0].Action]
			at := slices.IndexFunc(proof, func(c game.TimedInput) bool { return c.At == r.Clock })
			hold := proof[at+1].At - proof[at].At
			for slip := -Forgiveness / 2; hold >= Tap && slip <= Forgiveness/2; slip += 2 {
				if got, want := hopFrom(*r, side, hold+game.Steps(slip)), hopFrom(*r, side, hold); got != want {
					t.Errorf("seed %d, from ledge %d: %d steps out lands on %d, not %d", r.Seed, r.On, slip, got, want)
				}
			}
		}
		r.Step(in)
	}
}

// checkLedges stands on the middle of each ledge in turn.
func checkLedges(t *testing.T, r *Round) {
	full, rides := game.StepsIn(r.Tuning.CrouchTime), 0
	r.Answer(game.Restart)
	r.Tuning.Wind = 0
	for i, ledge := range r.Cliff[:len(r.Cliff)-1] {
		r.Body, r.On, r.From = Body{X: ledge.X, Y: ledge.Y}, i, i
		// The gull here has just struck, and so is calm for the whole crouch.
		r.Clock = gullRhythm.period()*1000 - gullClock(i, 0)
		rises := func(side Side, hold game.Steps) bool {
			to := hopFrom(*r, side, hold)
			return to != Aloft && r.Cliff[to].Y > ledge.Y
		}
		leads := false
		for hold := full; hold >= Tap && !leads; hold -= Forgiveness / 2 {
			leads = rises(Leftward, hold) || rises(Rightward, hold)
		}
		if !leads {
			t.Errorf("seed %d: ledge %d is a dead end", r.Seed, i)
		}
		if rises(Leftward, full) || rises(Rightward, full) {
			rides++
		}
	}
	if 5*rides > len(r.Cliff)-1 {
		t.Errorf("seed %d: a full hold gains height from %d of %d ledges", r.Seed, rides, len(r.Cliff)-1)
	}
}

func TestEveryCliffIsWonByItsProofAndHasNoDeadEnd(t *testing.T) {
	tuning := shipped(t)
	spare, _ := Generate(tuning, game.SpareSeed)
	for seed := range game.Seed(gametest.Counted(20, 1000)) {
		cliff, proof := Generate(tuning, seed+1)
		r := NewOn(tuning, seed+1, cliff)
		if checkedReplay(t, r, proof, seed%4 == 0); !r.Won() || r.Flutters+r.Falls > 0 || slices.Equal(cliff, spare) {
			t.Fatalf("seed %d: %+v", seed+1, r.Result())
		}
		checkLedges(t, NewOn(tuning, seed+1, cliff))
		var hazards [Bands]int
		for _, ledge := range cliff {
			if band := BandAt(ledge.Y, cliff.Top()); ledge.Surface == Weed+Surface(band) {
				hazards[band]++
			} else if ledge.Surface != Rock {
				t.Errorf("seed %d: %+v is in band %d", seed+1, ledge, band)
			}
		}
		if slices.Contains(hazards[:Bands-1], 0) {
			t.Errorf("seed %d: the bands have %v hazards", seed+1, hazards)
		}
	}
}

func TestBalance(t *testing.T) {
	tuning, cliffs := shipped(t), map[game.Seed]Cliff{}
	deal := func(seed game.Seed) game.Round {
		if cliffs[seed] == nil {
			cliffs[seed], _ = Generate(tuning, seed)
		}
		return NewOn(tuning, seed, cliffs[seed])
	}
	gametest.CheckBalance(t, deal, Drowned, Starved, Late)
	for seed := range cliffs {
		r := deal(seed).(*Round)
		r.Tuning.Food = 0
		fasting := r.flawless()
		fasting.hungryAt = 0
		if game.PlayOut(r, fasting); r.Cause != Starved {
			t.Errorf("seed %d: a flawless climber who never eats ends %+v", seed, r.Result())
		}
	}
}

// Tonight's round is the same for everyone only if this holds on every processor and in every version.
func TestASeedAlwaysGivesTheSameCliff(t *testing.T) {
	cliff, _ := Generate(shipped(t), 20270102)
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, cliff)); sum != 1552740408 {
		t.Errorf("the cliff's checksum is %d", sum)
	}
}
