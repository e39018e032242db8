package madcaps

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/night"
)

// meeting is the step by which an undashed run must have answered what it touches at 9.5 m.
const meeting = 2 * game.StepsPerSecond

func runningAt(t gametest.T, things ...Thing) *Round {
	r := NewBare(shipped(t))
	r.Stair.Things = things
	r.Answer(game.Restart)
	return r
}

func ahead(kind Kind) Thing { return Thing{Kind: kind, At: 95 * game.Metre / 10, Lane: 1} }

// run takes some steps, with presses at some of them.
func run(r *Round, steps game.Steps, presses map[game.Steps]game.Action) (events []game.Event) {
	for step := range steps {
		var in game.Input
		if action := presses[step]; action != "" {
			in.Press(action)
		}
		events = append(events, r.Step(in)...)
	}
	return events
}

func TestWhatEachAnswerDoesAtEachMoment(t *testing.T) {
	for kind := range kindNames {
		for _, action := range []game.Action{Jump, Left} {
			for lead := game.Steps(1); lead < meeting && !kind.Feeds(); lead += 3 {
				events := run(runningAt(t, ahead(kind)), meeting+10, map[game.Steps]game.Action{meeting - lead: action})
				clears := action == Left || kind.Low() && lead.Seconds() < 0.6
				dares := clears && lead.Seconds() <= 0.3+0.001
				if (gametest.Count[Stumbled](events) == 0) != clears || (gametest.Count[Dared](events) == 1) != dares {
					t.Fatalf("%v, %s %.2f s before: %v", kind, action, lead.Seconds(), events)
				}
			}
		}
	}
}

func TestAPressATenthOfASecondEarlyStillCounts(t *testing.T) {
	const ready = 90 // a jump and its recovery
	for early, want := range map[game.Steps]int{0: 2, Grace: 2, Grace + 2: 1} {
		if events := run(runningAt(t), meeting, map[game.Steps]game.Action{0: Jump, ready - early: Jump}); gametest.Count[Jumped](events) != want {
			t.Errorf("%d steps early: %v", early, events)
		}
	}
}

func TestAPressATenthOfASecondLateStillCountsAtAnySpeed(t *testing.T) {
	for _, dash := range []game.Steps{0, 3 * game.StepsPerSecond} {
		for late, want := range map[game.Steps]int{Grace - 1: 0, Grace + 1: 1} {
			r := runningAt(t, ahead(Pillar))
			for r.Dash = dash; r.Along < r.Stair.Things[0].At; {
				run(r, 1, nil)
			}
			if run(r, meeting, map[game.Steps]game.Action{late: Left}); r.Stumbles != want {
				t.Errorf("%d steps late, dash %d: %d stumbles", late, dash, r.Stumbles)
			}
		}
	}
}

func TestAMoveThatRiskedNothingIsNoDare(t *testing.T) {
	for name, presses := range map[string]map[game.Steps]game.Action{
		"a flick into the lane":     {0: Left, meeting - 30: Right, meeting - 20: Left},
		"a swerve from a safe leap": {meeting - 55: Jump, meeting - 20: Left},
	} {
		r := runningAt(t, ahead(Jars))
		if run(r, meeting+10, presses); r.Dares+r.Stumbles > 0 {
			t.Errorf("%s: %d dares, %d stumbles", name, r.Dares, r.Stumbles)
		}
	}
}

func TestAStumbleCostsTimeEmberAndHalfTheGaugeAndNeverTheRun(t *testing.T) {
	for kind, dims := range map[Kind]float64{Pillar: 8, Spout: 20, Gust: 14} {
		clean, hit := runningAt(t), runningAt(t, ahead(kind))
		hit.Gauge = game.Full / 2
		run(clean, 2*meeting, nil)
		run(hit, 2*meeting, nil)
		if lost := clean.Lead() - hit.Lead(); math.Abs(lost-0.6) > 0.01 || clean.Ember-hit.Ember != game.FullnessOf(dims) || hit.Gauge != game.Full/4 || hit.Phase != night.Play {
			t.Errorf("%v cost %.2f s, and left %+v", kind, lost, hit.Censer)
		}
	}
}

func TestADashGainsTimeScattersJarsAndBurnsDouble(t *testing.T) {
	clean, dashed := runningAt(t), runningAt(t, ahead(Jars))
	dashed.Gauge = game.Full
	run(clean, 3*game.StepsPerSecond, nil)
	events := run(dashed, 3*game.StepsPerSecond, map[game.Steps]game.Action{0: Madcap})
	burnt := float64(game.Full-dashed.Ember) / float64(game.Full-clean.Ember)
	if gained := dashed.Lead() - clean.Lead(); math.Abs(gained-1.5) > 0.01 || math.Abs(burnt-2) > 0.01 || gametest.Count[Scattered](events) != 1 || dashed.Stumbles > 0 {
		t.Errorf("it gained %.2f s, burnt %.2f times as much, and %v", gained, burnt, events)
	}
}

