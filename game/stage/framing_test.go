package stage_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"firstlight/game/stage"
)

func TestCoverTakesTheFartherTermAndFitTheNearer(t *testing.T) {
	for _, c := range []struct{ aspect, cover, fit float32 }{{2, 3, 2}, {0.5, 8, 3}} {
		cover, fit := stage.Cover(90, c.aspect, 4, 3), stage.Fit(90, c.aspect, 3, 4)
		if mgl32.Abs(cover-c.cover) > 1e-4 || mgl32.Abs(fit-c.fit) > 1e-4 {
			t.Errorf("aspect %v: cover %v and fit %v", c.aspect, cover, fit)
		}
	}
}

func onScreen(shot stage.Shot, aspect float32, point mgl32.Vec3) mgl32.Vec3 {
	camera := mgl32.Perspective(mgl32.DegToRad(shot.FOV), aspect, 0.01, 1000).Mul4(mgl32.LookAtV(shot.Eye(), shot.Subject, mgl32.Vec3{0, 1, 0}))
	return mgl32.TransformCoordinate(point, camera)
}

func TestAStationJustHoldsItsSubjectFromInsideItsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, low, high float32) float32 { return rapid.Float32Range(low, high).Draw(t, name) }
		station := stage.Station{
			Subject: mgl32.Vec3{number("x", -3, 3), number("y", -3, 3), number("z", -3, 3)},
			Half:    mgl32.Vec3{number("w", 1, 5), number("h", 1, 5), number("d", 0, 2)},
			Yaw:     number("yaw", -180, 180), Pitch: number("pitch", -70, 70), FOV: number("fov", 10, 90),
		}
		if rapid.Bool().Draw(t, "indoors") {
			station.Room = stage.Room{Floor: mgl32.Vec3{1, -12, 0}, Radius: 14, Height: 24}
		}
		aspect := number("aspect", 0.4, 2.4)
		shot := station.Solve(aspect)

		var outermost float64
		for _, corner := range station.Corners() {
			on := onScreen(shot, aspect, corner)
			outermost = max(outermost, math.Abs(float64(on[0])), math.Abs(float64(on[1])))
		}
		if math.Abs(outermost-1) > 0.01 {
			t.Fatalf("the outermost corner is at %v of the frame", outermost)
		}
		eye := shot.Eye().Sub(station.Room.Floor)
		if room := station.Room; room.Radius > 0 && (math.Hypot(float64(eye[0]), float64(eye[2])) > 14.001 || eye[1] < -0.001 || eye[1] > 24.001) {
			t.Fatalf("the eye is at %v from the middle of the floor", eye)
		}
		if station.Room.Radius == 0 && shot.FOV != station.FOV {
			t.Fatalf("the lens changed to %v with no room", shot.FOV)
		}
	})
}

func TestAFaceIsNeverSeenPastItsEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		station := stage.Station{Half: mgl32.Vec3{0, 6, 0}, MaxHalfW: 10, FOV: rapid.Float32Range(20, 80).Draw(t, "fov")}
		if rapid.Bool().Draw(t, "indoors") {
			station.Room = stage.Room{Floor: mgl32.Vec3{0, -9, 0}, Radius: 8, Height: 18}
		}
		aspect := rapid.Float32Range(0.4, 2.4).Draw(t, "aspect")
		// Either the wanted height or the cap is at the frame's edge, and the other is beyond it.
		on := onScreen(station.Solve(aspect), aspect, mgl32.Vec3{10, 6, 0})
		if mgl32.Abs(min(on[0], on[1])-1) > 0.001 {
			t.Fatalf("the corner is at %v", on)
		}
	})
}

func TestTheRigNeverJumpsAndReframesInMidMove(t *testing.T) {
	at := func(yaw float32) stage.Station { return stage.Station{Half: mgl32.Vec3{4, 1, 4}, Yaw: yaw, FOV: 50} }
	var rig stage.Rig
	rig.Move(stage.Move{To: at(0)})
	rig.Move(stage.Move{To: at(90), Seconds: 1})
	rig.Advance(0.5)
	midway := rig.Solve(1)
	rig.Move(stage.Move{To: at(-90), Seconds: 1})
	if rig.Solve(1) != midway || midway.Yaw != 45 {
		t.Errorf("went from %v to %v", midway, rig.Solve(1))
	}
	if got, want := rig.Solve(0.5).Distance, at(0).Solve(0.5).Distance; mgl32.Abs(got-want) > 1e-3 {
		t.Errorf("on a narrower screen it stands at %v, want %v", got, want)
	}
	if rig.Advance(1); rig.Solve(1) != at(-90).Solve(1) {
		t.Errorf("ended at %v", rig.Solve(1))
	}
}
