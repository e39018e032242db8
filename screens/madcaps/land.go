package madcaps

import (
	"cmp"
	"math"
	"slices"

	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	// The sun rises to the right of the temple.
	sunBearing = math.Pi - 0.62
	landRadius = 1900
	// The fronds of a palm under this many pixels high are too thin to tell apart.
	leastFrondedPalm = 12
)

var (
	towerHouse = scene.Tapered(0.84)
	mesa       = scene.Tapered(0.2)
	damWall    = scene.Extruded([][2]float32{{0.5, 0}, {0.12, 1}, {-0.12, 1}, {-0.5, 0}})
)

// land is the oasis under the stair: its fields, its palms, the town and the great dam.
type land struct {
	ridges [3]scene.Ridge
	fields []scene.Place
	// standing holds the palms and houses, from the farthest up the stair.
	standing []landmark
	dam      vec
}

type landmark struct {
	at            vec
	height, width float32
	house         bool
}

func newLand(random *game.Random, length float32) *land {
	between := func(low, high float32) float32 { return scene.Lerp(low, high, random.Float32()) }
	l := &land{dam: vec{345, 0, -length/2 - 230}}
	for i, ridge := range [...][2]float32{{3600, 470}, {2700, 280}, {2000, 130}} {
		l.ridges[i] = scene.NewRidge(ridge[0], ridge[1], random.IntN(1<<20))
	}
	for z := l.dam[2] + 60; z < length/2+40; z += 46 {
		for x := float32(-560); x < 600; x += 62 {
			at := vec{x + between(-5, 5), 0, z + between(-4, 4)}
			// The ridge that carries the stair spreads as it rises.
			if max(x, -x) < 22+0.1*min(length/2-z, length) || random.Float32() < max(x, -x)/900 {
				continue
			}
			l.fields = append(l.fields, scene.Upright(at, between(-0.08, 0.08), 54, 1, 39))
			for range random.IntN(5) {
				l.standing = append(l.standing, landmark{at: at.Add(vec{between(-26, 26), 0, between(-20, 20)}), height: between(9, 15)})
			}
		}
	}
	for _, town := range [...]vec{{-95, 0, length/2 - 150}, {-250, 0, -length/2 - 90}} {
		for range 26 {
			at := town.Add(scene.Bearing(between(0, 2*math.Pi)).Mul(between(0, 48)))
			l.standing = append(l.standing, landmark{at: at, height: between(9, 24), width: between(7, 10), house: true})
		}
	}
	slices.SortFunc(l.standing, func(a, b landmark) int { return cmp.Compare(a.at[2], b.at[2]) })
	return l
}

func (v *view) drawLand(s *scene.Scene) {
	air := s.Air()
	s.Sky(sunBearing, s.Eye()[1]/1500, v.Now)
	s.Ranges(&v.land.ridges, 1)
	s.Ground(v.colours.Desert, landRadius)
	v.drawDam(s)
	for i, field := range v.land.fields {
		if s.Sees(field.Origin, 40) {
			s.Tile(field, s.Lit(screens.Pick(v.colours.Fields, i, 1), scene.Up, true))
		}
	}
	// The two canals that the dam feeds.
	water := air.Sky[1].Mix(v.colours.Water, 0.25)
	for _, x := range [...]float32{-121, 127} {
		head := vec{x, 0, v.land.dam[2] + 90}
		s.Mirror(water, water, 0, head, head.Add(vec{5, 0, 0}), vec{x + 5, 0, v.length}, vec{x, 0, v.length})
	}
	for i, mark := range v.land.standing {
		switch {
		case !s.Sees(mark.at, mark.height*1.2):
		case mark.house:
			v.drawHouse(s, mark, i)
		default:
			v.drawPalm(s, mark.at, mark.height, i)
		}
	}
}

func (v *view) drawDam(s *scene.Scene) {
	const span, height = 430, 24
	air, dam := s.Air(), v.land.dam
	at := func(x, y, z float32) vec { return dam.Add(vec{x * span / 2, y, z}) }
	hill := scene.Finish{Wall: v.colours.Rock, Roof: v.colours.Rock, Scenery: true}
	s.Mirror(air.Sky[3].Mix(air.Sky[1], 0.35), air.Sky[1].Mix(v.colours.Water, 0.3), 0, at(-1, height-3, 0), at(1, height-3, 0), at(2.6, height-3, -620), at(1.2, height-3, -900), at(-0.6, height-3, -520))
	for _, end := range [...]float32{1.28, -1.2} {
		s.Solid(mesa, scene.Upright(at(end, 0, -40), 0.6, 170, 52, 170), hill)
	}
	stone := v.stone(0.8)
	s.Solid(damWall, scene.Upright(dam, 0, span, height, 34), stone)
	for pier := 8; pier >= 0; pier-- {
		x := float32(pier)/4 - 1
		s.Solid(towerHouse, scene.Upright(at(x, 0, 12), 0, 9, height+3+9*float32(1-min(pier%8, 1)), 16), stone)
		s.Glow(at(x, height+6, 20), 9, v.colours.Flame.Faded(0.9))
		if pier%3 == 1 {
			s.Face(v.colours.Water.Faded(0.6), 0, at(x+0.1, height*0.6, 12), at(x+0.14, height*0.6, 12), at(x+0.16, 0, 22), at(x+0.08, 0, 22))
		}
	}
}

func (v *view) drawHouse(s *scene.Scene, house landmark, id int) {
	place := scene.Upright(house.at, scene.Noise(id, 1)-0.5, house.width, house.height, house.width)
	s.Solid(towerHouse, place, scene.Finish{Wall: v.colours.Mudbrick, Roof: v.colours.Limestone, Foot: 0.4, Scenery: true})
	if wall, facing := s.Side(place.Part(0, 0, 0, 0.9, 1, 0.9), 0); facing {
		for storey := range int(house.height / 6) {
			x, y := 0.25+0.4*scene.Noise(id, storey), 0.86-float32(storey)*5/house.height
			wall.Patch(x, y-1.5/house.height, x+0.13, y, wall.Shining(v.colours.Flame))
		}
	}
}

func (v *view) drawPalm(s *scene.Scene, foot vec, height float32, id int) {
	crown := foot.Add(vec{height * 0.2 * (scene.Noise(id, 1) - 0.5), height, 0})
	leaf := s.Lit(v.colours.Palm, scene.Up, true).Scaled(0.7)
	s.Line(foot, crown, height*0.05, leaf.Scaled(0.8))
	if _, scale := s.Project(foot); height*scale < leastFrondedPalm {
		at := func(x, y float32) vec { return crown.Add(vec{x * height, y * height, 0}) }
		s.Face(leaf.Faded(0.6), 0, at(0, 0.2), at(0.38, -0.06), at(-0.38, -0.06))
		return
	}
	for frond := range 5 {
		way := scene.Bearing(float32(frond)*0.8 - 1.6 + 0.06*scene.Sin(v.Now+float32(id)))
		out := vec{way[0], way[2]*0.75 - 0.35, 0}.Mul(height * 0.42)
		s.Face(leaf, 0, crown, crown.Add(out.Mul(0.55)).Add(scene.Rise(height*0.12)), crown.Add(out))
	}
}
