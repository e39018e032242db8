package stage_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"firstlight/game/stage"
)

type diary struct {
	entries []string
	busy    bool
}

func (d *diary) note(entry string)                       { d.entries = append(d.entries, entry) }
func (d *diary) BeatBegan(name string)                   { d.note("(" + name) }
func (*diary) BeatCut()                                  {}
func (d *diary) BeatEnded()                              { d.note(")") }
func (d *diary) Perform(act stage.Act, _ bool)           { d.note(fmt.Sprint(act)) }
func (d *diary) String() string                          { return strings.Join(d.entries, " ") }
func (d *diary) NextBeat(name string) (stage.Beat, bool) { return brief(name), !d.busy }

func brief(name string) stage.Beat {
	return stage.NewBeat(name, stage.Cue{At: 1, Act: stage.Decision("did-" + name)})
}

func run(runner *stage.Runner, seconds int) {
	for range seconds * 10 {
		runner.Advance(0.1)
	}
}

func TestASkipAtAnyMomentKeepsEveryDecisionInOrder(t *testing.T) {
	for tenths := range 35 {
		var d diary
		runner := stage.NewRunner(&d)
		runner.Interrupt(stage.NewBeat("sample",
			stage.Cue{At: 3, Act: stage.Release},
			stage.Cue{At: 0, Act: stage.Decision("first")},
			stage.Cue{At: 1, Act: stage.Say{Key: "dropped"}},
			stage.Cue{At: 1, Act: stage.Sound("bang")},
			stage.Cue{At: 1.5, Act: stage.Decision("second")},
			stage.Cue{At: 2, Act: stage.Say{Key: "kept", Kept: true}}))
		runner.Advance(float64(tenths) / 10)
		runner.Skip()
		runner.Skip()
		runner.Advance(9)

		want := []string{"(sample", "first", "{dropped false}", "bang", "second", "{kept true}", "release", ")"}
		if tenths < 10 {
			want = slices.Delete(want, 2, 4)
		}
		if !slices.Equal(d.entries, want) || runner.Running() {
			t.Errorf("skipped at %d tenths: %s", tenths, &d)
		}
	}
}

func TestBeatsWaitTheirTurnAndAreNeverQueuedTwice(t *testing.T) {
	d := diary{busy: true}
	runner := stage.NewRunner(&d)
	for _, name := range []string{"a", "b", "a"} {
		runner.Queue(name)
	}
	if run(runner, 5); len(d.entries) > 0 {
		t.Fatalf("a beat took the camera from a busy player: %s", &d)
	}
	d.busy = false
	runner.Advance(0)
	runner.Queue("a")
	if run(runner, 5); d.String() != "(a did-a ) (b did-b )" {
		t.Errorf("got %s", &d)
	}
}

func TestAnEndingDisplacesEvenAnUnskippableBeatAndEmptiesTheQueue(t *testing.T) {
	var d diary
	runner := stage.NewRunner(&d)
	stubborn := brief("a")
	stubborn.Skippable = false
	runner.Interrupt(stubborn)
	runner.Queue("b")
	if runner.Skip(); !runner.Running() {
		t.Fatal("it was skipped")
	}
	runner.Interrupt(brief("end"))
	if run(runner, 5); d.String() != "(a did-a ) (end did-end )" {
		t.Errorf("got %s", &d)
	}
}

func TestLinesStandForTheirReadingLengthAndQueueInOrder(t *testing.T) {
	var now int
	var heard []string
	speech := stage.Dialogue{
		Script:   stage.Script{"short": {Text: "Hm."}, "long": {Text: strings.Repeat("ä", 39)}},
		OnChange: func(key string) { heard = append(heard, fmt.Sprint(now, key)) },
	}
	speech.Queue("long")
	speech.Queue("short")
	for now = 1; speech.Busy(); now++ {
		speech.Advance(0.25)
	}
	if want := []string{"0long", "12", "12short", "18"}; !slices.Equal(heard, want) {
		t.Errorf("by quarter seconds: %q, want %q", heard, want)
	}
}
