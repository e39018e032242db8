package helsinki

import (
	"fmt"
	"math"
	"slices"

	"firstlight/game"
)

// Kind is what a tile does.
type Kind string

// The kinds of tile.
const (
	Start       Kind = "start"
	Event       Kind = "event"
	Payday      Kind = "payday"
	Study       Kind = "study"
	Fork        Kind = "fork"
	Graduation  Kind = "graduation"
	CareerStop  Kind = "career"
	WeddingStop Kind = "wedding"
	HomeStop    Kind = "home"
	FamilyStop  Kind = "family"
	End         Kind = "end"
)

// Kinds lists them all.
var Kinds = []Kind{Start, Event, Payday, Study, Fork, Graduation, CareerStop, WeddingStop, HomeStop, FamilyStop, End}

// Stops reports whether a walk ends on this kind, whatever steps are left.
func (k Kind) Stops() bool {
	return slices.Contains([]Kind{Graduation, CareerStop, WeddingStop, HomeStop, FamilyStop, End}, k)
}

// The map's extent, in tiles from its north-west corner.
const (
	MapWidth  = 24
	MapHeight = 30
)

// Tile is one place on the board.
type Tile struct {
	ID, Name string
	Kind     Kind
	X, Y     float64
	// Next has two IDs on a fork, none at the end, and otherwise one.
	Next []string
}

// Board is the content of helsinki/board.toml. Everyone starts on the first tile.
type Board struct{ Tiles []Tile }

// Index returns where a tile is in the list, or -1.
func (b *Board) Index(id string) int {
	return slices.IndexFunc(b.Tiles, func(t Tile) bool { return t.ID == id })
}

// After returns the tile that follows one, by the given branch if it is a fork.
func (b *Board) After(tile, branch int) int { return b.Index(b.Tiles[tile].Next[branch]) }

// Ahead lists the tiles after one, to the end, by the given branch at its own fork and the first at any later.
func (b *Board) Ahead(tile, branch int) (tiles []int) {
	for ; len(b.Tiles[tile].Next) > 0; branch = 0 {
		tile = b.After(tile, branch)
		tiles = append(tiles, tile)
	}
	return tiles
}

// Route is one branch of a fork, up to where the branches meet.
func (b *Board) Route(fork, branch int) []int {
	other := b.Ahead(fork, 1-branch)
	return slices.DeleteFunc(b.Ahead(fork, branch), func(tile int) bool { return slices.Contains(other, tile) })
}

// Untaken lists the tiles of the other branch, for a tile that is on one.
func (b *Board) Untaken(tile int) (tiles []int) {
	for fork := range b.Tiles {
		for branch := range 2 {
			if b.Tiles[fork].Kind == Fork && slices.Contains(b.Route(fork, branch), tile) {
				tiles = append(tiles, b.Route(fork, 1-branch)...)
			}
		}
	}
	return tiles
}

// Count is how many of the tiles are of a kind.
func (b *Board) Count(tiles []int, kind Kind) (count int) {
	for _, tile := range tiles {
		if b.Tiles[tile].Kind == kind {
			count++
		}
	}
	return count
}

func tileKey(tile int, field string) string { return fmt.Sprintf("tiles.%d.%s", tile+1, field) }

// Check implements [game.Checker]. On a board that passes, every walk reaches the end.
func (b *Board) Check() (faults game.Faults) {
	if game.Within(&faults, "tiles", len(b.Tiles), 2, 300); len(faults) > 0 {
		return faults
	}
	for i, t := range b.Tiles {
		b.checkTile(&faults, i, t)
	}
	if len(faults) > 0 {
		return faults
	}

	walking, reached := make([]bool, len(b.Tiles)), make([]bool, len(b.Tiles))
	var walk func(tile int)
	walk = func(tile int) {
		walking[tile], reached[tile] = true, true
		for branch, id := range b.Tiles[tile].Next {
			if next := b.After(tile, branch); walking[next] {
				faults.Require(false, tileKey(tile, "next"), fmt.Sprintf("makes a loop back to %q", id))
			} else if !reached[next] {
				walk(next)
			}
		}
		walking[tile] = false
	}
	if walk(0); len(faults) == 0 && slices.Contains(reached, false) {
		faults.Require(false, tileKey(slices.Index(reached, false), "id"), "cannot be reached from the start")
	}
	return faults
}

func (b *Board) checkTile(faults *game.Faults, i int, t Tile) {
	known := slices.Contains(Kinds, t.Kind)
	faults.Require(known, tileKey(i, "kind"), fmt.Sprintf("is %q, which is none of %v", t.Kind, Kinds))
	faults.Require(!known || (i == 0) == (t.Kind == Start), tileKey(i, "kind"), "must be start on the first tile, and on no other")
	faults.Require(b.Index(t.ID) == i, tileKey(i, "id"), fmt.Sprintf("is %q, which an earlier tile has", t.ID))
	game.Within(faults, tileKey(i, "x"), t.X, 0, MapWidth)
	game.Within(faults, tileKey(i, "y"), t.Y, 0, MapHeight)
	covers := func(other Tile) bool { return math.Abs(other.X-t.X) < 0.9 && math.Abs(other.Y-t.Y) < 0.75 }
	faults.Require(!slices.ContainsFunc(b.Tiles[:i], covers), tileKey(i, "x"), "puts it on top of another tile")

	key := tileKey(i, "next")
	switch {
	case t.Kind == End:
		faults.Require(len(t.Next) == 0, key, "must be left out at the end")
	case len(t.Next) == 0:
		faults.Require(false, key, "is missing, which makes a dead end")
	case t.Kind == Fork:
		faults.Require(len(t.Next) == 2 && t.Next[0] != t.Next[1], key, "must name two tiles on a fork")
	default:
		faults.Require(len(t.Next) == 1, key, "must name one tile, except on a fork")
	}
	for _, id := range t.Next {
		faults.Require(b.Index(id) >= 0, key, fmt.Sprintf("names %q, which is no tile's id, and so makes a dead end", id))
	}
}
