package game_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"firstlight/game"
)

func TestClockLosesNoTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var clock game.Clock
		var steps game.Steps
		var total time.Duration
		for _, frame := range rapid.SliceOf(rapid.Int64Range(0, int64(100*time.Millisecond))).Draw(t, "frames") {
			steps += clock.Advance(time.Duration(frame))
			total += time.Duration(frame)
			if drift := float64(steps) - total.Seconds()*game.StepsPerSecond; max(drift, -drift) > 0.5001 {
				t.Fatalf("%d steps in %v", steps, total)
			}
		}
	})
}

func TestClockIsSteadyUnderJitterAndCapsCatchUp(t *testing.T) {
	var clock game.Clock
	for frame := range 600 {
		jitter := time.Duration(frame%2*2-1) * 2 * time.Millisecond
		if steps := clock.Advance(time.Second/60 + jitter); steps != 2 {
			t.Fatalf("frame %d got %d steps", frame, steps)
		}
	}
	if steps := clock.Advance(time.Hour); steps != 12 {
		t.Errorf("an hour's gap ran %d steps", steps)
	}
	if steps := clock.Advance(-time.Hour); steps != 0 {
		t.Errorf("a clock set back ran %d steps", steps)
	}
}

// deaf is a game whose rules ignore every request.
type deaf struct{ game.Flow }

func (*deaf) Check() game.Faults                          { return nil }
func (*deaf) Marks() game.Marks                           { return game.Marks{} }
func (*deaf) Result() game.Result                         { return game.Result{} }
func (*deaf) Answer(game.Request)                         {}
func (*deaf) Step(game.Input) []game.Event                { return nil }
func (*deaf) Player(game.Skill, *game.Random) game.Player { return nil }

func TestRulesThatIgnoreRequestsStrandNobody(t *testing.T) {
	opening, play := game.Phase{Name: "opening", Mode: game.Staging}, game.Phase{Name: "play", Mode: game.Playing}
	seed := game.Seed(1)
	deal := func(game.Seed) game.Round { return &deaf{game.NewFlow(game.Interlude{Phase: opening, Then: play})} }
	series := game.NewSeries(deal(seed), func() (game.Round, game.Seed) {
		seed++
		return deal(seed), seed
	})
	got := series.Step(game.Input{Requests: []game.Request{game.Start, game.Staged, game.Pause, game.Resume, game.Restart, game.ToTitle}})
	entered := func(phase game.Phase) game.Event { return game.PhaseChanged{Phase: phase} }
	want := []game.Event{
		entered(opening), entered(play), entered(game.Paused), entered(play),
		game.Dealt{Seed: 2}, entered(play), game.Dealt{Seed: 3}, entered(game.Title),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestStreamsAreFixedAndApart(t *testing.T) {
	draw := func(seed game.Seed, purpose string) uint64 { return seed.Stream(purpose).Uint64() }
	again := draw(1, "a")
	if draw(1, "a") != again || draw(1, "b") == again || draw(2, "a") == again {
		t.Error("a stream must depend on its seed and its purpose, and on nothing else")
	}
}

func TestDelayShowsThePast(t *testing.T) {
	delay := game.NewDelay[int](3)
	var got []int
	for now := range 6 {
		got = append(got, delay.Pass(now+1))
	}
	if want := []int{0, 0, 0, 1, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnErrandsPanicReachesWhoeverTakesIt(t *testing.T) {
	var job game.Job[int]
	job.Start(func() int { panic("broken") })
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	job.Take()
}