func TestAChainPaysUpToDoubleAndARowPaysOnce(t *testing.T) {
	var things []Thing
	presses := map[game.Steps]game.Action{}
	for n := range 5 {
		for lane := range Lanes {
			things = append(things, Thing{Kind: Gap, At: 10*game.Metre*game.Length(n+1) - game.Metre/2, Lane: lane})
		}
		presses[meeting*game.Steps(n+1)-Grace] = Jump
	}
	r := runningAt(t, things...)
	r.Tuning.DareFill = 8
	if run(r, 5*meeting+5, presses); r.Gauge != game.FullnessOf(8+10+12+14+16) || r.Dares != 5 {
		t.Errorf("%d dares filled %v", r.Dares, r.Gauge.Share())
	}
}

func TestWeavingOnAnEmptyStairFillsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := runningAt(t, ahead(Incense))
		for range 60 {
			action := rapid.SampledFrom([]game.Action{Left, Right, Jump}).Draw(t, "action")
			run(r, game.Steps(rapid.IntRange(1, 60).Draw(t, "wait")), map[game.Steps]game.Action{0: action})
		}
		if r.Gauge > 0 {
			t.Fatalf("the gauge is at %v", r.Gauge.Share())
		}
	})
}

func TestMashingJumpNeverFillsTheGauge(t *testing.T) {
	for seed := range game.Seed(gametest.Counted(5, 100)) {
		stair, _ := Generate(shipped(t), seed)
		for every := game.Steps(1); every <= 100; every += 3 {
			r := runningAt(t)
			for r.Stair.Things = append([]Thing(nil), stair.Things...); r.Phase == night.Play; r.Ember = game.Full {
				if run(r, every, map[game.Steps]game.Action{0: Jump}); r.Gauge > game.Full/2 {
					t.Fatalf("seed %d: a press every %.2f s filled %v", seed, every.Seconds(), r.Gauge.Share())
				}
			}
		}
	}
}

func TestACenserThatIsOutHasFiveSeconds(t *testing.T) {
	for _, kind := range []Kind{Incense, Brazier, Jars} {
		r := runningAt(t, Thing{Kind: kind, At: 23 * game.Metre, Lane: 1})
		r.Ember = 1
		if run(r, game.StepsIn(4.9), nil); r.Phase != night.Play || (r.Ember > 0) != kind.Feeds() {
			t.Errorf("%v: %+v", kind, r.Censer)
		}
		if run(r, game.StepsIn(0.2), nil); (r.Cause == Dark) == kind.Feeds() {
			t.Errorf("%v: lost to %q", kind, r.Cause)
		}
	}
	r := runningAt(t)
	r.Along, r.Ember = r.Stair.Length-game.Metre, 1
	if run(r, meeting, nil); r.Cause != Dark {
		t.Errorf("a cold censer at the altar gave %+v", r.Result())
	}
}

func TestOnePressRestartsOnlyARunThatCannotBeWon(t *testing.T) {
	r := runningAt(t)
	for r.Tuning.Burn = 0; r.Doomed == 0; {
		run(r, 1, map[game.Steps]game.Action{0: Madcap})
	}
	if best := (r.Stair.Length - r.Along).Metres() / 7.5; r.Phase != night.Play || best < r.Left().Seconds() {
		t.Fatalf("%v, with %v s left and %v s needed", r.Phase, r.Left().Seconds(), best)
	}
	for range 5 {
		if run(r, giveUpGuard/2, map[game.Steps]game.Action{0: Madcap}); r.Phase != night.Play {
			t.Fatal("tapping for a dash threw the run away")
		}
	}
	if run(r, giveUpGuard+2, map[game.Steps]game.Action{giveUpGuard + 1: Madcap}); r.Phase != game.Title || !r.Again {
		t.Errorf("%v", r.Phase)
	}
}

func TestAnySaveIsRefusedOrPlaysToAnEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := New(shipped(t), 3)
		r.Answer(game.Restart)
		if run(r, game.Steps(rapid.IntRange(0, 1500).Draw(t, "steps")), nil); r.Check() != nil {
			t.Fatal(r.Check())
		}
		if r, read := gametest.Damaged(t, SaveFormat, r); read {
			for player := r.flawless(true); r.Phase == night.Play; {
				var in game.Input
				player.Play(&in)
				r.Step(in)
			}
		}
	})
}
