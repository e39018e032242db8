package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"firstlight/tools/survey"
)

func TestPrintsATallyThatAddsUp(t *testing.T) {
	var out bytes.Buffer
	var tally survey.Tally
	if err := run(strings.Fields("--rounds 40 betocsin --skill novice --seed 9"), &out); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &tally); err != nil || tally.Rounds != 40 || tally.Won+tally.Lost["fell"]+tally.Lost["sunrise"] != 40 {
		t.Errorf("%s: %v", out.String(), err)
	}
}

func TestNamesAWrongArgument(t *testing.T) {
	for line, name := range map[string]string{"": "game", "chess": "chess", "betocsin --skill x": "--skill", "betocsin --rounds 0": "--rounds"} {
		if err := run(strings.Fields(line), nil); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: %v", line, err)
		}
	}
}
