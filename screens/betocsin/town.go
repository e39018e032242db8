package betocsin

import (
	"cmp"
	"math"
	"slices"

	"firstlight/game"
	"firstlight/widgets/scene"
)

// The town is rings of streets round the tower's square, cut by avenues and a river, in metres.
const (
	squareRadius = 13.5
	ringPitch    = 16.5
	streetWidth  = 4.6
	rings        = 7
	wallRadius   = squareRadius + rings*ringPitch - 1
	avenues      = 9
	riverWidth   = 9
	// sunBearing is behind the tower and to the right.
	sunBearing = math.Pi - 0.5
)

type kind uint8

const (
	house kind = iota
	chapel
	turret
	rampart
	fir
	oak
	streetLamp
)

// building is anything that stands in the town.
type building struct {
	kind  kind
	place scene.Place
	// roof is the height of the roof, and id seeds the colours and details.
	roof float32
	id   int
	// radius is the distance from the tower, and bulk the radius of a ball that holds it all.
	radius, bulk float32
}

// sighting is a building in view, and the square of its distance from the eye.
type sighting struct {
	distance float32
	index    int32
}

type town struct {
	random    *game.Random
	buildings []building
	avenues   [avenues]float32
	ridges    [3]scene.Ridge
	bend      float32
	sightings []sighting
}

func newTown(random *game.Random) *town {
	t := &town{random: random, bend: random.Float32() * 6}
	for i := range t.avenues {
		t.avenues[i] = math.Pi + 0.5 + 2*math.Pi*float32(i)/avenues + t.between(-0.07, 0.07)
	}
	for i, ridge := range [...][2]float32{{640, 62}, {450, 36}, {300, 17}} {
		t.ridges[i] = scene.NewRidge(ridge[0], ridge[1], random.IntN(1<<20))
	}
	for ring := range rings {
		inner := squareRadius + float32(ring)*ringPitch
		t.layLamps(inner - 1)
		t.layRow(inner+2.3, math.Pi)
		t.layRow(inner+ringPitch-streetWidth-2.3, 0)
	}
	t.layWall()
	t.layWoods()
	return t
}

func (t *town) between(low, high float32) float32 { return scene.Lerp(low, high, t.random.Float32()) }

// riverAt is the middle of the river, which runs past the tower's right towards the sunrise.
func (t *town) riverAt(z float32) vec {
	return vec{19 + 0.5*float32(math.Hypot(float64(z-12), 22)) - 7 + 3.5*scene.Sin(z/21+t.bend), 0, z}
}

// clear reports whether a spot is that far from the river and every avenue.
func (t *town) clear(at vec, margin float32) bool {
	if bank := at[0] - t.riverAt(at[2])[0]; max(bank, -bank) < riverWidth/2+1.6+margin {
		return false
	}
	return !slices.ContainsFunc(t.avenues[:], func(bearing float32) bool {
		along := scene.Bearing(bearing)
		return at.Dot(along) > 0 && at.Cross(along).Len() < streetWidth/2+margin
	})
}

func (t *town) add(kind kind, place scene.Place, roof float32) {
	height := place.Y[1] + roof
	t.buildings = append(t.buildings, building{
		kind: kind, place: place, roof: roof, id: t.random.IntN(1 << 20),
		radius: place.Origin.Len(), bulk: max(height, place.X.Len(), place.Z.Len()) + 2,
	})
}

// layRow lines one side of a ring street. Far rows are looser, since fog hides the gaps.
func (t *town) layRow(radius, facing float32) {
	loose := 1 + radius/260
	for arc := t.between(0, 2); arc < 2*math.Pi*radius-4; {
		width := t.between(3.2, 5) * loose
		bearing := (arc + width/2) / radius
		at := scene.Bearing(bearing).Mul(radius + t.between(-0.35, 0.35))
		if !t.clear(at, width/2-0.2) {
			arc++
			continue
		}
		t.layPlot(at, bearing+facing+t.between(-0.07, 0.07), width)
		arc += width + t.between(0.5, 1.3)*loose*loose
	}
}

func (t *town) layPlot(at vec, bearing, width float32) {
	depth, height, roof := t.between(3.2, 4), t.between(2.3, 3), t.between(1.6, 2.4)
	if t.random.Float32() < 0.4 {
		height += 1.6
	}
	switch roll := t.random.Float32(); {
	case roll < 0.09:
		t.add(oak, scene.Upright(at, bearing, width*0.95, t.between(4, 5.6), width*0.95), 0)
	case roll < 0.16:
		t.add(fir, scene.Upright(at, bearing, width*0.75, t.between(5.5, 8), width*0.75), 0)
	case roll < 0.178 && at.Len() > 40:
		t.add(chapel, scene.Upright(at, bearing, 2.9, t.between(7, 9.5), 2.9), t.between(4, 6))
	case roll < 0.6:
		t.add(house, scene.Upright(at, bearing+math.Pi/2, depth+0.6, height, width*0.92), roof+0.3)
	default:
		t.add(house, scene.Upright(at, bearing, width, height, depth), roof)
	}
}

// layLamps puts a lamp where each avenue crosses a ring street.
func (t *town) layLamps(radius float32) {
	for _, bearing := range t.avenues {
		at := scene.Bearing(bearing + t.between(-1.6, 1.6)/radius).Mul(radius)
		t.add(streetLamp, scene.Upright(at, 0, 1, 2.6, 1), 0)
	}
}

func (t *town) layWall() {
	const pieces = 72
	for i := range pieces {
		bearing := 2 * math.Pi * float32(i) / pieces
		at := scene.Bearing(bearing).Mul(wallRadius)
		if !t.clear(at, 3) {
			continue
		}
		t.add(rampart, scene.Upright(at, bearing, 2*math.Pi*wallRadius/pieces+0.3, 5, 1.6), 0)
		if i%4 == 0 {
			t.add(turret, scene.Upright(at.Mul(0.985), bearing, 4.6, 8.5, 4.6), 4)
		}
	}
}

func (t *town) layWoods() {
	for range 34 {
		copse := scene.Bearing(t.between(0, 2*math.Pi)).Mul(t.between(wallRadius+20, 250))
		for range 6 {
			if at := copse.Add(vec{t.between(-11, 11), 0, t.between(-11, 11)}); t.clear(at, 2) {
				t.add(fir, scene.Upright(at, 0, 5.5, t.between(7, 11), 5.5), 0)
			}
		}
	}
}

// beyondTower reports whether a building is farther from an eye than the tower is, and how far it is.
func (b *building) beyondTower(eye vec) (squareOfDistance float32, beyond bool) {
	x, z := b.place.Origin[0]-eye[0], b.place.Origin[2]-eye[2]
	return x*x + z*z, x*x+z*z >= eye[0]*eye[0]+eye[2]*eye[2]
}

// fromFarthest returns the buildings in view on one side of the tower, in the order to draw them.
func (t *town) fromFarthest(s *scene.Scene, beyondTower bool) []sighting {
	t.sightings = t.sightings[:0]
	for i := range t.buildings {
		b := &t.buildings[i]
		if distance, beyond := b.beyondTower(s.Eye()); beyond == beyondTower && s.Sees(b.place.Origin, b.bulk) {
			t.sightings = append(t.sightings, sighting{distance, int32(i)})
		}
	}
	slices.SortFunc(t.sightings, func(a, b sighting) int { return cmp.Compare(b.distance, a.distance) })
	return t.sightings
}
