package betocsin

import "firstlight/widgets/scene"

const (
	wheelingBirds = 7
	startledBirds = 46
)

// drawWheelingBirds draws the few that are up over the town all night.
func (v *view) drawWheelingBirds(s *scene.Scene) {
	for i := range wheelingBirds {
		angle := v.Now*0.22 + float32(i)*0.16
		at := vec{34, v.summit[1] + 8 + 2.5*scene.Noise(i, 1), -62}.Add(scene.Bearing(angle).Mul(13 + 5*scene.Noise(i, 2)))
		v.drawBird(s, at, 0.55, i)
	}
}

// drawFlock draws the birds that the bell has put up, on one side of the tower.
func (v *view) drawFlock(s *scene.Scene, farSide bool) {
	for i := range startledBirds {
		flown := v.Now - v.rangAt - 0.5*scene.Noise(i, 3)
		if flown < 0 {
			continue
		}
		// They burst from under the eaves, then settle into a wide ring round the spire.
		radius := 1.5 + (5+11*scene.Noise(i, 4))*scene.EaseOut(flown, 0, 4)
		angle := 6.3*scene.Noise(i, 5) + flown*(0.25+0.2*scene.Noise(i, 6))
		height := eavesHeight - 0.5 + (8*scene.Noise(i, 7)-1)*scene.EaseOut(flown, 0, 3) + 0.4*scene.Sin(flown+float32(i))
		at := v.top().Add(scene.Bearing(angle).Mul(radius)).Add(scene.Rise(height))
		if behind(at, v.top(), s.Eye()) == farSide {
			v.drawBird(s, at, 0.42*scene.Ramp(flown, 0, 0.15), i)
		}
	}
}

func (v *view) drawBird(s *scene.Scene, at vec, wing float32, which int) {
	if !s.Sees(at, wing) {
		return
	}
	across := s.Eye().Sub(at).Cross(scene.Up).Normalize().Mul(wing)
	beat := scene.Sin(v.Now*(9+3*scene.Noise(which, 8)) + float32(which))
	for _, side := range [...]float32{-1, 1} {
		elbow := at.Add(across.Mul(0.45 * side)).Add(scene.Rise(wing * (0.16 + 0.22*beat)))
		tip := at.Add(across.Mul(side)).Add(scene.Rise(wing * (0.05 + 0.55*beat)))
		s.Face(v.colours.Bird, 0, at.Add(scene.Rise(wing*0.08)), elbow.Add(scene.Rise(wing*0.07)), elbow.Sub(scene.Rise(wing*0.1)), at.Sub(scene.Rise(wing*0.16)))
		s.Face(v.colours.Bird, 0, elbow.Add(scene.Rise(wing*0.07)), tip, elbow.Sub(scene.Rise(wing*0.1)))
	}
}
