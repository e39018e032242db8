package scene

import "math"

// Shape is a convex solid that spans -½ to ½ in X and Z, and 0 to 1 in Y.
type Shape struct {
	corners []view
	faces   []face
}

type face struct {
	corners []int
	// across holds the face on the other side of each edge, or -1.
	across []int
	// normal points outwards, and its length is in proportion to the face's area.
	normal view
	roof   bool
}

// A face is a roof if more than this share of its normal points up.
const leastRoofRise = 0.3

// The common shapes.
var (
	Box     = Tapered(1)
	Pyramid = Tapered(0)
	// Gable is a roof whose ridge runs along X.
	Gable = Extruded([][2]float32{{0.5, 0}, {0, 1}, {-0.5, 0}})
)

// NewShape joins corners into faces, each listed anticlockwise as seen from outside.
func NewShape(corners []Vec, faces [][]int) *Shape {
	shape := &Shape{}
	for _, corner := range corners {
		shape.corners = append(shape.corners, viewOf(corner))
	}
	// faceOf counts faces from 1, so that an edge with none gives 0.
	faceOf := map[[2]int]int{}
	for n, loop := range faces {
		for i, from := range loop {
			faceOf[[2]int{from, loop[(i+1)%len(loop)]}] = n + 1
		}
	}
	for _, loop := range faces {
		f := face{corners: loop}
		for i, from := range loop {
			to := loop[(i+1)%len(loop)]
			f.across = append(f.across, faceOf[[2]int{to, from}]-1)
			f.normal = f.normal.add(shape.corners[from].cross(shape.corners[to]))
		}
		f.roof = f.normal.y > leastRoofRise*f.normal.length()
		shape.faces = append(shape.faces, f)
	}
	return shape
}

// Tapered returns a box whose top is the given share of its base.
func Tapered(top float32) *Shape {
	return turned(4, math.Pi/4, [][2]float32{{math.Sqrt2 / 2, 0}, {top * math.Sqrt2 / 2, 1}})
}

// Lathed spins a profile of {radius, height} pairs, from the bottom up, about Y.
// A profile may flare as a bell does, so long as it is seen from the side.
func Lathed(sides int, profile ...[2]float32) *Shape { return turned(sides, 0, profile) }

func turned(sides int, start float32, profile [][2]float32) *Shape {
	var corners []Vec
	var faces [][]int
	var base, top []int
	for level, ring := range profile {
		radius, height := ring[0], ring[1]
		if radius == 0 {
			first := (level - 1) * sides
			// A point is one corner, so that the faces that meet there know each other.
			for side := range sides {
				faces = append(faces, []int{first + side, first + (side+1)%sides, len(corners)})
			}
			corners = append(corners, Vec{0, height, 0})
			break
		}
		for side := range sides {
			spoke := Bearing(start + 2*math.Pi*float32(side)/float32(sides))
			corners = append(corners, spoke.Mul(radius).Add(Vec{0, height, 0}))
			if level > 0 {
				here, next := level*sides+side, level*sides+(side+1)%sides
				faces = append(faces, []int{here - sides, next - sides, next, here})
			}
		}
	}
	for side := range sides {
		base = append(base, sides-1-side)
		top = append(top, len(corners)-sides+side)
	}
	faces = append(faces, base)
	if topRadius := profile[len(profile)-1][0]; topRadius > 0 {
		faces = append(faces, top)
	}
	return NewShape(corners, faces)
}

// Extruded draws an outline of {Z, Y} pairs along X. The outline runs anticlockwise with Z to the right.
func Extruded(outline [][2]float32) *Shape {
	n := len(outline)
	corners := make([]Vec, 2*n)
	faces := make([][]int, 2, n+2)
	for i, p := range outline {
		corners[i] = Vec{-0.5, p[1], p[0]}
		corners[n+i] = Vec{0.5, p[1], p[0]}
		faces[0] = append(faces[0], i)
		faces[1] = append(faces[1], 2*n-1-i)
		faces = append(faces, []int{i, n + i, n + (i+1)%n, (i + 1) % n})
	}
	return NewShape(corners, faces)
}
