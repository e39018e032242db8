package stage_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"firstlight/game/stage"
)

type diary struct{ entries []string }

func (d *diary) BeatBegan(name string) { d.entries = append(d.entries, "began "+name) }
func (d *diary) BeatEnded(bool)        { d.entries = append(d.entries, "ended") }

func (d *diary) Perform(act stage.Act, _ bool) { d.entries = append(d.entries, fmt.Sprint(act)) }

var sample = stage.Beat{Name: "sample", Duration: 3, Skippable: true, Cues: []stage.Cue{
	{At: 0, Act: stage.Decision("first")},
	{At: 1, Act: stage.Say{Key: "dropped"}},
	{At: 1.5, Act: stage.Decision("second")},
	{At: 2, Act: stage.Say{Key: "kept", Kept: true}},
	{At: 3, Act: stage.Release},
}}

func TestASkipAtAnyMomentKeepsEveryDecisionInOrder(t *testing.T) {
	for tenths := range 35 {
		var d diary
		runner := stage.NewRunner(&d)
		runner.Play(sample)
		runner.Advance(float64(tenths) / 10)
		runner.Skip()
		runner.Skip()
		runner.Advance(9)

		want := []string{"began sample", "first", "{dropped false}", "second", "{kept true}", "release", "ended"}
		if tenths < 10 {
			want = slices.Delete(want, 2, 3)
		}
		if !slices.Equal(d.entries, want) || runner.Running() {
			t.Errorf("skipped at %d tenths: %q", tenths, d.entries)
		}
	}
}

func TestAnUnskippableBeatStillGivesWayToAnother(t *testing.T) {
	var d diary
	runner := stage.NewRunner(&d)
	runner.Play(stage.Beat{Name: "a", Duration: 1, Cues: []stage.Cue{{At: 1, Act: stage.Release}}})
	if runner.Skip(); !runner.Running() {
		t.Fatal("it was skipped")
	}
	runner.Play(stage.Beat{Name: "b", Duration: 1})
	if want := []string{"began a", "release", "ended", "began b"}; !slices.Equal(d.entries, want) {
		t.Errorf("got %q", d.entries)
	}
}

func TestCoverTakesTheFartherTerm(t *testing.T) {
	for _, c := range []struct{ aspect, want float32 }{{2, 3}, {0.5, 8}} {
		if got := stage.Cover(90, c.aspect, 4, 3); mgl32.Abs(got-c.want) > 1e-4 {
			t.Errorf("aspect %v: %v, want %v", c.aspect, got, c.want)
		}
	}
}

func TestAStationJustHoldsItsSubject(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, low, high float32) float32 { return rapid.Float32Range(low, high).Draw(t, name) }
		station := stage.Station{
			Subject: mgl32.Vec3{number("x", -9, 9), number("y", -9, 9), number("z", -9, 9)},
			Half:    mgl32.Vec3{number("w", 1, 20), number("h", 1, 20), number("d", 1, 20)},
			Yaw:     number("yaw", -180, 180), Pitch: number("pitch", -70, 70), FOV: number("fov", 20, 90),
		}
		aspect := number("aspect", 0.4, 2.4)
		camera := mgl32.Perspective(mgl32.DegToRad(station.FOV), aspect, 0.01, 1000).
			Mul4(mgl32.LookAtV(station.Eye(aspect), station.Subject, mgl32.Vec3{0, 1, 0}))
		var outermost float64
		for _, corner := range station.Corners() {
			on := mgl32.TransformCoordinate(corner, camera)
			outermost = max(outermost, math.Abs(float64(on[0])), math.Abs(float64(on[1])))
		}
		if math.Abs(outermost-1) > 0.01 {
			t.Fatalf("the outermost corner is at %v of the frame", outermost)
		}
	})
}

func TestTheRigNeverJumpsWhenRedirected(t *testing.T) {
	var rig stage.Rig
	rig.Move(stage.Move{To: stage.Station{Yaw: 90}, Seconds: 1})
	rig.Advance(0.5)
	midway := rig.Station()
	rig.Move(stage.Move{To: stage.Station{Yaw: -90}, Seconds: 1})
	if rig.Station() != midway || midway.Yaw != 45 {
		t.Errorf("went from %v to %v", midway, rig.Station())
	}
	if rig.Advance(1); rig.Station().Yaw != -90 {
		t.Errorf("ended at %v", rig.Station())
	}
}
