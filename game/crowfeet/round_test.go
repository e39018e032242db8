package crowfeet

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/night"
)

const metre = game.Metre

// standingOn puts her on the first of some ledges, over the beach and under the roost.
func standingOn(t gametest.T, ledges ...Ledge) *Round {
	cliff := append(append(Cliff{{Half: HalfWidth}}, ledges...), Ledge{Y: 60 * metre, Half: HalfWidth})
	r := NewOn(shipped(t), 1, cliff)
	r.Answer(game.Restart)
	r.X, r.Y, r.On, r.From = ledges[0].X, ledges[0].Y, 1, 1
	r.Highest = r.Y
	return r
}

var perch = Ledge{Y: 20 * metre, Half: metre / 2}

func wait(r *Round, steps game.Steps) (events []game.Event) {
	for range steps {
		events = append(events, r.Step(game.Input{Aids: game.Aids{StillNight: true}})...)
	}
	return events
}

func press(r *Round, action game.Action, steps game.Steps) {
	r.Step(game.Pressing(game.Press{Action: action}))
	wait(r, steps-1)
}

func release(r *Round, action game.Action) { r.Step(edges(action, game.Released)) }

func edges(action game.Action, all ...game.Edge) (in game.Input) {
	for _, edge := range all {
		in.Add(edge, game.Press{Action: action})
	}
	return in
}

func TestEdgesInOneStepActInTheirOrder(t *testing.T) {
	for want, in := range map[string]game.Input{
		"0 hops, crouching":  edges(Right, game.Cancelled, game.Pressed),
		"0 hops, standing":   edges(Right, game.Cancelled, game.Pressed, game.Cancelled),
		"1 hops, holding on": edges(Right, game.Released, game.Pressed),
		"1 hops, let go":     edges(Right, game.Released, game.Pressed, game.Released),
	} {
		r := New(shipped(t), 1)
		r.Answer(game.Restart)
		r.Step(edges(Right, game.Pressed))
		for range 60 {
			r.Step(game.Input{})
		}
		// With no flutter left, a press in the air is the start of the next crouch.
		r.Spent = true
		r.Step(in)
		states := map[bool][2]string{true: {"let go", "holding on"}, false: {"standing", "crouching"}}[r.On == Aloft]
		if got := fmt.Sprint(r.Hops, " hops, ", states[max(r.Held, 0)]); got != want {
			t.Errorf("%v: %s, want %s", in.Edges, got, want)
		}
	}
}

func TestSheNeverPassesThroughALedgeFromAbove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := standingOn(t, perch, Ledge{Y: 21 * metre, X: 3 * metre, Half: metre / 2})
		r.On, r.Y = Aloft, perch.Y+game.Length(rapid.IntRange(1, 20e6).Draw(t, "above"))
		r.X = game.Length(rapid.IntRange(-620_000, 620_000).Draw(t, "x"))
		r.VY = -game.Length(rapid.IntRange(0, 30e6).Draw(t, "a step"))
		for r.On == Aloft && r.Phase == night.Play {
			wait(r, 1)
		}
		if r.On != 1 || r.Y != perch.Y || r.X.Abs() > perch.Half {
			t.Fatalf("%+v", r.Crow)
		}
	})
}

func TestTheDotsAreTheHopThatFollowsWindIncluded(t *testing.T) {
	blown := 0
	rapid.Check(t, func(t *rapid.T) {
		from := Ledge{X: game.Length(rapid.IntRange(-3, 3).Draw(t, "x")) * metre, Y: game.Length(rapid.IntRange(42, 50).Draw(t, "y")) * metre, Half: metre / 2}
		r := standingOn(t, from, Ledge{X: metre, Y: from.Y + metre, Half: metre / 2})
		r.Clock = game.Steps(rapid.IntRange(0, 1500).Draw(t, "clock"))
		action := rapid.SampledFrom([]game.Action{Left, Right}).Draw(t, "side")
		press(r, action, game.Steps(rapid.IntRange(int(Tap), 130).Draw(t, "hold")))
		arc := r.Arc(make([]Body, 120))
		if arc[0].VX.Abs() < arc[len(arc)-1].VX.Abs() {
			blown++
		}
		release(r, action)
		for step, dot := range arc {
			if r.Body != dot {
				t.Fatalf("step %d: she is at %+v, and the dot at %+v", step, r.Body, dot)
			}
			wait(r, 1)
		}
	})
	if blown == 0 {
		t.Error("no hop met the wind")
	}
}

func TestTapsNeverCarryHerOffHerLedge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := standingOn(t, perch)
		for range 30 {
			action := rapid.SampledFrom([]game.Action{Left, Right, Right}).Draw(t, "side")
			press(r, action, game.Steps(rapid.IntRange(1, int(Tap)-1).Draw(t, "hold")))
			if release(r, action); r.On != 1 || r.X.Abs() > perch.Half || r.Hops > 0 {
				t.Fatalf("%+v", r.Crow)
			}
		}
	})
}

func TestATapOnWeedAddsNothingToTheSlide(t *testing.T) {
	r := standingOn(t, Ledge{Y: 20 * metre, Half: metre / 2, Surface: Weed})
	r.VX = 3 * perSecond
	press(r, Right, 3)
	release(r, Right)
	if wait(r, game.StepsPerSecond); r.On != 1 {
		t.Errorf("%+v", r.Crow)
	}
}

