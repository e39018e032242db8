package betocsin_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/night"
)

// arrivals brings a round from its title to each phase.
var arrivals = map[string]func(*betocsin.Round){
	"title":    func(*betocsin.Round) {},
	"opening":  func(r *betocsin.Round) { r.Answer(game.Start) },
	"stacking": func(r *betocsin.Round) { r.Answer(game.Restart); lay(r, 0) },
	"paused":   func(r *betocsin.Round) { r.Answer(game.Restart); lay(r, 0); r.Answer(game.Pause) },
	"hoist":    func(r *betocsin.Round) { r.Answer(game.Restart); build(r, 24) },
	"ring":     func(r *betocsin.Round) { r.Answer(game.Restart); build(r, 24).Answer(game.Staged) },
	"won":      func(r *betocsin.Round) { r.Answer(game.Restart); build(r, 24).Answer(game.Staged); r.Step(drop) },
	"lost":     func(r *betocsin.Round) { r.Answer(game.Restart); lay(r, 4) },
}

func TestEveryPhaseAnswersEveryRequest(t *testing.T) {
	requests := []game.Request{game.Start, game.Pause, game.Resume, game.Restart, game.ToTitle, game.Staged}
	// A star marks a newly dealt round.
	answers := map[string]string{
		"title":    "opening   title    title     stacking   title   title",
		"opening":  "opening   opening  opening   stacking*  title*  stacking",
		"stacking": "stacking  paused   stacking  stacking*  title*  stacking",
		"paused":   "paused    paused   stacking  stacking*  title*  paused",
		"hoist":    "hoist     hoist    hoist     stacking*  title*  ring",
		"ring":     "ring      paused   ring      stacking*  title*  ring",
		"won":      "won       won      won       stacking*  title*  won",
		"lost":     "lost      lost     lost      stacking*  title*  lost",
	}
	tuning := shipped(t)
	for phase, arrive := range arrivals {
		for i, request := range requests {
			first := betocsin.New(tuning, 1)
			table := game.NewSeries(first, func() (game.Round, game.Seed) { return betocsin.New(tuning, 1), 1 })
			arrive(first)
			if table.Step(game.Input{}); first.Phase.Name != phase {
				t.Fatalf("arrived at %v, not %s", first.Phase, phase)
			}
			table.Step(game.Input{Requests: []game.Request{request}})
			got := table.Flow().Phase.Name
			if table.Round() != game.Round(first) {
				got += "*"
			}
			if want := strings.Fields(answers[phase])[i]; got != want {
				t.Errorf("%s in %s leads to %s, want %s", request, phase, got, want)
			}
		}
	}
}

func TestOnlyStackingSpendsTheNightOrTakesADrop(t *testing.T) {
	for phase, arrive := range arrivals {
		round := betocsin.New(shipped(t), 1)
		arrive(round)
		round.Crane.Task = betocsin.Sliding
		before := round.Elapsed
		dropped := len(only[betocsin.Dropped](round.Step(drop))) > 0
		if want := phase == "stacking"; (round.Elapsed > before) != want || dropped != want {
			t.Errorf("%s: the night went from %d to %d, dropped=%v", phase, before, round.Elapsed, dropped)
		}
	}
}

func TestTimeOutsReleaseBeatsThatNeverAnswer(t *testing.T) {
	for phase, want := range map[string]struct {
		seconds float64
		then    game.Phase
	}{"opening": {8, betocsin.Stacking}, "hoist": {6, betocsin.Ring}} {
		round := betocsin.New(shipped(t), 1)
		arrivals[phase](round)
		var waited game.Steps
		for ; round.Phase.Name == phase; waited++ {
			round.Step(drop)
		}
		if waited.Seconds() != want.seconds || round.Phase != want.then {
			t.Errorf("%s gave way to %v after %v s", phase, round.Phase, waited.Seconds())
		}
	}
}

func TestPauseFreezesAnyMoment(t *testing.T) {
	tuning := shipped(t)
	plain, paused := stacking(tuning, 3), stacking(tuning, 3)
	player := plain.Player(game.Expert, game.Seed(3).Stream("player"))
	for step := 0; plain.Phase.Mode != game.Over; step++ {
		var in game.Input
		player.Play(&in)
		if paused.Answer(game.Pause); paused.Phase == game.Paused {
			paused.Step(drop)
			paused.Answer(game.Resume)
		}
		if want, got := plain.Step(in), paused.Step(in); !slices.Equal(got, want) || paused.Phase != plain.Phase {
			t.Fatalf("step %d: %v in %v, want %v in %v", step, got, paused.Phase, want, plain.Phase)
		}
	}
}

