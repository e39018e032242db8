package betocsin_test

import (
	"testing"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/gametest"
)

func TestRecordedRoundsPlayTheSame(t *testing.T) {
	gametest.CheckRecordings(t, gametest.Recorded{
		Save: betocsin.SaveFormat,
		Deal: func(seed game.Seed) game.Round {
			return betocsin.New(shipped(t), seed)
		},
		Actions: []game.Action{betocsin.Drop},
	})
}
