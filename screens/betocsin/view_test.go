package betocsin

import (
	"io"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"firstlight/app/content"
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// quietHost has no window, which is all that a world needs.
type quietHost struct {
	screens.Host
	look screens.Look
	said []string
}

func (h *quietHost) Look() *screens.Look  { return &h.look }
func (h *quietHost) Say(key string)       { h.said = append(h.said, key) }
func (*quietHost) Options() prefs.Options { return prefs.Defaults() }
func (*quietHost) Sound(sound.Effect)     {}
func (*quietHost) Strict() bool           { return false }

func newTestView(t testing.TB) (*view, *quietHost) {
	t.Helper()
	loaded, err := Load(new(content.Library))
	host := &quietHost{}
	if err != nil || new(content.Library).Load("look.toml", &host.look) != nil {
		t.Fatal("the content does not load:", err)
	}
	return loaded.Show(loaded.Deal(4), host).(*view), host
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
	screens.Shoot(&s, &list, v.Station(), scene.WholeFrame)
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
		v, _ := newTestView(t)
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
	v, _ := newTestView(t)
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
		v, _ := newTestView(t)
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
	v, host := newTestView(t)
	playOut(v, nil, func() {})
	for _, v.round.Quality = range []float64{0, 0.6, 1} {
		for _, name := range []string{"opening", "hoist", "won", "lost_fell", "lost_sunrise"} {
			beat, _ := v.Beat(name)
			for _, cue := range beat.Cues {
				if say, is := cue.Act.(stage.Say); is {
					host.Say(say.Key)
				}
			}
		}
	}
	unsaid := map[string]bool{}
	for key := range v.words.Script {
		unsaid[key] = true
	}
	for _, key := range host.said {
		if delete(unsaid, key); v.words.Script[key].Text == "" {
			t.Errorf("%s is said and has no words", key)
		}
	}
	if len(unsaid) > 0 {
		t.Errorf("never said: %v", unsaid)
	}
}

func TestStagedBeatsEndBeforeTheirTimeOuts(t *testing.T) {
	v, _ := newTestView(t)
	for name, timeout := range map[string]game.Steps{"opening": night.OpeningTimeout, "hoist": rules.HoistTimeout} {
		if beat, _ := v.Beat(name); beat.Duration >= timeout.Seconds() {
			t.Errorf("%s lasts %v s", name, beat.Duration)
		}
	}
}

// atHeight returns an endless round with that many courses laid, and the camera at their top.
func atHeight(t testing.TB, courses int) *view {
	v, host := newTestView(t)
	round := rules.NewEndless(v.round.Tuning, 4)
	round.Answer(game.Restart)
	round.Tower = slices.Repeat([]rules.Footprint{round.Plinth()}, courses)
	return newView(v.betocsin, round, host)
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
			screens.Shoot(&s, &list, v.Station(), scene.WholeFrame)
			v.Draw(&s)
			painter.Paint(&list)
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "tall/usual")
}
