package app_test

import (
	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
	"firstlight/game/crowfeet"
	"firstlight/game/helsinki"
	"firstlight/game/lucina"
	"firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/tools/example"
	"firstlight/tools/headless"
)

// shipped is the catalogue as players have it.
var shipped = app.Games()

// firstFive are the games of the first release.
var firstFive = shipped[:5]

// games is what the shell's own tests play, with a sixth that declares the least that a game can.
// The longer games are shortened, since that is hundreds of whole rounds.
var games = func() (catalogue app.Catalogue) {
	for _, entry := range shipped {
		load := func(content screens.Content) (screens.Game, error) { return entry.Load(shortened{content}) }
		catalogue = append(catalogue, app.Entry{ID: entry.ID, Load: load})
	}
	return append(catalogue, app.Entry{ID: "example", Load: example.Load})
}()

func configFor(id string, seed game.Seed, shape fyne.Size) app.Config {
	config := headless.Config(id, seed, shape)
	config.Catalogue = games
	return config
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
