package helsinki_test

import (
	"embed"
	"testing"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/helsinki"
)

//go:embed testdata
var recordings embed.FS

func TestRecordedRoundsPlayTheSame(t *testing.T) {
	gametest.CheckRecordings(t, gametest.Recorded{
		Files: recordings,
		Save:  helsinki.SaveFormat,
		Deal: func(seed game.Seed) game.Round {
			return helsinki.New(shipped(t), []helsinki.Seat{{Name: "Aino"}, {Name: "Onni", Computer: game.Regular}}, seed)
		},
		Actions: []game.Action{helsinki.Act, helsinki.Next},
		Won:     func(round game.Round) bool { return round.(*helsinki.Round).Ranking()[0].Player == 0 },
	})
}
