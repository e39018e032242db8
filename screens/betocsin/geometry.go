package betocsin

import (
	rules "firstlight/game/betocsin"
	"firstlight/widgets/scene"
)

type vec = scene.Vec

// The building's measures, in metres.
const (
	plinthHeight = 10.5
	courseHeight = 0.62
	// hangGap is the drop from a course on the crane to its seat.
	hangGap = 1.7
)

// axes are the lozenge's edge directions. The camera looks at the blunt corner between them.
var axes = [2]vec{rules.U: scene.Bearing(0.87), rules.V: scene.Bearing(-0.87)}

// heightOf is the height of the tower's top with that many courses on it.
func heightOf(courses int) float32 { return plinthHeight + courseHeight*float32(courses) }

func centreOf(footprint rules.Footprint, height float32) vec {
	u, v := float32(footprint[rules.U].Centre()), float32(footprint[rules.V].Centre())
	return axes[rules.U].Mul(u).Add(axes[rules.V].Mul(v)).Add(vec{0, height, 0})
}

// lozenge places a box of the tower's plan with its base at a point.
func lozenge(base vec, a, height, b float32) scene.Place {
	return scene.Place{Origin: base, X: axes[rules.U].Mul(a), Y: vec{0, height, 0}, Z: axes[rules.V].Mul(b)}
}

// courseAt places a course with its base at a height.
func courseAt(footprint rules.Footprint, height float32) scene.Place {
	a, b := footprint[rules.U].Edge().Metres(), footprint[rules.V].Edge().Metres()
	return lozenge(centreOf(footprint, height), float32(a), courseHeight, float32(b))
}

// behind reports whether a point is farther from the eye than a centre, heights aside.
func behind(point, centre, eye vec) bool {
	return (point[0]-centre[0])*(eye[0]-centre[0])+(point[2]-centre[2])*(eye[2]-centre[2]) < 0
}
