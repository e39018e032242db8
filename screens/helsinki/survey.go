package helsinki

import (
	"math"
	"slices"
	"sync"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// region is a smoothed outline, cut into triangles for the painter.
type region struct {
	outline   []spot
	triangles []triangle
	green     bool
}

type triangle struct {
	corners [3]spot
	// inner are the edges that are not on the outline.
	inner paint.Edges
}

// plot is a city block or a tree.
type plot struct {
	at, half spot
	tree     bool
	id       int
}

type city struct {
	lands, parks []region
	plots        []plot
}

// surveyed is worked out once, since the city is the same in every game.
var surveyed = sync.OnceValue(func() *city {
	c := &city{lands: []region{newRegion(smoothed(smoothed(mainland)), false)}}
	for i, island := range islands {
		c.lands = append(c.lands, newRegion(island.outline(i), island.green))
	}
	for i, park := range parks {
		c.parks = append(c.parks, newRegion(park.outline(i), true))
	}
	c.build()
	return c
})

func (b blob) outline(variety int) (outline []spot) {
	const corners = 9
	for i := range corners {
		spoke := scene.Bearing(2 * math.Pi * float32(i) / corners).Mul(0.92 + 0.3*scene.Noise(variety, i))
		outline = append(outline, spot{b.centre.x + b.radius.x*spoke[0], b.centre.y - b.radius.y*spoke[2]})
	}
	return smoothed(smoothed(outline))
}

// smoothed cuts every corner (Chaikin).
func smoothed(outline []spot) (cut []spot) {
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		cut = append(cut, from.towards(to, 0.25), from.towards(to, 0.75))
	}
	return cut
}

func turn(a, b, c spot) float32 { return (b.x-a.x)*(c.y-b.y) - (b.y-a.y)*(c.x-b.x) }

// newRegion clips ears from a clockwise outline. It moves on after each, which keeps the triangles small.
func newRegion(outline []spot, green bool) region {
	r, n := region{outline: outline, green: green}, len(outline)
	left := make([]int, n)
	for i := range left {
		left[i] = i
	}
	for at, failures := 0, 0; len(left) >= 3 && failures < len(left); at++ {
		at %= len(left)
		ear := [3]int{left[(at+len(left)-1)%len(left)], left[at], left[(at+1)%len(left)]}
		a, b, c := outline[ear[0]], outline[ear[1]], outline[ear[2]]
		inside := func(i int) bool {
			return !slices.Contains(ear[:], i) && turn(a, b, outline[i]) > 0 && turn(b, c, outline[i]) > 0 && turn(c, a, outline[i]) > 0
		}
		if failures++; turn(a, b, c) < 0 || slices.ContainsFunc(left, inside) {
			continue
		}
		t := triangle{corners: [3]spot{a, b, c}}
		for edge, from := range ear {
			if (from+1)%n != ear[(edge+1)%3] {
				t.inner |= 1 << edge
			}
		}
		r.triangles, left, failures = append(r.triangles, t), slices.Delete(left, at, at+1), 0
	}
	return r
}

func (r *region) holds(p spot) (inside bool) {
	from := r.outline[len(r.outline)-1]
	for _, to := range r.outline {
		if (from.y > p.y) != (to.y > p.y) && p.x < scene.Lerp(from.x, to.x, (p.y-from.y)/(to.y-from.y)) {
			inside = !inside
		}
		from = to
	}
	return inside
}

// build fills the land with blocks, close in the old centre and thinning into forest beyond it.
func (c *city) build() {
	const pitch = 0.52
	for row := range 72 {
		for column := range 124 {
			id := row*124 + column
			at := spot{-20 + pitch*float32(column), -5 + pitch*float32(row)}
			remote := scene.Ramp(at.distance(spot{12, 18}), 7, 19)
			if scene.Noise(id, 1) < 0.06+0.72*remote {
				continue
			}
			land := slices.IndexFunc(c.lands, func(r region) bool { return r.holds(at) })
			if land < 0 || slices.ContainsFunc([]spot{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, func(corner spot) bool {
				return !c.lands[land].holds(spot{at.x + 0.3*corner.x, at.y + 0.3*corner.y})
			}) {
				continue
			}
			p := plot{at: at, half: spot{0.21, 0.21}, id: id}
			if p.tree = c.lands[land].green || scene.Noise(id, 2) < 0.55*remote || slices.ContainsFunc(c.parks, func(r region) bool { return r.holds(at) }); p.tree {
				p.at = spot{at.x + 0.3*scene.Noise(id, 3) - 0.15, at.y + 0.3*scene.Noise(id, 4) - 0.15}
			} else {
				p.half = spot{0.21 - 0.12*remote*scene.Noise(id, 3), 0.21 - 0.12*remote*scene.Noise(id, 4)}
			}
			c.plots = append(c.plots, p)
		}
	}
}
