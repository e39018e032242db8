package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Station is where a camera stands: a direction from its subject, at a distance that is
// solved from the shape of the screen.
type Station struct {
	Subject mgl32.Vec3
	// Half is the subject's half-extent along each of the world's axes.
	Half mgl32.Vec3
	// Yaw turns the camera about the subject from +Z towards +X, and Pitch raises it.
	// FOV is the vertical angle of view. All are in degrees.
	Yaw, Pitch, FOV float32
}

// Cover returns the distance at which a flat subject that faces the camera is wholly in frame.
// Both the width and the height must fit, so the farther of the two wins.
func Cover(fov, aspect, halfW, halfH float32) float32 {
	slope := float32(math.Tan(float64(mgl32.DegToRad(fov)) / 2))
	return max(halfH/slope, halfW/(slope*aspect))
}

// Eye returns the nearest position from which every corner of the subject is in frame.
func (s Station) Eye(aspect float32) mgl32.Vec3 {
	turn := mgl32.Rotate3DY(mgl32.DegToRad(s.Yaw)).Mul3(mgl32.Rotate3DX(-mgl32.DegToRad(s.Pitch)))
	right, up, back := turn.Cols()
	var distance float32
	for _, corner := range s.Corners() {
		offset := corner.Sub(s.Subject)
		cover := Cover(s.FOV, aspect, mgl32.Abs(offset.Dot(right)), mgl32.Abs(offset.Dot(up)))
		distance = max(distance, cover+offset.Dot(back))
	}
	return s.Subject.Add(back.Mul(distance))
}

// Corners returns the corners of the subject's box.
func (s Station) Corners() (corners [8]mgl32.Vec3) {
	for i := range corners {
		for axis := range 3 {
			corners[i][axis] = s.Subject[axis] + s.Half[axis]*float32(i>>axis&1*2-1)
		}
	}
	return corners
}

func (s Station) towards(to Station, t float32) Station {
	return Station{
		Subject: s.Subject.Add(to.Subject.Sub(s.Subject).Mul(t)),
		Half:    s.Half.Add(to.Half.Sub(s.Half).Mul(t)),
		Yaw:     s.Yaw + (to.Yaw-s.Yaw)*t,
		Pitch:   s.Pitch + (to.Pitch-s.Pitch)*t,
		FOV:     s.FOV + (to.FOV-s.FOV)*t,
	}
}
