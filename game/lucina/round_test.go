package lucina

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/night"
)

func shipped(t gametest.T) Tuning { return gametest.Shipped[Tuning](t, "lucina/tuning.toml") }

// press sends an action, and steps until the table is the player's again.
func press(r *Round, action game.Action) (events []game.Event) {
	for in := (game.Pressing(game.Press{Action: action})); ; in.Clear() {
		if events = append(events, r.Step(in)...); r.Task == Working || r.Phase != night.Play {
			return events
		}
	}
}

func begun(r *Round) *Round {
	r.Answer(game.Restart)
	press(r, "")
	return r
}

func firstNightAt(t *testing.T, tier int) *Round {
	tuning := shipped(t)
	tuning.FirstTier = tier
	return begun(NewFirstNight(tuning, 1))
}

func anyLevel(t *rapid.T) *Round {
	tuning := shipped(t)
	tuning.FirstTier, tuning.Night = rapid.IntRange(1, Tiers).Draw(t, "tier"), 4*3600
	if rapid.IntRange(0, 3).Draw(t, "authored") > 0 {
		return begun(NewFirstNight(tuning, 1))
	}
	return begun(New(tuning, game.Seed(rapid.IntRange(0, 1<<20).Draw(t, "seed"))))
}

// fumble makes one random move. Most exposures are refused, so half of them are made legal first.
func fumble(t *rapid.T, r *Round) []game.Event {
	action := rapid.SampledFrom([]game.Action{Shutter, Turn, Shutter, Next, Turn, Up, Left, Down, Right, Undo, AskHint}).Draw(t, "action")
	if action == Shutter && rapid.Bool().Draw(t, "aimed") {
		var legal []Setting
		for move := range newSolver(&r.Level).moves(r.Needs) {
			legal = append(legal, move.settings...)
		}
		if len(legal) > 0 {
			r.Setting = rapid.SampledFrom(legal).Draw(t, "setting")
		}
	}
	return press(r, action)
}

func TestUndoRestoresExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyLevel(t)
		var trail []Moment
		for lit, moves := r.Lit, 0; r.Lit == lit && moves < 40; moves++ {
			before := r.Moment
			events := fumble(t, r)
			before.Setting = r.Setting
			switch {
			case gametest.Count[Exposed](events) > 0:
				trail = append(trail, before)
			case gametest.Count[Undone](events) > 0:
				if r.Moment != trail[len(trail)-1] {
					t.Fatalf("undo gave %+v, want %+v", r.Moment, trail[len(trail)-1])
				}
				trail = trail[:len(trail)-1]
			case r.Needs != before.Needs:
				t.Fatalf("%v changed the doses", events)
			}
			if r.Lit == lit && (r.ExposuresLeft() != r.Level.Exposures-len(trail) || r.Check() != nil) {
				t.Fatalf("%d exposures left after %d, and %v", r.ExposuresLeft(), len(trail), r.Check())
			}
		}
	})
}

func TestHintsAloneFinishALevelFromAnyPosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyLevel(t)
		for range rapid.IntRange(0, 25).Draw(t, "fumbles") {
			fumble(t, r)
		}
		for lit, hints := r.Lit, 0; r.Lit == lit && !r.Won(); hints++ {
			if hints > 60 {
				t.Fatalf("the hints go round: %+v", r.Hint)
			}
			events := press(r, AskHint)
			switch hint := events[len(events)-1].(Hint); hint.Advice {
			case GoBack:
				for range hint.Undos {
					press(r, Undo)
				}
			case TurnThis:
				press(r, Turn)
			case OpenNow:
				if press(r, Shutter); r.Lit == lit && !newSolver(&r.Level).solvable(r.Needs, r.ExposuresLeft()) {
					t.Fatal("a hint led to a dead end")
				}
			default:
			}
		}
	})
}

