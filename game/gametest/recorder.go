package gametest

import (
	"bytes"
	"encoding/json"
	"slices"

	"firstlight/game"
)

const (
	seedsTried = 100
	// An erratic round of fewer lines than this has ended too soon to show much.
	leastErratic = 60
	// A player who is to lose a game that novices win stops after this long.
	givesUpAfter = 30 * game.StepsPerSecond
)

// record plays seed after seed until a round ends as its name says.
func (g Recorded) record(t T, name string) []byte {
	for seed := range game.Seed(seedsTried) {
		round := g.Deal(seed)
		round.Answer(game.Restart)
		player := round.Player(game.Regular, seed.Stream("player"))
		switch {
		case name == "erratic":
			player = &erratic{Player: player, round: round, actions: g.Actions, random: seed.Stream("erratic")}
		case name == "lost" && seed < seedsTried/2:
			player = round.Player(game.Novice, seed.Stream("player"))
		case name == "lost":
			player = &quitter{Player: player}
		}
		lines := g.transcribe(t, round, player)
		won := round.Phases().Won()
		if g.Won != nil {
			won = g.Won(round)
		}
		if name == "erratic" && bytes.Count(lines, []byte("\n")) > leastErratic || name != "erratic" && won == (name == "won") {
			return lines
		}
	}
	t.Fatal("no round was", name)
	return nil
}

func (g Recorded) transcribe(t T, round game.Round, player game.Player) []byte {
	var out bytes.Buffer
	lines := json.NewEncoder(&out)
	snapshot := g.Save.Write(round)
	must(t, lines.Encode(firstState{Version: snapshot.Version, Round: snapshot.JSON}))

	series := g.seriesFrom(round)
	var held game.Aids
	for now := game.Steps(0); series.Flow().Phase.Mode != game.Over; now++ {
		var in game.Input
		player.Play(&in)
		line := recordedStep{At: now, Requests: in.Requests, Acts: actsOf(in)}
		if wanted := in.Aids; wanted != held {
			held = wanted
			line.Aids = &wanted
		}
		line.Events = step(series, in)
		if line.Aids != nil || len(line.Requests)+len(line.Acts)+len(line.Events) > 0 {
			must(t, lines.Encode(line))
		}
	}
	return out.Bytes()
}

type quitter struct {
	game.Player
	played game.Steps
}

func (q *quitter) Play(in *game.Input) {
	q.played++
	if q.played < givesUpAfter {
		q.Player.Play(in)
	}
}

// erratic is a player who also does what no modelled one does: pauses, cancels, stray presses and aids.
type erratic struct {
	game.Player
	round   game.Round
	actions []game.Action
	random  *game.Random
	aids    game.Aids
	played  game.Steps
}

func (e *erratic) Play(in *game.Input) {
	const second = game.StepsPerSecond
	e.played++
	if e.round.Phases().Phase == game.Paused {
		in.Ask(game.Resume)
		return
	}
	e.Player.Play(in)
	if e.played > 60*second {
		return
	}
	if e.played%(4*second) == 0 {
		e.aids = game.Aids{StillNight: e.random.IntN(2) == 0, OneSwitch: e.random.IntN(4) == 0, PressTwice: e.random.IntN(4) == 0}
	}
	in.Aids = e.aids
	if len(in.Edges) > 0 {
		return
	}
	actions := slices.Concat(e.actions, []game.Action{game.Switch})
	switch action := actions[e.random.IntN(len(actions))]; e.random.IntN(4 * second) {
	case 0:
		in.Ask(game.Pause)
	case 1:
		in.Press(action)
	case 2:
		in.Release(action)
	case 3:
		in.Cancel(action)
	}
}
