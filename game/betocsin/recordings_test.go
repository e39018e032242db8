package betocsin_test

import (
	"embed"
	"testing"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/gametest"
)

//go:embed testdata
var recordings embed.FS

func TestRecordedRoundsPlayTheSame(t *testing.T) {
	gametest.CheckRecordings(t, gametest.Recorded{
		Files: recordings,
		Save:  betocsin.SaveFormat,
		Deal: func(seed game.Seed) game.Round {
			return betocsin.New(shipped(t), seed)
		},
		Actions: []game.Action{betocsin.Drop},
	})
}