func TestTheCraneSlidesAtItsSpeedOnAlternateAxes(t *testing.T) {
	tuning := shipped(t)
	round := stacking(tuning, 5)
	round.Length *= 10
	sides := map[bool]bool{}
	for course := 1; course <= tuning.Courses; course++ {
		wait(round, func() bool { return round.Crane.Task == betocsin.Sliding })
		entry := round.Crane.Offset.Metres()
		sides[entry > 0] = true
		speed := tuning.FirstSpeed + (tuning.LastSpeed-tuning.FirstSpeed)*float64(course-1)/float64(tuning.Courses-1)
		for step := range game.StepsIn(6 * tuning.Reach / speed) {
			// A triangle wave, worked out another way.
			want := entry * math.Asin(math.Cos(math.Pi/2*speed*step.Seconds()/tuning.Reach)) * 2 / math.Pi
			if got := round.Crane.Offset.Metres(); math.Abs(got-want) > 1e-4 || math.Abs(entry) != tuning.Reach {
				t.Fatalf("course %d, step %d: at %v, want %v", course, step, got, want)
			}
			round.Step(game.Input{})
		}
		if axis := only[betocsin.Seated](lay(round, 0))[0].Axis; (axis == betocsin.U) != (course%2 == 1) {
			t.Fatalf("course %d slid along %v", course, axis)
		}
	}
	if len(sides) != 2 {
		t.Error("every course entered from the same side")
	}
}

func TestACourseFallsStraightAndIgnoresMorePresses(t *testing.T) {
	tuning := shipped(t)
	round := stacking(tuning, 1)
	wait(round, func() bool { return round.Crane.Task == betocsin.Sliding && math.Abs(round.Crane.Offset.Metres()) < 1 })
	seen := round.Crane.Offset.Metres()

	var events []game.Event
	var falling, fetching game.Steps
	for ; len(round.Tower) == 0; falling++ {
		events = append(events, round.Step(drop)...)
	}
	for ; round.Crane.Task != betocsin.Sliding; fetching++ {
		events = append(events, round.Step(drop)...)
	}
	if drops, miss := len(only[betocsin.Dropped](events)), only[betocsin.Seated](events)[0].Miss; drops != 1 || miss != seen {
		t.Errorf("%d drops and a miss of %v, want 1 and %v", drops, miss, seen)
	}
	if falling.Seconds() != tuning.FallTime || fetching.Seconds() != tuning.FetchTime {
		t.Errorf("fell for %v s and fetched for %v s", falling.Seconds(), fetching.Seconds())
	}
}

func TestFourWatchesThenSunrise(t *testing.T) {
	tuning := shipped(t)
	round := stacking(tuning, 1)
	got := map[game.Event]float64{}
	for round.Phase == betocsin.Stacking {
		for _, event := range round.Step(game.Input{}) {
			got[event] += math.Round(round.Dawn()*1000) / 1000
		}
	}
	want := map[game.Event]float64{
		betocsin.WatchOpened{Watch: 1}: 0, betocsin.WatchOpened{Watch: 2}: 0.25, betocsin.WatchOpened{Watch: 3}: 0.5,
		betocsin.WatchOpened{Watch: 4}: 0.75, game.Lost{Cause: betocsin.Sunrise}: 1,
	}
	if !reflect.DeepEqual(got, want) || round.Elapsed.Seconds() != tuning.Night {
		t.Errorf("after %v s: %v", round.Elapsed.Seconds(), got)
	}
}

func TestTheLastCourseCountsIfItSeatsAsTheSunRises(t *testing.T) {
	tuning := shipped(t)
	for late, want := range map[game.Steps]game.Phase{0: betocsin.Hoist, 1: night.Lost} {
		round := build(stacking(tuning, 1), tuning.Courses-1)
		wait(round, func() bool { return round.Left() == game.StepsIn(tuning.FallTime)-late })
		if lay(round, 0); round.Phase != want || round.Dawn() != 1 {
			t.Errorf("%d steps late: %v at dawn %v, want %v", late, round.Phase, round.Dawn(), want)
		}
	}
}

func TestRingQuality(t *testing.T) {
	tuning := shipped(t)
	for swings, want := range map[float64]float64{0: 0, 0.125: 0.707, 0.25: 1, 0.5: 0, 0.75: 1, 2.25: 1} {
		round := betocsin.New(tuning, 1)
		arrivals["ring"](round)
		wait(round, func() bool { return round.Swing.Age == game.StepsIn(swings*tuning.SwingPeriod) })
		if got := only[betocsin.Rang](round.Step(drop)); len(got) != 1 || got[0].Quality != want || !round.Won() {
			t.Errorf("after %v swings: %v, want %v", swings, got, want)
		}
	}
}

func TestAnUnpressedBellTollsBadlyAndStillWins(t *testing.T) {
	tuning := shipped(t)
	// The window ends at the top of a swing, where a press would be perfect.
	tuning.RingWindow = 2.25 * tuning.SwingPeriod
	round := build(stacking(tuning, 1), tuning.Courses-2)
	lay(round, 1)
	lay(round, 0)
	round.Answer(game.Staged)
	got := only[betocsin.Rang](wait(round, func() bool { return round.Phase != betocsin.Ring }))
	if len(got) != 1 || got[0].Quality != 0 || !round.Won() || round.Swing.Age.Seconds() != tuning.RingWindow {
		t.Errorf("%v after %v s", got, round.Swing.Age.Seconds())
	}
	if want := (tuning.FullEdge - 1) / 2; round.Swing.Amplitude() != want {
		t.Errorf("the bell swung %v m, want half the top's edge, %v", round.Swing.Amplitude(), want)
	}
}
