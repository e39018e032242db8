package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Station is where a camera stands: a direction from its subject, at a distance that is
// solved from the shape of the screen.
type Station struct {
	Subject mgl32.Vec3
	// Half is the subject's half-extent along each of the world's axes. All of it is kept in frame.
	Half mgl32.Vec3
	// MaxHalfW, if set, makes this a shot of a face instead: it shows Half's height, but
	// never more than this to either side.
	MaxHalfW float32
	// Yaw turns the camera about the subject from +Z towards +X, and Pitch raises it.
	// FOV is the vertical angle of view. All are in degrees.
	Yaw, Pitch, FOV float32
	// Room, if it has a radius, is what the camera must stay inside. The subject is inside it too.
	Room Room
}

// Towards returns the station t of the way to another. It keeps its own room.
func (s Station) Towards(to Station, t float32) Station {
	mix := func(a, b float32) float32 { return a + (b-a)*t }
	for axis := range 3 {
		s.Subject[axis] = mix(s.Subject[axis], to.Subject[axis])
		s.Half[axis] = mix(s.Half[axis], to.Half[axis])
	}
	s.Yaw = mix(s.Yaw, to.Yaw)
	s.Pitch = mix(s.Pitch, to.Pitch)
	s.FOV = mix(s.FOV, to.FOV)
	return s
}

// Room is an upright cylinder.
type Room struct {
	Floor          mgl32.Vec3
	Radius, Height float32
}

// Shot is a station solved for one shape of screen.
type Shot struct {
	Subject                   mgl32.Vec3
	Yaw, Pitch, Distance, FOV float32
}

// Eye returns where the camera is.
func (s Shot) Eye() mgl32.Vec3 {
	_, _, back := axes(s.Yaw, s.Pitch)
	return s.Subject.Add(back.Mul(s.Distance))
}

// HalfHeight is how much is in frame above the subject, at the subject's distance.
func (s Shot) HalfHeight() float32 { return s.Distance * slopeOf(s.FOV) }

func axes(yaw, pitch float32) (right, up, back mgl32.Vec3) {
	turn := mgl32.Rotate3DY(mgl32.DegToRad(yaw))
	tilt := mgl32.Rotate3DX(-mgl32.DegToRad(pitch))
	return turn.Mul3(tilt).Cols()
}

func slopeOf(fov float32) float32 { return float32(math.Tan(float64(mgl32.DegToRad(fov)) / 2)) }

// Cover returns the distance at which a flat subject that faces the camera is wholly in frame.
// Both the width and the height must fit, so the farther of the two wins.
func Cover(fov, aspect, halfW, halfH float32) float32 {
	return max(halfH, halfW/aspect) / slopeOf(fov)
}

// Fit returns the distance that shows as much height as is wanted, but never more width than
// the cap. The nearer of the two wins.
func Fit(fov, aspect, wantHalfH, maxHalfW float32) float32 {
	return min(wantHalfH, maxHalfW/aspect) / slopeOf(fov)
}

// Solve stands the camera for a screen of the given width over height. If that is outside the
// room it is pulled in, and the lens widens by exactly what that took away.
func (s Station) Solve(aspect float32) Shot {
	right, up, back := axes(s.Yaw, s.Pitch)
	shot := Shot{Subject: s.Subject, Yaw: s.Yaw, Pitch: s.Pitch, FOV: s.FOV}

	// Each of these must be in frame: a half-height, some way towards the camera.
	var needs [8]struct{ half, nearer float32 }
	if s.MaxHalfW > 0 {
		needs[0].half = Fit(s.FOV, aspect, s.Half[1], s.MaxHalfW) * slopeOf(s.FOV)
	} else {
		for i, corner := range s.Corners() {
			offset := corner.Sub(s.Subject)
			halfW, halfH := mgl32.Abs(offset.Dot(right)), mgl32.Abs(offset.Dot(up))
			needs[i].half = Cover(s.FOV, aspect, halfW, halfH) * slopeOf(s.FOV)
			needs[i].nearer = offset.Dot(back)
		}
	}
	for _, need := range needs {
		shot.Distance = max(shot.Distance, need.half/slopeOf(s.FOV)+need.nearer)
	}

	if wall := s.Room.distanceToWall(s.Subject, back); wall < shot.Distance {
		const leastDepth = 1e-3
		var slope float32
		for _, need := range needs {
			slope = max(slope, need.half/max(wall-need.nearer, leastDepth))
		}
		shot.Distance = wall
		shot.FOV = 2 * mgl32.RadToDeg(float32(math.Atan(float64(slope))))
	}
	return shot
}

// distanceToWall is how far one can go from a point inside the room, in a unit direction.
func (r Room) distanceToWall(from, along mgl32.Vec3) float32 {
	distance := float32(math.Inf(1))
	if r.Radius == 0 {
		return distance
	}
	from = from.Sub(r.Floor)
	if along[1] != 0 {
		distance = max(-from[1]/along[1], (r.Height-from[1])/along[1])
	}
	from[1], along[1] = 0, 0
	// The distance to the round wall is the larger root of a quadratic.
	a, b := along.LenSqr(), from.Dot(along)
	if a > 0 {
		discriminant := b*b + a*(r.Radius*r.Radius-from.LenSqr())
		distance = min(distance, (float32(math.Sqrt(float64(discriminant)))-b)/a)
	}
	return distance
}

// Corners returns the corners of the subject's box.
func (s Station) Corners() (corners [8]mgl32.Vec3) {
	for i := range corners {
		for axis := range 3 {
			// Each bit of the corner's number picks a side.
			side := float32((i>>axis&1)*2 - 1)
			corners[i][axis] = s.Subject[axis] + s.Half[axis]*side
		}
	}
	return corners
}
