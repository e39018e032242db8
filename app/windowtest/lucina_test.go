//go:build linux

package windowtest

import (
	"testing"
	"time"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/lucina"
)

// keysOf returns the keys that solve each level of the first night, as the modelled expert presses them.
func keysOf(t *testing.T) (levels [][]string) {
	tuning := gametest.Shipped[lucina.Tuning](t, "lucina/tuning.toml")
	names := map[game.Action]string{lucina.Next: "Tab", lucina.Turn: "space", lucina.Shutter: "Return"}
	round := lucina.NewFirstNight(tuning, 1)
	round.Answer(game.Restart)
	levels = make([][]string, lucina.Tiers)
	for player := round.Player(game.Expert, round.Seed.Stream("player")); !round.Won(); {
		var in game.Input
		player.Play(&in)
		for press := range in.Presses() {
			// From the last piece, Tab goes by the three buttons and the pip.
			if press.Action == lucina.Next && round.Level.After(round.Ring) <= round.Ring {
				levels[round.Lit] = append(levels[round.Lit], "Tab", "Tab", "Tab", "Tab")
			}
			levels[round.Lit] = append(levels[round.Lit], names[press.Action])
		}
		round.Step(in)
	}
	return levels
}

func awaitLevel(p *program) {
	p.await("levelStart")
	time.Sleep(seconds(game.Steps(lucina.LayTime).Seconds() + 0.3))
}

func TestLucinasFirstNightByKeyboard(t *testing.T) {
	p := launch(t, desktop, "lucina", "--size", "700x500")
	p.key("Return")
	p.await("beat opening")
	p.key("space")
	for tier, keys := range keysOf(t) {
		if awaitLevel(p); tier == 0 {
			for _, step := range [][2]string{{"Down", "ringMoved"}, {"Up", "ringMoved"}, {"Return", "doseWarning"}, {"u", "refused"}, {"h", "hint"}} {
				p.key(step[0])
				p.await(step[1])
			}
		}
		p.xdotool(append([]string{"key", "--delay", "50"}, keys...)...)
		if p.await("tierFixed"); !verifying {
			return
		}
	}
	p.await("beat relight")
	p.await("card won")
}

func TestALevelOfLucinaByTouch(t *testing.T) {
	p := launch(t, phone, "lucina")
	p.take(p.last("focus begin"))
	p.await("beat opening")
	p.click(180, 300)
	awaitLevel(p)
	time.Sleep(time.Second)
	// The two mirrors, each touched well off its centre, and then the shutter.
	for _, touch := range [][2]float64{{115, 235}, {160, 355}} {
		p.click(touch[0], touch[1])
		p.await("turn")
	}
	p.click(304, 644)
	p.await("tierFixed")
}
