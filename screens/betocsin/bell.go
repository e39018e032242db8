package betocsin

import (
	"math"

	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

const (
	bellWidth  = 1.75
	bellHeight = 1.55
	// bellDrop is from the pivot to the lip.
	bellDrop = bellHeight + 0.3
	// swingRadius turns the rules' amplitude into an angle that keeps the bell inside its frame.
	swingRadius = 2.4
)

var (
	// From the lip, through the sound bow and the waist, to the shoulder and the crown.
	bellShape = scene.Lathed(20,
		[2]float32{0.5, 0}, [2]float32{0.5, 0.045}, [2]float32{0.43, 0.12}, [2]float32{0.355, 0.26},
		[2]float32{0.305, 0.45}, [2]float32{0.28, 0.68}, [2]float32{0.265, 0.84}, [2]float32{0.21, 0.95}, [2]float32{0.1, 1})
)

// drawBell swings the bell along U.
func (v *view) drawBell(s *scene.Scene) {
	offset, _ := v.carried(bellLift)
	pivot := v.top().Add(offset).Add(scene.Rise(yokeHeight))
	along := axes[rules.U]
	axle := along.Cross(scene.Up)
	angle := v.lean / swingRadius
	hung := func(drop, width, height, angle float32) scene.Place {
		place := scene.Place{Origin: pivot.Sub(scene.Rise(drop)), X: along.Mul(width), Y: scene.Rise(height), Z: axle.Mul(width)}
		return place.Turned(pivot, axle, angle)
	}

	struck := scene.Ramp(v.Now-v.rangAt, 0.9, 0) * scene.Ramp(v.Now-v.rangAt, -0.01, 0)
	bronze := v.colours.Bronze.Scaled(1.5 + struck)
	s.Glow(pivot.Sub(scene.Rise(1.1)), 2.6, v.colours.Lamp.Faded(0.22+0.5*struck))
	v.timber(s, pivot.Sub(axle.Mul(1.45)), pivot, 0.3, 0.8)

	// The clapper swings a little farther than the bell, and meets the lip at the top.
	ball := hung(bellDrop+0.12, 1, 1, angle*1.38).Origin
	clapper := s.Lit(v.colours.Iron.Scaled(3), vec{0.6, 0.3, 0.7}, false)
	s.Line(pivot, ball, 0.09, clapper)
	s.Disc(ball, 0.17, 14, clapper)

	body := hung(bellDrop, bellWidth, bellHeight, angle)
	s.Solid(bellShape, body, scene.Plain(bronze))
	v.drawBellBand(s, body, 0.2, 0.79)
	v.drawBellBand(s, body, 0.74, 0.565)
	s.Solid(scene.Box, hung(0.32, 0.3, 0.2, angle), scene.Plain(bronze.Scaled(0.8)))
	s.Solid(scene.Box, hung(0.17, 0.5, 0.42, angle), scene.Plain(v.colours.Timber.Scaled(1.2)))
	s.Disc(pivot.Add(axle.Mul(0.26)), 0.08, 10, v.colours.Iron)
}

// drawBellBand draws the near half of a moulding, at a height and width in the bell's own space.
func (v *view) drawBellBand(s *scene.Scene, body scene.Place, height, width float32) {
	const pieces = 20
	colour := s.Lit(v.colours.Bronze.Scaled(0.8), vec{0.3, 0.3, 0.9}, false)
	around := func(piece int) vec {
		spoke := scene.Bearing(2 * math.Pi * float32(piece) / pieces).Mul(width / 2)
		return body.At(spoke[0], height, spoke[2])
	}
	centre := body.At(0, height, 0)
	for piece := range pieces {
		if from, to := around(piece), around(piece+1); scene.Between(from, to, 0.5).Sub(centre).Dot(s.Eye().Sub(centre)) > 0.5 {
			s.Line(from, to, 0.035, colour)
		}
	}
}
