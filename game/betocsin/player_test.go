package betocsin_test

import (
	"math"
	"testing"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/tools/survey"
)

func playtest(tuning betocsin.Tuning, skill game.Skill) survey.Tally {
	return survey.Playtest(func(seed game.Seed) game.Round { return betocsin.New(tuning, seed) }, skill, 1, 2000)
}

func TestBalance(t *testing.T) {
	lost := map[game.Cause]int{}
	for skill, band := range map[game.Skill][2]int{game.Novice: {3, 30}, game.Regular: {55, 85}, game.Expert: {97, 100}} {
		tally := playtest(shipped(t), skill)
		if 100*tally.Won < band[0]*tally.Rounds || 100*tally.Won > band[1]*tally.Rounds {
			t.Errorf("%s: %+v, want %v%% won", skill, tally, band)
		}
		for cause, count := range tally.Lost {
			lost[cause] += count
		}
	}
	if lost[betocsin.Fell] == 0 || lost[betocsin.Sunrise] == 0 {
		t.Errorf("losses: %v, want both kinds", lost)
	}
}

func TestPerfectSeatsAreWhatMakeTheTopReachable(t *testing.T) {
	tuning := shipped(t)
	tuning.PerfectTolerance = 0
	tally := playtest(tuning, game.Regular)
	t.Logf("%+v", tally)
	if 4*tally.Won >= tally.Rounds {
		t.Errorf("%+v, want under 25%% won", tally)
	}
}

// The balance means something only if the modelled players err as much as they are said to.
func TestModelledPlayersHaveTheirStatedFaults(t *testing.T) {
	tuning := shipped(t)
	tuning.Courses, tuning.LastSpeed = 2, tuning.FirstSpeed
	pass := 2 * tuning.Reach / tuning.FirstSpeed
	for skill, want := range map[game.Skill]struct{ sigma, letGo float64 }{
		game.Novice: {0.090, 0.35}, game.Regular: {0.055, 0.20}, game.Expert: {0.025, 0.05},
	} {
		const rounds = 4000
		var sum, squares, passes float64
		for seed := range game.Seed(rounds) {
			round := stacking(tuning, seed)
			player := round.Player(skill, seed.Stream("player"))
			var in game.Input
			for player.Play(&in); !in.Pressed(betocsin.Drop); player.Play(&in) {
				round.Step(in)
			}
			slid := round.Crane.Age.Seconds()
			late := math.Mod(slid, pass) - pass/2
			sum, squares, passes = sum+late, squares+late*late, passes+math.Ceil(slid/pass)
		}
		mean, sigma, letGo := sum/rounds, math.Sqrt(squares/rounds), 1-rounds/passes
		if math.Abs(mean) > 0.005 || math.Abs(sigma/want.sigma-1) > 0.05 || math.Abs(letGo-want.letGo) > 0.02 {
			t.Errorf("%s is %.4f s late on average, errs by %.4f s and lets %.3f go by", skill, mean, sigma, letGo)
		}
	}
}
