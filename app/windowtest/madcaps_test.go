//go:build linux

package windowtest

import (
	"fmt"
	"testing"
	"time"

	"firstlight/game"
	"firstlight/game/gametest"
	"firstlight/game/madcaps"
)

// run plays a stair's proof back on the wall clock. It swerves on the very step after passing a
// row, so a press must never be early. Its dares leave room for one that is a little late.
func run(p *program, press func(game.Action)) {
	_, proof := madcaps.Generate(gametest.Shipped[madcaps.Tuning](p, "madcaps/tuning.toml"), 5)
	began := p.await("phase play").Arrived
	for _, cue := range proof {
		if !verifying && cue.At > 13*game.StepsPerSecond {
			p.await("dash")
			break
		}
		time.Sleep(time.Until(began.Add(seconds(cue.At.Seconds() + 0.01))))
		for _, pressed := range cue.Edges {
			press(pressed.Action)
		}
	}
	if verifying {
		p.await("card won")
	}
	for _, event := range []string{"veer", "jump", "dare", "feed", "dash"} {
		if p.Count(event) == 0 {
			p.Errorf("no %s", event)
		}
	}
}

func TestARunByKeyboard(t *testing.T) {
	p := launch(t, desktop, "madcaps", "--seed", "5", "--size", "700x400")
	p.key("Return")
	p.await("beat opening")
	p.key("space")
	run(p, func(action game.Action) {
		p.key(map[game.Action]string{madcaps.Left: "Left", madcaps.Right: "Right", madcaps.Jump: "space", madcaps.Madcap: "Return"}[action])
	})
}

func TestARunByTouch(t *testing.T) {
	for _, shape := range []struct{ width, height, gauge float64 }{{360, 700, 300}, {700, 320, 150}} {
		t.Run(fmt.Sprint(shape.width), func(t *testing.T) {
			if shape.width > shape.height {
				onlyInVerify(t)
			}
			p := launch(t, phone, "madcaps", "--seed", "5")
			p.resize(shape.width, shape.height)
			p.take(p.last("focus begin"))
			p.await("beat opening")
			p.click(100, 100)
			run(p, func(action game.Action) {
				if across, is := map[game.Action]float64{madcaps.Left: 0.15, madcaps.Jump: 0.5, madcaps.Right: 0.85}[action]; is {
					p.click(across*shape.width, shape.height-40)
				} else {
					p.click(shape.width-56, shape.gauge)
				}
			})
		})
	}
}