func TestAHintCostsItsTimeOnceAndNeverEndsTheNight(t *testing.T) {
	r := firstNightAt(t, 1)
	for i, want := range []Advice{LightThese, TurnThis, TurnThis} {
		before := r.Elapsed
		if press(r, AskHint); r.Hint.Advice != want || (r.Elapsed-before >= game.StepsIn(30)) != (i < 2) {
			t.Errorf("hint %d is %q, and took %v s", i+1, r.Hint.Advice, (r.Elapsed - before).Seconds())
		}
	}
	// A hint that is asked for again points again, wherever the ring has gone.
	if press(r, Next); press(r, AskHint) == nil || r.Ring != r.Hint.Piece {
		t.Errorf("the ring is on %d, and the hint is of %d", r.Ring, r.Hint.Piece)
	}
	press(r, Turn)
	press(r, AskHint)
	press(r, Turn)
	if paid := r.Hints; press(r, AskHint) == nil || r.Hint.Advice != OpenNow || r.Hints != paid {
		t.Errorf("with the pieces aimed, %+v was hint %d after %d", r.Hint, r.Hints, paid)
	}
	press(r, Turn)
	r.Elapsed, r.PastFirstLight = r.Length-game.StepsIn(30), true
	if events := press(r, AskHint); !reflect.DeepEqual(events, []game.Event{Refused{NoTime}}) {
		t.Errorf("with 30 s left: %v", events)
	}
}

func TestTheShutterRefuses(t *testing.T) {
	for tier, want := range map[int]Refusal{1: NoLight, 3: TooMuch} {
		r := firstNightAt(t, tier)
		if events := press(r, Shutter); !reflect.DeepEqual(events, []game.Event{DoseWarning{want}}) || len(r.Past) > 0 {
			t.Errorf("tier %d: %v", tier, events)
		}
	}
	// The second tier allows one exposure, and this one lights a single plate.
	r := firstNightAt(t, 2)
	press(r, Turn)
	press(r, Shutter)
	if events := press(r, Shutter); !reflect.DeepEqual(events, []game.Event{Refused{Spent}}) {
		t.Errorf("with none left: %v", events)
	}
}

func TestRustHoldsAndGearsTurnTogether(t *testing.T) {
	r := firstNightAt(t, Tiers)
	for i, piece := range r.Level.Pieces {
		before := r.Setting
		r.Step(game.Pressing(game.Press{Action: Turn, Target: i + 1}))
		for j, other := range r.Level.Pieces {
			if want := piece.Turns() && (i == j || r.Level.Partner(i) == j); (other.LeanIn(before) != other.LeanIn(r.Setting)) != want {
				t.Errorf("pressing %+v: %+v turned=%v", piece, other, !want)
			}
		}
	}
}

func TestANightCrestsEndsAndGoesOnStilled(t *testing.T) {
	r := firstNightAt(t, 4)
	var heard []game.Event
	for r.Phase == night.Play {
		if events := r.Step(game.Input{}); len(events) > 0 {
			heard = append(heard, events...)
			if dawn := r.Dawn(); dawn != 0.85 && dawn != 1 {
				t.Errorf("%v at %v", events, dawn)
			}
		}
	}
	if !reflect.DeepEqual(heard, []game.Event{DawnCrest{}, game.Lost{Cause: NightEnded}}) || r.Result().Score != 3 {
		t.Fatalf("%v, and %+v", heard, r.Result())
	}
	r.Answer(game.GoOn)
	if r.Check() != nil || r.Tier() != 4 {
		t.Fatalf("going on: tier %d, %v", r.Tier(), r.Check())
	}
	for player := r.Player(game.Expert, r.Seed.Stream("player")); r.Phase == night.Play; {
		var in game.Input
		player.Play(&in)
		r.Step(in)
	}
	if result := r.Result(); !result.Won || !result.Assisted || result.Score != 0 {
		t.Errorf("%+v", result)
	}
}

func TestADamagedSaveIsRefusedOrPlaysOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyLevel(t)
		for range 8 {
			fumble(t, r)
		}
		if r, read := gametest.Damaged(t, SaveFormat, r); read {
			for range 12 {
				fumble(t, r)
			}
		}
	})
}
