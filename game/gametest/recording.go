package gametest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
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
	Aids   *aids    `json:"aids,omitempty"`
	Events []string `json:"events,omitempty"`
}

type recordedAct struct {
	Edge   string      `json:"edge"`
	Action game.Action `json:"action"`
	Target int         `json:"target,omitempty"`
}

type aids struct{ StillNight, OneSwitch, PressTwice bool }

func actsOf(in game.Input) (acts []recordedAct) {
	for _, action := range in.Cancels {
		acts = append(acts, recordedAct{Edge: "cancel", Action: action})
	}
	for _, action := range in.Releases {
		acts = append(acts, recordedAct{Edge: "release", Action: action})
	}
	for _, press := range in.Presses {
		acts = append(acts, recordedAct{Edge: "press", Action: press.Action, Target: press.Target})
	}
	return acts
}

func (s recordedStep) input(aids aids) game.Input {
	in := game.Input{Requests: s.Requests, StillNight: aids.StillNight, OneSwitch: aids.OneSwitch, PressTwice: aids.PressTwice}
	for _, act := range s.Acts {
		switch act.Edge {
		case "cancel":
			in.Cancels = append(in.Cancels, act.Action)
		case "release":
			in.Releases = append(in.Releases, act.Action)
		default:
			in.Presses = append(in.Presses, game.Press{Action: act.Action, Target: act.Target})
		}
	}
	return in
}

// Recorded is a game, as its recordings need it.
type Recorded struct {
	Save game.SaveFormat
	Deal func(game.Seed) game.Round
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
			path := filepath.Join("testdata", name+".jsonl")
			if *record {
				must(t, os.MkdirAll("testdata", 0o755))
				must(t, os.WriteFile(path, g.record(t, name), 0o644))
			}
			data, err := os.ReadFile(path)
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
	table := g.tableAt(round)

	var now game.Steps
	var held aids
	expect := func(want recordedStep) {
		if got := step(table, want.input(held)); !slices.Equal(got, want.Events) {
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
	if table.Flow().Phase.Mode != game.Over {
		t.Errorf("after %d steps it is still in %v", now, table.Flow().Phase)
	}
}

func (g Recorded) tableAt(round game.Round) *game.Table {
	return game.NewTable(round, 0, g.Deal, func() game.Seed { return 0 })
}

// step describes a step's events and, at the end, the result.
func step(table *game.Table, in game.Input) (events []string) {
	for _, event := range table.Step(in) {
		fields, _ := json.Marshal(event)
		events = append(events, event.EventName()+" "+string(bytes.ReplaceAll(fields, []byte(`"`), nil)))
	}
	if round := table.Round(); round.Phases().Phase.Mode == game.Over {
		result := round.Result()
		events = append(events, fmt.Sprint("result ", result.Won, result.Score, result.Pace, result.Feat, round.Marks()))
	}
	return events
}

func must(t T, err error) {
	if err != nil {
		t.Fatal(err)
	}
}
