package scene

import (
	"image"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"firstlight/widgets/paint"
)

// Kept scenery is painted again when a colour of the air has changed by this much, or the night has gone on by this much.
const colourStep, dawnStep = 2.0 / 255, 0.01

// editions numbers the worlds that have been drawn, since one list may show many in turn.
var editions atomic.Int64

// Keep draws scenery that depends only on the camera, the air and some numbers. While they rest, it is
// painted once and then copied. draw must change nothing, since it is called any number of times.
func (s *Scene) Keep(name string, draw func(*Scene), dependsOn ...float32) {
	if s.edition == 0 {
		s.Forget()
	}
	type sight struct {
		edition                  int64
		lens                     lens
		visibility, sceneryLight float32
	}
	key := paint.KeyWith(paint.KeyOf(name), sight{s.edition, s.lens, s.visibility, s.sceneryLight})
	for _, number := range dependsOn {
		key = paint.KeyWith(key, number)
	}
	s.stepLight()
	frame := s.list
	defer func() { s.list = frame }()
	layer := paint.Layer{Key: key, Light: s.lightStep, Area: image.Rect(0, 0, int(s.size.X), int(s.size.Y))}
	frame.Keep(layer, func(list *paint.List) {
		s.list = list
		draw(s)
	})
}

// Forget stops using what has been kept. It is for a new world, or new colours.
func (s *Scene) Forget() { s.edition = editions.Add(1) }

// stepLight counts the steps that the air has taken. After a jump of several, no earlier light stands in.
func (s *Scene) stepLight() {
	from, to := &s.steppedAir, &s.air
	change := max(from.Cool.Distance(to.Cool), from.Warm.Distance(to.Warm), from.Fog.Distance(to.Fog), from.Glow.Distance(to.Glow))
	for i := range from.Sky {
		change = max(change, from.Sky[i].Distance(to.Sky[i]))
	}
	change = max(change, mgl32.Abs(from.Daylight-to.Daylight))
	if steps := int(max(change/colourStep, mgl32.Abs(from.Dawn-to.Dawn)/dawnStep)); steps > 0 {
		s.lightStep += steps
		s.steppedAir = s.air
	}
}
