package madcaps

import (
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
)

func TestRecordedRoundsPlayTheSame(t *testing.T) {
	gametest.CheckRecordings(t, gametest.Recorded{
		Save:    SaveFormat,
		Deal:    func(seed game.Seed) game.Round { return New(shipped(t), seed) },
		Actions: []game.Action{Left, Right, Jump, Madcap},
	})
}
