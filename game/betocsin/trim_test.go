package betocsin_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/night"
)

// The oracle knows nothing of spans. It clips one polygon by another in the plane.
type polygon []mgl64.Vec2

func cross(a, b mgl64.Vec2) float64 { return a[0]*b[1] - a[1]*b[0] }

func parallelogram(u, v mgl64.Vec2, a, b, cu, cv float64) (p polygon) {
	for _, corner := range [][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p = append(p, u.Mul(cu+corner[0]*a/2).Add(v.Mul(cv+corner[1]*b/2)))
	}
	return p
}

func (p polygon) within(window polygon) polygon {
	for i, from := range window {
		edge := window[(i+1)%len(window)].Sub(from)
		var kept polygon
		for j, a := range p {
			b := p[(j+1)%len(p)]
			depthA, depthB := cross(edge, a.Sub(from)), cross(edge, b.Sub(from))
			if depthA >= 0 {
				kept = append(kept, a)
			}
			if depthA*depthB < 0 {
				kept = append(kept, a.Add(b.Sub(a).Mul(depthA/(depthA-depthB))))
			}
		}
		p = kept
	}
	return p
}

func (p polygon) area() (area float64) {
	for i, a := range p {
		area += cross(a, p[(i+1)%len(p)]) / 2
	}
	return area
}

func (p polygon) sameAs(q polygon) bool {
	return near(p.area(), q.area()) && near(p.within(q).area(), q.area())
}

func TestTrimIsThePolygonIntersection(t *testing.T) {
	tuning := shipped(t)
	tuning.PerfectTolerance = 0
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := math.Sincos(rapid.Float64Range(0.5, 2.6).Draw(t, "angle"))
		axes := [2]mgl64.Vec2{{1, 0}, {cos, sin}}
		shape := func(f betocsin.Footprint) polygon {
			return parallelogram(axes[0], axes[1], f[0].Edge().Metres(), f[1].Edge().Metres(), f[0].Centre(), f[1].Centre())
		}
		round := stacking(tuning, 1)
		below := parallelogram(axes[0], axes[1], tuning.FullEdge, tuning.FullEdge, 0, 0)
		for course := 1; round.Phase == betocsin.Stacking; course++ {
			miss := float64(rapid.OneOf(rapid.IntRange(-400, 400), rapid.IntRange(-4200, 4200)).Draw(t, "millimetres")) / 1000
			var landed polygon
			for _, corner := range below {
				landed = append(landed, corner.Add(axes[(course-1)%2].Mul(miss)))
			}
			want := landed.within(below)

			events := lay(round, miss)
			var kept, offcut polygon
			for _, seat := range only[betocsin.Seated](events) {
				kept = parallelogram(axes[0], axes[1], seat.A, seat.B, seat.CU, seat.CV)
				if thin := min(seat.A, seat.B) < tuning.LeastEdge; thin != (round.Cause == betocsin.Fell) {
					t.Fatalf("course %d is %v by %v, and the cause is %q", course, seat.A, seat.B, round.Cause)
				}
			}
			for _, shed := range only[betocsin.Shed](events) {
				offcut = shape(shed.Piece)
			}
			if !kept.sameAs(want) {
				t.Fatalf("course %d kept %v, want %v", course, kept, want)
			}
			if !near(offcut.area()+want.area(), landed.area()) || !near(offcut.within(below).area(), 0) || !near(offcut.within(landed).area(), offcut.area()) {
				t.Fatalf("course %d shed %v, which is not the rest of %v", course, offcut, landed)
			}
			if kept == nil && round.Cause != betocsin.Fell {
				t.Fatal("a clean miss did not collapse")
			}
			below = kept
		}
	})
}

func TestPerfectSeatsSnapAndRegrow(t *testing.T) {
	tuning := shipped(t)
	rapid.Check(t, func(t *rapid.T) {
		round := stacking(tuning, 1)
		for round.Phase == betocsin.Stacking {
			miss := float64(rapid.IntRange(-300, 300).Draw(t, "millimetres")) / 1000
			before, axis, streak := round.Top(), betocsin.AxisOf(round.Course()), round.Streak
			events := lay(round, miss)
			perfect := math.Abs(miss) < tuning.PerfectTolerance
			if only[betocsin.Seated](events)[0].Perfect != perfect || perfect != (round.Streak == streak+1) {
				t.Fatalf("a miss of %v was misjudged", miss)
			}
			if !perfect {
				continue
			}
			after := round.Top()
			want := min(before[axis].Edge().Metres()+tuning.PerfectRegrow, tuning.FullEdge)
			if !near(after[axis].Edge().Metres(), want) || !near(after[axis].Centre(), before[axis].Centre()) || after[1-axis] != before[1-axis] {
				t.Fatalf("%v became %v", before, after)
			}
			if len(only[betocsin.Shed](events)) > 0 {
				t.Fatal("a perfect seat left an offcut")
			}
		}
	})
}

func TestAnEdgeOfExactlyTheLeastStands(t *testing.T) {
	tuning := shipped(t)
	for miss, want := range map[float64]game.Phase{0: betocsin.Stacking, 1e-6: night.Lost} {
		round := stacking(tuning, 1)
		if lay(round, tuning.FullEdge-tuning.LeastEdge+miss); round.Phase != want {
			t.Errorf("%v under the least edge: phase %v, want %v", miss, round.Phase, want)
		}
	}
}
