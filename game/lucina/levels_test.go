package lucina

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
)

// survey answers the solver's questions again, slowly and without it.
type survey struct {
	*testing.T
	level   Level
	clouded bool
	after   map[Doses][]Doses
}

// next lists what could be needed after each legal setting.
func (s *survey) next(needs Doses) []Doses {
	if lefts, known := s.after[needs]; known {
		return lefts
	}
	opaque := needs
	if s.clouded {
		opaque = s.level.Doses()
	}
	var lefts []Doses
	for setting := range Setting(1) << s.level.controls() {
		gives, _ := drift(s, &s.level, setting, opaque)
		left := needs
		for plate := range left {
			if needs[plate] > 0 {
				left[plate] -= gives[plate]
			}
		}
		if slices.Min(left[:]) >= 0 && left != needs {
			lefts = append(lefts, left)
		}
	}
	s.after[needs] = lefts
	return lefts
}

// chance is how often random play solves the level, among the moves that leave the least by a measure.
func (s *survey) chance(exposures int, measure func(Doses) int) float64 {
	odds := map[Doses]float64{s.level.Doses(): 1}
	for range exposures {
		then := map[Doses]float64{{}: odds[Doses{}]}
		for needs, p := range odds {
			lefts := slices.Clone(s.next(needs))
			if len(lefts) > 0 {
				least := measure(slices.MinFunc(lefts, func(a, b Doses) int { return measure(a) - measure(b) }))
				lefts = slices.DeleteFunc(lefts, func(left Doses) bool { return measure(left) > least })
			}
			for _, left := range lefts {
				then[left] += p / float64(len(lefts))
			}
		}
		odds = then
	}
	return odds[Doses{}]
}

func anyMove(Doses) int { return 0 }

func checkLevel(t *testing.T, name string, tier int, level Level) (luck float64) {
	t.Helper()
	s, exposures := &survey{T: t, level: level, after: map[Doses][]Doses{}}, level.Exposures
	if luck = s.chance(exposures, anyMove); luck == 0 || s.chance(exposures-1, anyMove) > 0 {
		t.Errorf("%s: %d exposures is not the shortest solution", name, exposures)
	}
	clouded := &survey{T: t, level: level, clouded: true, after: map[Doses][]Doses{}}
	if tier >= 4 && clouded.chance(exposures, anyMove) > 0 {
		t.Errorf("%s needs no light through a fixed plate", name)
	}
	if tier >= 4 && s.chance(exposures, platesLeft)+s.chance(exposures, Doses.Total) > 0 {
		t.Errorf("%s falls to greed", name)
	}
	if tier == Tiers && luck >= 0.03 {
		t.Errorf("%s falls to random play %.1f%% of the time", name, 100*luck)
	}
	if !level.allReached(newSolver(&level).reach(level.Doses(), exposures)) || !level.ringReachesAll() || level.check() != nil {
		t.Errorf("%s has a piece that the light or the ring cannot reach, or %v", name, level.check())
	}
	if !level.postsMatter() || !level.legible() {
		t.Errorf("%s has a post that changes nothing, or beams that cross too thickly to read", name)
	}
	for i, piece := range level.Pieces {
		sharing := slices.DeleteFunc(slices.Clone(level.Pieces), func(p Piece) bool { return p.Control != piece.Control })
		if piece.Turns() && len(sharing) > 2 || piece.Kind == Lamp && level.Holds(piece.At.Toward(level.Shines^2)) {
			t.Errorf("%s: piece %d is in two pairs, or is a lamp away from the edge", name, i)
		}
	}
	return luck
}

// checkNight has the expert play a night by the keys, and checks each level as it is laid.
func checkNight(t *testing.T, r *Round) (luck [Tiers]float64) {
	player := r.Player(game.Expert, r.Seed.Stream("player"))
	r.Answer(game.Restart)
	for r.Phase.Mode != game.Over {
		var in game.Input
		player.Play(&in)
		for _, event := range r.Step(in) {
			switch e := event.(type) {
			case LevelStarted:
				luck[e.Tier-1] = checkLevel(t, fmt.Sprintf("seed %d, tier %d", r.Seed, e.Tier), e.Tier, r.Level)
			case TierFixed:
				if r.ExposuresLeft() != 0 {
					t.Errorf("seed %d, tier %d: %d exposures were left", r.Seed, e.Tier, r.ExposuresLeft())
				}
			}
		}
	}
	if !r.Won() || r.Undos+r.Hints > 0 || r.Marks() != (game.Marks{true, true, !r.Authored}) {
		t.Errorf("seed %d: %+v, with marks %v", r.Seed, r.Result(), r.Marks())
	}
	return luck
}

func TestTheFirstNightIsSolvedAndDeep(t *testing.T) { checkNight(t, NewFirstNight(shipped(t), 1)) }

func TestEveryNightIsSolvedDeepAndGraded(t *testing.T) {
	nights := gametest.Counted(12, 300)
	var mean [Tiers]float64
	for seed := range game.Seed(nights) {
		for tier, luck := range checkNight(t, New(shipped(t), seed)) {
			mean[tier] += luck / float64(nights)
		}
	}
	t.Logf("over %d nights, random play solves the tiers %.3f of the time", nights, mean)
	if slices.Reverse(mean[:]); !slices.IsSorted(mean[:]) {
		t.Error("the tiers do not grow harder")
	}
}

// Tonight's round is the same for everyone only if this holds on every processor and in every version.
func TestASeedAlwaysGivesTheSameNight(t *testing.T) {
	sum := crc32.NewIEEE()
	for tier := 1; tier <= Tiers; tier++ {
		fmt.Fprint(sum, Generate(20270102, tier))
	}
	if sum.Sum32() != 643454313 || reflect.DeepEqual(Generate(1, 2), Generate(2, 2)) {
		t.Errorf("the night's checksum is %d", sum.Sum32())
	}
}