func TestASecondPressDoesWhatAReleaseWould(t *testing.T) {
	held, twice := standingOn(t, perch), standingOn(t, perch)
	press(held, Right, 60)
	release(held, Right)
	tap := edges(Right, game.Pressed, game.Released)
	tap.PressTwice = true
	twice.Step(tap)
	wait(twice, 59)
	if twice.Step(tap); twice.Body != held.Body || twice.Hops != 1 {
		t.Errorf("%+v, want %+v", twice.Body, held.Body)
	}
}

func TestACrouchIsCancelled(t *testing.T) {
	for name, cancel := range map[string]func(*Round){
		"the other side": func(r *Round) { press(r, Left, 30); release(r, Left) },
		"a slide off":    func(r *Round) { r.Step(edges(Right, game.Cancelled)) },
	} {
		r := standingOn(t, perch)
		press(r, Right, 50)
		cancel(r)
		if release(r, Right); r.Hops > 0 || r.X != 0 {
			t.Errorf("%s: %+v", name, r.Crow)
		}
	}
}

func TestAPressInTheAirFluttersOnlyOnceAndOnlyOnABadHop(t *testing.T) {
	above, below := Ledge{X: 2 * metre, Y: 21 * metre, Half: metre}, Ledge{X: 2 * metre, Y: 19 * metre, Half: 2 * metre}
	for name, c := range map[string]struct {
		ledges   []Ledge
		after    game.Steps
		flutters bool
	}{
		"a good hop":                {[]Ledge{perch, above}, 40, false},
		"a bad hop":                 {[]Ledge{below, perch}, 40, true},
		"a bad hop that is landing": {[]Ledge{below, perch}, 95, false},
	} {
		r := standingOn(t, c.ledges...)
		if r.Cliff[1] != perch {
			r.X, r.Y, r.On, r.From = perch.X, perch.Y, 2, 2
		}
		press(r, Right, 70)
		release(r, Right)
		wait(r, c.after)
		belly := r.Belly
		press(r, Left, 1)
		if paid := belly-r.Belly >= game.FullnessOf(10); paid != c.flutters || r.On != Aloft {
			t.Errorf("%s: paid=%v, %+v", name, paid, r.Crow)
		}
		if c.flutters {
			press(r, Right, 1)
		}
		// The last press is still held, and so is the next crouch.
		if wait(r, 2*game.StepsPerSecond); !r.Crouching() || (r.Flutters == 1) != c.flutters {
			t.Errorf("%s: %d flutters, %+v", name, r.Flutters, r.Crow)
		}
	}
}

func TestEachHazard(t *testing.T) {
	landOn := func(surface Surface) *Round {
		r := standingOn(t, Ledge{Y: 20 * metre, Half: metre, Surface: surface})
		r.On, r.Y, r.VX, r.Clock = Aloft, r.Y+1, 3*perSecond, gullRhythm.period()-gullClock(1, 0)
		wait(r, game.StepsPerSecond)
		return r
	}
	if r := landOn(Weed); r.On != 1 || r.X < 35*centimetre || r.VX != 0 {
		t.Errorf("weed: %+v", r.Crow)
	}
	r := landOn(Shale)
	if events := wait(r, game.StepsIn(1.2)); gametest.Count[Crumbled](events) != 1 || r.On != Aloft {
		t.Errorf("shale: %v", events)
	}
	if wait(r, game.StepsIn(2.5)); r.Cliff[1].Worn != 0 {
		t.Error("the shale did not grow back")
	}
	r = landOn(Nest)
	var warned game.Steps
	for ; r.On == 1; wait(r, 1) {
		if stir, _ := GullAt(1, r.Clock); stir == Warning {
			warned++
		}
	}
	if warned < game.StepsPerSecond {
		t.Errorf("the gull gave %v s of warning", warned.Seconds())
	}
}

func TestTheThreeLossesAndTheTide(t *testing.T) {
	for want, y := range map[game.Cause]game.Length{Drowned: 20 * metre, Late: 41 * metre, Starved: 50 * metre} {
		r := standingOn(t, Ledge{Y: y, Half: metre})
		if want == Starved {
			r.Belly = game.Full / 10
		}
		for r.Phase == night.Play {
			r.Step(game.Input{})
		}
		if r.Cause != want || want == Late && r.Sea() != game.LengthOf(r.Tuning.HighTide) {
			t.Errorf("at %v m she lost to %s, with the sea at %v", y.Metres(), r.Cause, r.Sea().Metres())
		}
	}
}

func TestTheNightWaitsOnTheBeach(t *testing.T) {
	r := New(shipped(t), 1)
	r.Answer(game.Restart)
	for range 60 * game.StepsPerSecond {
		r.Step(game.Input{})
	}
	if r.Elapsed > 0 || r.Belly < game.Full {
		t.Errorf("%v s have passed, and her belly is at %v", r.Elapsed.Seconds(), r.Belly.Share())
	}
}

func TestAnySaveIsRefusedOrPlaysToAnEnd(t *testing.T) {
	tuning := shipped(t)
	cliff, _ := Generate(tuning, 3)
	rapid.Check(t, func(t *rapid.T) {
		r := NewOn(tuning, 3, cliff)
		r.Answer(game.Restart)
		mash := func(r *Round) {
			for i := 0; i < 30 && r.Phase == night.Play; i++ {
				if r.Check() != nil {
					t.Fatal(r.Check())
				}
				action := rapid.SampledFrom([]game.Action{Left, Right, game.Switch}).Draw(t, "action")
				press(r, action, game.Steps(rapid.IntRange(1, 120).Draw(t, "hold")))
				release(r, action)
			}
		}
		mash(r)
		if r, read := gametest.Damaged(t, SaveFormat, r); read {
			for r.Highest = max(r.Highest, 1); r.Phase == night.Play; {
				r.Step(game.Input{})
			}
		}
	})
}
