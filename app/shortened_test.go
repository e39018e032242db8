package app_test

import (
	"slices"
	"testing"

	"firstlight/app"
	"firstlight/game/crowfeet"
	"firstlight/game/helsinki"
	"firstlight/game/lucina"
	"firstlight/game/madcaps"
	"firstlight/screens"
)

// shipped is the catalogue as players have it.
var shipped = slices.Clone(app.Games)

// TestMain shortens the longer games, because the shell's tests play hundreds of whole rounds.
func TestMain(m *testing.M) {
	for i, entry := range shipped {
		app.Games[i].Load = func(content screens.Content) (screens.Game, error) { return entry.Load(shortened{content}) }
	}
	m.Run()
}

type shortened struct{ screens.Content }

func (s shortened) Load(path string, into any) error {
	err := s.Content.Load(path, into)
	if tuning, is := into.(*lucina.Tuning); is && err == nil {
		tuning.FirstTier, tuning.Night = 6, 70
	}
	if tuning, is := into.(*madcaps.Tuning); is && err == nil {
		tuning.Undashed, tuning.Night, tuning.Burn = 41, 40, 5
	}
	if tuning, is := into.(*crowfeet.Tuning); is && err == nil {
		tuning.Height, tuning.HighTide, tuning.Night = 16, 9, 48
	}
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
