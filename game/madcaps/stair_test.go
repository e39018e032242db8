package madcaps

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/gametest"
)

func shipped(t gametest.T) Tuning { return gametest.Shipped[Tuning](t, "madcaps/tuning.toml") }

func TestEveryStairIsWonByItsProofAndGivesFairWarning(t *testing.T) {
	tuning := shipped(t)
	spare, _ := Generate(tuning, game.SpareSeed)
	for seed := range game.Seed(gametest.Counted(40, 1000)) {
		stair, proof := Generate(tuning, seed+1)
		r := New(tuning, seed+1)
		if game.PlayOut(r, proof.Player()); r.Marks() != (game.Marks{true, true, true}) || slices.Equal(stair.Things, spare.Things) {
			t.Fatalf("seed %d: %+v, marks %v", seed+1, r.Result(), r.Marks())
		}
		fastest, last := tuning.dashStride()*game.StepsPerSecond, game.Length(0)
		for first, next := 0, 0; first < len(stair.Things); first = next {
			var lanes row
			lanes, next = stair.rowAt(first)
			thing := stair.Things[first]
			if thing.Kind.Feeds() {
				continue
			}
			// The first row is timed from the start, and each other from the moment that the last was passed.
			if gap := min(thing.At-last, Sight); float64(gap) < 0.85*float64(fastest) || first == 0 && float64(gap) < Warning*float64(fastest) {
				t.Errorf("seed %d: %v comes %.1f m after the last row", seed+1, thing, gap.Metres())
			}
			if last = thing.At; !slices.ContainsFunc(lanes[:], func(k Kind) bool { return !k.Tall() }) {
				t.Errorf("seed %d: there is no way past %v", seed+1, lanes)
			}
		}
	}
}

func TestEachFlightBringsInItsOwnThing(t *testing.T) {
	brings := map[Kind]int{Jars: 0, Pillar: 1, Pilgrim: 1, Gap: 2, Spout: 3, Ibex: 4, Rolling: 5, Gust: 6}
	for seed := range game.Seed(40) {
		stair, _ := Generate(shipped(t), seed)
		var fresh, braziers [Flights]int
		for _, thing := range stair.Things {
			flight := stair.FlightAt(thing.At)
			onLanding := thing.At%stair.Section() > stair.Section()-Landing
			switch first, inTheWay := brings[thing.Kind]; {
			case inTheWay && flight < first, onLanding != (thing.Kind == Brazier):
				t.Errorf("seed %d: %v on flight %d", seed, thing, flight+1)
			case inTheWay && flight == first:
				fresh[flight]++
			case onLanding:
				braziers[flight]++
			}
		}
		if slices.Contains(fresh[:], 0) || braziers != [Flights]int{1, 1, 1, 1, 1, 1} {
			t.Errorf("seed %d: new things %v, braziers %v", seed, fresh, braziers)
		}
	}
}

func TestBalance(t *testing.T) {
	tuning := shipped(t)
	gametest.CheckBalance(t, func(seed game.Seed) game.Round { return New(tuning, seed) }, Late, Dark)
	for seed := range game.Seed(gametest.Counted(20, 2000)) {
		r := New(tuning, seed)
		if game.PlayOut(r, r.flawless(false)); r.Won() {
			t.Errorf("seed %d is won with no dash", seed)
		}
	}
}

func TestAnyTuningThatIsAcceptedDealsStairsThatCanBeWon(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tuning := shipped(t)
		for name, field := range []*float64{&tuning.Night, &tuning.Speed, &tuning.Spacing, &tuning.JumpTime, &tuning.DashSpeed, &tuning.Burn, &tuning.DareFill, &tuning.IncenseEvery} {
			*field *= rapid.SampledFrom([]float64{1, 1, 1, 0.7, 1.3}).Draw(t, fmt.Sprint(name))
		}
		if seed := game.Seed(rapid.Uint32().Draw(t, "seed")); tuning.Check() == nil {
			_, proof := Generate(tuning, seed)
			r := New(tuning, seed)
			if game.PlayOut(r, proof.Player()); !r.Won() {
				t.Fatalf("lost to %s", r.Cause)
			}
		}
	})
}

// Tonight's round is the same for everyone only if this holds on every processor and in every version.
func TestASeedAlwaysGivesTheSameStair(t *testing.T) {
	stair, _ := Generate(shipped(t), 20270102)
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, stair)); sum != 741220563 {
		t.Errorf("the stair's checksum is %d", sum)
	}
}
