package madcaps

import (
	"embed"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
)

//go:embed testdata
var recordings embed.FS

func TestRecordedRoundsPlayTheSame(t *testing.T) {
	gametest.CheckRecordings(t, gametest.Recorded{
		Files:   recordings,
		Save:    SaveFormat,
		Deal:    func(seed game.Seed) game.Round { return New(shipped(t), seed) },
		Actions: []game.Action{Left, Right, Jump, Madcap},
	})
}
