//go:build linux

package windowtest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

var awkwardNames = []string{"Väinö", "%s <b>"}

// briskData returns a data folder whose tuning shortens the waits, and changes no other rule.
func briskData(t *testing.T, text string) string {
	data := t.TempDir()
	err := os.CopyFS(filepath.Join(data, "content", "helsinki"), fstest.MapFS{
		"tuning.toml": {Data: []byte("spin = 0.2\nstep = 0.05\nland = 0.05\nturn = 0.2\ncard = 0.2\nchoice = 0.2\n")},
		"text.toml":   {Data: []byte(text)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// liveToTheRanking answers each turn, card and beat, no faster than a person who reads.
func liveToTheRanking(p *program, spin func(), take func(line event)) {
	const unhurried = 620 * time.Millisecond
	if names := p.last("setupChanged").Names; !slices.Equal(names, awkwardNames) {
		p.Fatalf("the players are %q", names)
	}
	for next := p.await("beat intro"); !next.Is("card over"); {
		// A turn that a beat stands before is taken once the beat is over.
		for _, card := range []string{"card event", "card choice"} {
			if next.Is(card) {
				line := p.await("focus")
				time.Sleep(unhurried)
				take(line)
			}
		}
		if next.Event != "card" {
			time.Sleep(unhurried)
			spin()
		}
		next = p.await("phase turn", "beat ", "card event", "card choice", "card over")
	}
	for player := range awkwardNames {
		spun := func(e event) bool { return e.Is("spinResult") && e.Player == player }
		if !slices.ContainsFunc(p.Past, spun) {
			p.Errorf("player %d never spun", player+1)
		}
	}
	if p.Count("payday") < 10 || p.Count("choice") < 10 {
		p.Errorf("%d paydays and %d choices", p.Count("payday"), p.Count("choice"))
	}
}

func TestHelsinkiLifeByKeyboard(t *testing.T) {
	onlyInVerify(t)
	p := launch(t, desktop, "helsinki", "--seed", "5", "--size", "700x500", "--data", briskData(t, ""))
	choose := func(line, then string) {
		for at := p.await("focus").Line; at != line; at = p.await("focus").Line {
			p.key("Tab")
		}
		p.key("Return")
		p.await(then)
	}
	p.key("Return")
	p.await("card setup")
	for i, seat := range []string{"seat_1", "seat_2"} {
		choose(seat, "card seat")
		choose("type", "card name")
		p.xdotool("type", "--delay", "80", awkwardNames[i])
		p.key("Return")
		p.await("card seat")
		if i == 1 {
			// From a sensible computer, by way of an expert, to a person.
			choose("played_by", "setupChanged")
			p.key("Return")
			p.await("setupChanged")
		}
		p.key("Escape")
		p.await("card setup")
	}
	choose("start", "phase intro")
	liveToTheRanking(p, func() { p.key("space") }, func(event) { p.key("Return") })
}

func TestHelsinkiLifeByTouch(t *testing.T) {
	onlyInVerify(t)
	// The simulator has no keyboard of any kind, so the names are among the ready ones.
	names := `names = ["Väinö", "Aino", "%s <b>", "Helmi", "Onni", "Saga", "Eino"]`
	p := launch(t, phone, "helsinki", "--seed", "5", "--data", briskData(t, names))
	// The trace places only the line that has the ring. The rest are counted from it.
	touch := func(line event, below int, then string) event {
		time.Sleep(200 * time.Millisecond)
		line.Y += float64(below) * (line.H + 4)
		p.take(line)
		return p.await(then)
	}
	start := touch(p.last("focus begin"), 0, "focus start")
	playedBy := touch(start, 3, "focus played_by")
	for _, below := range []int{0, 0, 1} {
		touch(playedBy, below, "setupChanged")
	}
	touch(touch(playedBy, 3, "focus seat_2"), -3, "phase intro")
	liveToTheRanking(p, func() { p.click(288, 628) }, p.take)
}
