package betocsin

import (
	"io"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/gametest"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// newTestView has no window, which a world does not need.
func newTestView(t testing.TB) *view {
	b := &betocsin{
		tuning: gametest.Shipped[rules.Tuning](t, "betocsin/tuning.toml"), words: gametest.Shipped[words](t, "betocsin/text.toml"),
		colours: gametest.Shipped[colours](t, "betocsin/look.toml"),
	}
	ctx := &screens.Context{Look: new(gametest.Shipped[screens.Look](t, "look.toml")), Options: prefs.Defaults()}
	return newView(b, rules.New(b.tuning, 4), ctx, new(screens.Commands))
}

// playOut plays to the end, and calls each after every tenth of a second.
func playOut(v *view, player game.Player, each func()) {
	v.round.Answer(game.Restart)
	for step := 1; v.round.Phase.Mode != game.Over; step++ {
		var in game.Input
		if player != nil {
			player.Play(&in)
		}
		for _, event := range v.round.Step(in) {
			v.React(event)
		}
		if v.Advance(1.0 / game.StepsPerSecond); step%12 == 0 {
			each()
		}
	}
}

func polygons(v *view) (count int) {
	var list paint.List
	var s scene.Scene
	list.Reset(640, 360)
	screens.BeginFrame(&s, &list, v.Station(), scene.WholeFrame)
	v.Draw(&s)
	for range list.Polygons() {
		count++
	}
	return count
}

func TestARoundGoesOnWithoutItsProps(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	frame := func(change func(*view)) int {
		v := newTestView(t)
		change(v)
		playOut(v, v.round.Player(game.Expert, game.Seed(1).Stream("player")), func() {
			if v.round.Phase == rules.Hoist {
				polygons(v)
			}
		})
		if !v.round.Won() {
			t.Fatal("the round was lost")
		}
		return polygons(v)
	}
	broken := func(*scene.Scene) { panic("snapped") }
	missing := frame(func(v *view) { v.crane.Draw, v.bell.Draw = nil, nil })
	failing := frame(func(v *view) { v.crane.Draw, v.bell.Draw = broken, broken })
	if whole := frame(func(*view) {}); failing != missing || whole <= missing {
		t.Errorf("polygons: %d with the props missing, %d failing, %d in the next round", missing, failing, whole)
	}
}

func TestTheTrolleyAndHookFollowTheCourseWithoutJumping(t *testing.T) {
	v := newTestView(t)
	last := v.tackle().trolley()
	playOut(v, v.round.Player(game.Regular, game.Seed(2).Stream("player")), func() {
		trolley := v.tackle().trolley()
		if moved := trolley.Sub(last).Len(); moved > 3.6 && !v.round.Built() {
			t.Fatalf("the trolley moved %v m in a tenth of a second", moved)
		}
		last = trolley
		if place, _, carried := v.hanging(); carried && v.round.Crane.Task == rules.Sliding {
			if off := v.tackle().hookAt().Sub(place.At(0, 1, 0)).Sub(scene.Rise(slingHeight)).Len(); off > 0.001 {
				t.Fatalf("the hook is %v m from its place over the course", off)
			}
		}
	})
}

func TestNoEndingLeavesStoneInTheAir(t *testing.T) {
	for early := game.Steps(1); early < game.StepsPerSecond; early += 7 {
		v := newTestView(t)
		playOut(v, pressAt{v.round, early}, func() {})
		v.Advance(0.05)
		if _, _, carried := v.hanging(); carried && v.round.Crane.Task == rules.Falling {
			t.Errorf("a drop %d steps before sunrise hangs in the air", early)
		}
	}
}

// pressAt drops once, with that much of the night left.
type pressAt struct {
	round *rules.Round
	left  game.Steps
}

func (p pressAt) Play(in *game.Input) {
	if p.round.Left() == p.left {
		in.Press(rules.Drop)
	}
}

func TestEveryLineThatIsSaidIsInTheScript(t *testing.T) {
	v := newTestView(t)
	playOut(v, nil, func() {})
	for _, v.round.Quality = range []float64{0, 0.6, 1} {
		for _, name := range []string{"opening", "hoist", "won", "lost_fell", "lost_sunrise"} {
			beat, _ := v.Beat(name)
			for _, cue := range beat.Cues {
				if say, is := cue.Act.(stage.Say); is {
					v.out.Push(screens.Say{Key: say.Key})
				}
			}
		}
	}
	unsaid := map[string]bool{}
	for key := range v.words.Script {
		unsaid[key] = true
	}
	for command, found := v.out.Pop(); found; command, found = v.out.Pop() {
		say, is := command.(screens.Say)
		if !is {
			continue
		}
		key := say.Key
		if delete(unsaid, key); v.words.Script[key].Text == "" {
			t.Errorf("%s is said and has no words", key)
		}
	}
	if len(unsaid) > 0 {
		t.Errorf("never said: %v", unsaid)
	}
}

func TestStagedBeatsEndBeforeTheirTimeOuts(t *testing.T) {
	v := newTestView(t)
	for name, timeout := range map[string]game.Steps{"opening": night.OpeningTimeout, "hoist": rules.HoistTimeout} {
		if beat, _ := v.Beat(name); beat.Duration >= timeout.Seconds() {
			t.Errorf("%s lasts %v s", name, beat.Duration)
		}
	}
}

// atHeight returns an endless round with that many courses laid, and the camera at their top.
func atHeight(t testing.TB, courses int) *view {
	v := newTestView(t)
	round := rules.NewEndless(v.round.Tuning, 4)
	round.Answer(game.Restart)
	round.Tower = slices.Repeat([]rules.Footprint{round.Plinth()}, courses)
	return newView(v.betocsin, round, v.ctx, v.out)
}

func TestSoakATowerTenTimesAsTallIsNoMoreToDraw(t *testing.T) {
	if usual, tall := polygons(atHeight(t, 24)), polygons(atHeight(t, 240)); tall > usual {
		t.Errorf("%d polygons, against %d", tall, usual)
	}
}

// BenchmarkTallTower times a frame at the usual height and at ten times it, in turns.
func BenchmarkTallTower(b *testing.B) {
	var list paint.List
	var s scene.Scene
	var spent [2]time.Duration
	painter, views := paint.Painter{Cores: 1}, []*view{atHeight(b, 24), atHeight(b, 240)}
	for b.Loop() {
		for i, v := range views {
			start := time.Now()
			v.round.Step(game.Input{})
			v.Advance(1.0 / game.StepsPerSecond)
			list.Reset(1280, 720)
			screens.BeginFrame(&s, &list, v.Station(), scene.WholeFrame)
			v.Draw(&s)
			painter.Paint(&list)
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "tall/usual")
}
