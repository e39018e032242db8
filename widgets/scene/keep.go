package scene

import (
	"image"
	"sync/atomic"

	"firstlight/widgets/paint"
)

// lightSteps is how many times kept scenery is painted again through a night. A step changes no
// colour of the built-in sky by more than two levels.
const lightSteps = 400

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
	frame := s.list
	defer func() { s.list = frame }()
	layer := paint.Layer{Key: key, Light: int(s.air.Dawn * lightSteps), Area: image.Rect(0, 0, int(s.size.X), int(s.size.Y))}
	frame.Keep(layer, func(list *paint.List) {
		s.list = list
		draw(s)
	})
}

// Forget stops using what has been kept. It is for a new world, or new colours.
func (s *Scene) Forget() { s.edition = editions.Add(1) }
