package betocsin

import (
	"slices"

	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	gravity = 15
	// The oldest stones on the square are carted off beyond this many.
	mostStones = 90
)

// rubble is the stone that falls and the dust that it raises. None of it touches the rules.
type rubble struct {
	random *game.Random
	stones []stone
	dust   screens.Motes
	// dustColour is as the dust was last lit.
	dustColour paint.Colour
}

type stone struct {
	place          scene.Place
	course         int
	velocity, axis vec
	spin           float32
	// wait holds a stone in its place until the collapse reaches it.
	wait    float32
	resting bool
}

func (r *rubble) spread(size float32) float32 { return (r.random.Float32()*2 - 1) * size }

// shed tips an offcut outwards over the edge that it overhangs.
func (r *rubble) shed(place scene.Place, course int, along vec, miss float32) {
	if miss < 0 {
		along = along.Mul(-1)
	}
	r.add(stone{
		place: place, course: course, velocity: along.Mul(1.7).Add(scene.Rise(-1)),
		axis: scene.Up.Cross(along).Add(scene.Rise(r.spread(0.25))).Normalize(), spin: 2.6 + r.spread(0.7),
	})
	r.raiseDust(place.At(0, 0.4, 0), 0.7, 4)
}

// shatter breaks a course into blocks that burst outwards after a wait.
func (r *rubble) shatter(place scene.Place, course int, wait float32) {
	acrossX, acrossZ := max(int(place.X.Len()/0.9), 1), max(int(place.Z.Len()/0.9), 1)
	width, depth := 1/float32(acrossX), 1/float32(acrossZ)
	for i := range acrossX * acrossZ {
		block := place.Part((float32(i%acrossX)+0.5)*width-0.5, 0, (float32(i/acrossX)+0.5)*depth-0.5, width, 1, depth)
		out := block.Origin.Sub(place.Origin).Add(vec{r.spread(0.5), 0, r.spread(0.5)}).Normalize()
		r.add(stone{
			place: block, course: course, velocity: out.Mul(3 + r.spread(0.9)).Add(scene.Rise(1.8 + r.spread(1))),
			axis: scene.Up.Cross(out), spin: 3.5 + r.spread(2), wait: wait + 0.001,
		})
	}
}

func (r *rubble) add(s stone) {
	if len(r.stones) == mostStones {
		r.stones = slices.Delete(r.stones, 0, 1)
	}
	r.stones = append(r.stones, s)
}

// dustAround squeezes a little dust from the joint under a course.
func (r *rubble) dustAround(place scene.Place) {
	for _, corner := range place.Corners(0) {
		if out := corner.Sub(place.Origin); out[2] > -0.5 {
			r.dust.Burst(corner, 1, screens.Mote{Colour: r.dustColour, Velocity: out.Mul(0.5), Radius: 0.5, Life: 0.55, Soft: true}, 0)
		}
	}
}

func (r *rubble) raiseDust(at vec, radius float32, count int) {
	r.dust.Burst(at, count, screens.Mote{Colour: r.dustColour, Velocity: scene.Rise(0.3 * radius), Radius: radius, Life: 0.7 + radius*0.6, Soft: true}, 1.2*radius)
}

func (r *rubble) advance(seconds float32) {
	for i := range r.stones {
		r.fall(&r.stones[i], seconds)
	}
	r.dust.Advance(seconds)
}

func (r *rubble) fall(s *stone, seconds float32) {
	if s.wait > 0 {
		if s.wait -= seconds; s.wait <= 0 {
			r.raiseDust(s.place.Origin, 1, 1)
		}
		return
	}
	if s.resting {
		return
	}
	s.velocity[1] -= gravity * seconds
	s.place = s.place.Turned(s.place.At(0, 0.5, 0), s.axis, s.spin*seconds).Moved(s.velocity.Mul(seconds))
	if centre := s.place.At(0, 0.5, 0); centre[1] < courseHeight/2 {
		s.resting = true
		s.place = scene.Upright(vec{centre[0], 0, centre[2]}, r.spread(3), min(s.place.X.Len(), 1.4), courseHeight*0.8, min(s.place.Z.Len(), 1.4))
		r.raiseDust(s.place.Origin, 1.5, 2)
	}
}

// drawRubble draws the stones on one side of the tower.
func (v *view) drawRubble(s *scene.Scene, farSide bool) {
	stones, eye := v.rubble.stones, s.Eye()
	if farSide {
		slices.SortStableFunc(stones, func(a, b stone) int {
			return int(1000 * (b.place.Origin.Sub(eye).Len() - a.place.Origin.Sub(eye).Len()))
		})
	}
	tower := v.top()
	stump := heightOf(len(v.round.Tower)-v.toppled) - 0.01
	for i := range stones {
		place := stones[i].place
		hidden := behind(place.Origin, tower, eye) && (place.Origin[1] < stump || v.toppled == 0)
		if hidden != farSide || !s.Sees(place.Origin, 3) {
			continue
		}
		colour := v.stoneOf(stones[i].course)
		if stones[i].resting {
			colour = colour.Scaled(0.7)
		}
		drawMasonry(s, place, stones[i].course, colour)
	}
}

func (v *view) drawDust(s *scene.Scene) {
	v.rubble.dustColour = s.Lit(v.colours.Dust, vec{0.6, 0.7, 0.4}, false).Faded(0.6)
	v.rubble.dust.Draw(s)
}
