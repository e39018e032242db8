package app_test

import (
	"slices"
	"testing"

	"firstlight/app"
	"firstlight/game/helsinki"
	"firstlight/screens"
)

// shipped is the catalogue as players have it.
var shipped = slices.Clone(app.Games)

// TestMain shortens Helsinki Life, because the shell's tests play hundreds of whole rounds.
func TestMain(m *testing.M) {
	for i, entry := range shipped {
		app.Games[i].Load = func(content screens.Content) (screens.Game, error) { return entry.Load(shortLife{content}) }
	}
	m.Run()
}

type shortLife struct{ screens.Content }

func (s shortLife) Load(path string, into any) error {
	err := s.Content.Load(path, into)
	if board, is := into.(*helsinki.Board); is && err == nil {
		var tiles []helsinki.Tile
		for _, link := range [][]string{
			{"kapyla", "pasila"}, {"pasila", "konepaja", "graduation"}, {"konepaja", "vallila"}, {"graduation", "vallila"},
			{"vallila", "seurasaari"}, {"seurasaari", "hietaniemi"}, {"hietaniemi", "suomenlinna"}, {"suomenlinna"},
		} {
			tile := board.Tiles[board.Index(link[0])]
			tile.Next = link[1:]
			tiles = append(tiles, tile)
		}
		board.Tiles = tiles
	}
	return err
}
