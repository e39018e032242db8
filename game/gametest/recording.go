package gametest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	"firstlight/game"
)

var record = flag.Bool("record", false, "write the recordings anew, after a deliberate change of rules")

// A recording is JSON Lines: a first state, and then each step that had input or events.
type firstState struct {
	Version int             `json:"version"`
	Round   json.RawMessage `json:"round"`
}

type recordedStep struct {
	At       game.Steps     `json:"at"`
	Requests []game.Request `json:"requests,omitempty"`
	Acts     []recordedAct  `json:"acts,omitempty"`
	// Aids is set where they change.
	Aids   *game.Aids `json:"aids,omitempty"`
	Events []string   `json:"events,omitempty"`
}

type recordedAct struct {
	Edge   string      `json:"edge"`
	Action game.Action `json:"action"`
	Target int         `json:"target,omitempty"`
}

var edgeNames = []string{game.Pressed: "press", game.Released: "release", game.Cancelled: "cancel"}

func actsOf(in game.Input) (acts []recordedAct) {
	for _, e := range in.Edges {
		acts = append(acts, recordedAct{Edge: edgeNames[e.Edge], Action: e.Action, Target: e.Target})
	}
	return acts
}

func (s recordedStep) input(aids game.Aids) game.Input {
	in := game.Input{Requests: s.Requests, Aids: aids}
	for _, act := range s.Acts {
		in.Add(game.Edge(slices.Index(edgeNames, act.Edge)), game.Press{Action: act.Action, Target: act.Target})
	}
	return in
}

// Recorded is a game, as its recordings need it.
type Recorded struct {
	// Files has the recordings under testdata. They are embedded, so that the test runs in a browser too.
	Files fs.FS
	Save  game.SaveFormat
	Deal  func(game.Seed) game.Round
	// Actions are what an erratic player presses.
	Actions []game.Action
	// Won, if set, tells a win from a loss where the phase does not.
	Won func(game.Round) bool
}

// CheckRecordings replays a won round, a lost one and an erratic one from testdata, and names the
// first step at which anything differs.
func CheckRecordings(t *testing.T, g Recorded) {
	for _, name := range []string{"won", "lost", "erratic"} {
		t.Run(name, func(t *testing.T) {
			path := "testdata/" + name + ".jsonl"
			data, err := fs.ReadFile(g.Files, path)
			if *record {
				data = g.record(t, name)
				err = os.WriteFile(path, data, 0o644)
			}
			must(t, err)
			g.replay(t, json.NewDecoder(bytes.NewReader(data)))
		})
	}
}

func (g Recorded) replay(t *testing.T, lines *json.Decoder) {
	var first firstState
	must(t, lines.Decode(&first))
	round, err := g.Save.Read(game.Snapshot{Version: first.Version, JSON: first.Round})
	must(t, err)
	series := g.seriesFrom(round)

	var now game.Steps
	var held game.Aids
	expect := func(want recordedStep) {
		if got := step(series, want.input(held)); !slices.Equal(got, want.Events) {
			t.Fatalf("step %d gives\n%q\nand was recorded as\n%q", now, got, want.Events)
		}
		now++
	}
	for lines.More() {
		var next recordedStep
		must(t, lines.Decode(&next))
		for now < next.At {
			expect(recordedStep{})
		}
		if next.Aids != nil {
			held = *next.Aids
		}
		expect(next)
	}
	if series.Flow().Phase.Mode != game.Over {
		t.Errorf("after %d steps it is still in %v", now, series.Flow().Phase)
	}
}

func (g Recorded) seriesFrom(round game.Round) *game.Series {
	return game.NewSeries(round, func() (game.Round, game.Seed) { return g.Deal(0), 0 })
}

// step describes a step's events and, at the end, the result.
func step(series *game.Series, in game.Input) (events []string) {
	for _, event := range series.Step(in) {
		fields, _ := json.Marshal(event)
		events = append(events, event.EventName()+" "+string(bytes.ReplaceAll(fields, []byte(`"`), nil)))
	}
	if round := series.Round(); round.Phases().Phase.Mode == game.Over {
		result := round.Result()
		events = append(events, fmt.Sprint("result ", result.Won, result.Score, result.Splits, result.Feat, round.Marks()))
	}
	return events
}

func must(t T, err error) {
	if err != nil {
		t.Fatal(err)
	}
}
