package helsinki

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	// tilePitch is the points in one unit of the map when tiles are at their full size.
	tilePitch = 150
	// A tile's size, in units of the map.
	tileWidth, tileHeight = 0.88, 0.7

	noTile = -1
)

// spot is a place on the map, in units east and south of its corner.
type spot struct{ x, y float32 }

func (s spot) towards(to spot, t float32) spot {
	return spot{scene.Lerp(s.x, to.x, t), scene.Lerp(s.y, to.y, t)}
}

func (s spot) distance(to spot) float32 {
	return float32(math.Hypot(float64(s.x-to.x), float64(s.y-to.y)))
}

// The map hangs like a wall chart, so a level camera sees it flat.
func stationOver(centre spot, halfWidth, halfHeight float32) stage.Station {
	return stage.Station{Subject: scene.Vec{centre.x, -centre.y, 0}, Half: scene.Vec{halfWidth, halfHeight, 0}, FOV: 20}
}

var (
	cityCentre = spot{11.5, 14.8}
	cityHalf   = spot{11, 13.8}
	wholeCity  = stationOver(cityCentre, cityHalf.x, cityHalf.y)
)

// camera follows the pawn unless the player has taken it elsewhere.
type camera struct {
	centre spot
	// zoom is in points to a unit, and is 0 until the camera has been placed.
	zoom float32

	overview bool
	// ring is the tile that has been stepped to or touched.
	ring int
	// dragged is set while the view stays where it was put.
	dragged bool
	put     spot
}

func (c *camera) letGo() { c.ring, c.dragged = noTile, false }

// fullZoom keeps tiles as large as their text.
func (v *view) fullZoom() float32 {
	return tilePitch * screens.PlayStyle(v.ctx.Style, v.ctx.Room()).TextScale
}

// room is the size of the part of the screen that the camera composes for.
func (v *view) room() fyne.Size {
	window, screen := v.ctx.Window, v.ctx.Screen
	return fyne.NewSize(max((window.Right-window.Left)*screen.Width, 1), max((window.Bottom-window.Top)*screen.Height, 1))
}

func (v *view) wanted() (centre spot, zoom float32) {
	r, c, room := v.round, &v.camera, v.room()
	fitting := func(half spot) float32 { return min(room.Width/half.x/2, room.Height/half.y/2, v.fullZoom()) }
	switch {
	case r.Phase == rules.Choosing && r.Up.Kind == rules.Fork && !r.ComputersTurn():
		centre, half := v.boundsOfFork()
		return centre, fitting(half)
	case c.overview:
		// The start keeps clear of the news.
		return spot{cityCentre.x, cityCentre.y - 1.6}, fitting(spot{cityHalf.x, cityHalf.y + 1.6})
	case c.dragged:
		return c.put, v.fullZoom()
	case c.ring != noTile:
		return v.spotOf(c.ring), v.fullZoom()
	}
	pawn, _ := v.pawnAt(r.Current)
	centre = spot{pawn.x, pawn.y + tileHeight/2}
	// Where there is room, the view leans towards the tiles to come.
	ahead := r.Life().At
	for range 3 {
		if len(r.Board.Tiles[ahead].Next) > 0 {
			ahead = r.Board.After(ahead, 0)
		}
	}
	lean, zoom := centre.towards(v.spotOf(ahead), 0.4), v.fullZoom()
	across, down := max(room.Width/zoom/2-1, 0), max(room.Height/zoom/2-1.1, 0)
	return spot{min(max(lean.x, centre.x-across), centre.x+across), min(max(lean.y, centre.y-down), centre.y+down)}, zoom
}

func (v *view) boundsOfFork() (centre, half spot) {
	fork := v.round.Life().At
	low, high := v.spotOf(fork), v.spotOf(fork)
	for _, route := range v.routes {
		for _, tile := range route {
			at := v.spotOf(tile)
			low, high = spot{min(low.x, at.x), min(low.y, at.y)}, spot{max(high.x, at.x), max(high.y, at.y)}
		}
	}
	return low.towards(high, 0.5), spot{(high.x-low.x)/2 + 0.8, (high.y-low.y)/2 + 0.8}
}

func (v *view) advanceCamera(seconds float32) {
	c := &v.camera
	centre, zoom := v.wanted()
	ease := scene.Approach(5, seconds)
	if c.zoom == 0 || v.ctx.Options.ReducedMotion && (zoom != c.zoom || centre.distance(c.centre) > 1.6) {
		c.centre, c.zoom = centre, zoom
	}
	c.centre, c.zoom = c.centre.towards(centre, ease), c.zoom*float32(math.Pow(float64(zoom/c.zoom), float64(1.6*ease/(1+0.6*ease))))
}

func (v *view) Station() stage.Station {
	if mode := v.round.Phase.Mode; mode == game.AtTitle || mode == game.Over {
		return wholeCity
	}
	if v.camera.zoom == 0 {
		v.advanceCamera(0)
	}
	room := v.room()
	return stationOver(v.camera.centre, room.Width/v.camera.zoom/2, room.Height/v.camera.zoom/2)
}

// step moves the ring along the board's list of tiles, from the pawn, past the way that it did not take.
func (v *view) step(by int) {
	c, tiles := &v.camera, len(v.round.Board.Tiles)
	if c.ring == noTile {
		c.ring = v.round.Life().At
	}
	c.ring, c.dragged, c.overview = (c.ring+by+tiles)%tiles, false, false
	for untaken := v.round.Board.Untaken(v.round.Life().At); slices.Contains(untaken, c.ring); {
		c.ring = (c.ring + by + tiles) % tiles
	}
}

// lookAt puts the view on a place, no farther out than the map's edge.
func (v *view) lookAt(at spot) {
	c := &v.camera
	c.put, c.dragged, c.overview = spot{min(max(at.x, 0), rules.MapWidth), min(max(at.y, 0), rules.MapHeight)}, true, false
}
