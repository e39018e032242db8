//go:build linux

package windowtest

import (
	"os"
	"testing"
	"time"

	"firstlight/game"
	"firstlight/game/crowfeet"
	"firstlight/game/gametest"
)

// climb follows a round by its trace alone. After each landing it asks the modelled expert what
// to do from there, and holds that side for that long on the wall clock.
func climb(p *program, down, up func(game.Action)) {
	shadow := crowfeet.New(gametest.Shipped[crowfeet.Tuning](p, "crowfeet/tuning.toml"), 5)
	shadow.Answer(game.Restart)
	began := p.await("phase play").Arrived
	time.Sleep(400 * time.Millisecond)
	for player := shadow.Player(game.Expert, shadow.Seed.Stream("player")); verifying || shadow.Hops < 4; {
		// The shadow runs ahead to its next release, and the window then catches up with it.
		var action game.Action
		var pressed game.Steps
		for released := false; !released && shadow.Phase.Mode == game.Playing; {
			var in game.Input
			if player.Play(&in); len(in.Edges) > 0 && in.Edges[0].Edge == game.Pressed {
				action, pressed = in.Edges[0].Action, shadow.Clock
			}
			released = len(in.Edges) > 0 && in.Edges[0].Edge == game.Released
			shadow.Step(in)
		}
		if shadow.Phase.Mode != game.Playing {
			break
		}
		time.Sleep(time.Until(began.Add(seconds(pressed.Seconds()))))
		down(action)
		time.Sleep(time.Until(p.await("crouch", "flutter").Arrived.Add(seconds((shadow.Clock - pressed).Seconds() - 0.03))))
		up(action)
		if p.await("shuffle", "land").Is("shuffle") {
			continue
		}
		// The shadow is put down where she really landed.
		landed := p.last("land")
		shadow.On, shadow.Y, shadow.VY, shadow.X = crowfeet.Aloft, game.LengthOf(landed.Height)+1, -1, game.LengthOf(landed.X)-shadow.VX
		shadow.Clock = game.StepsIn(landed.Arrived.Sub(began).Seconds())
	}
	if height := p.last("land").Height; height < 3 || verifying && height < 60 {
		p.Errorf("she ended at %v m", height)
	}
}

func TestAClimbByKeyboard(t *testing.T) {
	p := launch(t, desktop, "crowfeet", "--seed", "5", "--size", "700x320")
	p.key("Return")
	p.await("beat opening")
	p.key("space")
	keys := map[game.Action]string{crowfeet.Left: "Left", crowfeet.Right: "Right"}
	climb(p, func(a game.Action) { p.xdotool("keydown", keys[a]) }, func(a game.Action) { p.xdotool("keyup", keys[a]) })
}

func TestAClimbByOneThumb(t *testing.T) {
	p := launch(t, phone, "crowfeet", "--seed", "5")
	p.take(p.last("focus begin"))
	p.await("beat opening")
	p.click(100, 100)
	across := map[game.Action]string{crowfeet.Left: "140", crowfeet.Right: "380"}
	climb(p, func(a game.Action) { p.xdotool("mousemove", across[a], "860", "mousedown", "1") }, func(game.Action) { p.xdotool("mouseup", "1") })
}

func TestRehearsingAWinWinsNothing(t *testing.T) {
	onlyInVerify(t)
	data := t.TempDir()
	p := launch(t, desktop, "crowfeet", "--rehearse", "won", "--data", data)
	p.await("card won")
	for range p.Events {
		continue
	}
	if files, _ := os.ReadDir(data); len(files) > 0 {
		t.Errorf("it wrote %v", files)
	}
}
