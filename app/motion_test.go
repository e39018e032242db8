package app_test

import (
	"image"
	"testing"
	"time"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/crowfeet"
	"firstlight/game/madcaps"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

// stepCounter is a modelled player that counts the steps it plays.
type stepCounter struct {
	game.Player
	steps *int
}

func (c stepCounter) Play(in *game.Input) {
	*c.steps++
	c.Player.Play(in)
}

func difference(a, b *image.RGBA) (total float64) {
	for i := range a.Pix {
		total += float64(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return total
}

// Frames here are so short that most take no step. Drawn from the last step alone, those would hardly change.
func TestThePictureMovesAsFarInAFrameWithAStepAsInOneWithout(t *testing.T) {
	const frame = headless.Frame / 4
	for id, moving := range map[string]func(game.Round) bool{
		"betocsin": func(round game.Round) bool { return round.(*betocsin.Round).Crane.Task == betocsin.Sliding },
		"madcaps":  func(round game.Round) bool { return round.(*madcaps.Round).Played > game.StepsPerSecond },
		"crowfeet": func(round game.Round) bool { return round.(*crowfeet.Round).On == crowfeet.Aloft },
	} {
		var steps int
		config := configFor(id, 7, headless.Shapes[1])
		config.Pilot = func(round game.Round) game.Player {
			return stepCounter{headless.Pilot(game.Expert, 7)(round), &steps}
		}
		d := start(t, config)
		change(d, func(o *prefs.Options) { o.Speed = 70 })
		begin(t, d)

		// Both are indexed by the steps that a frame took.
		var changed, frames [2]float64
		for frames[1] < 100 {
			if !d.Until(time.Minute, func() bool { return moving(d.Round()) }) {
				t.Fatalf("%s stopped moving", id)
			}
			before := pictureOf(d)
			steps = 0
			d.Tick(frame)
			changed[steps] += difference(before, pictureOf(d))
			frames[steps]++
		}
		ratio := changed[1] / frames[1] / (changed[0] / frames[0])
		t.Logf("%s: %.2f", id, ratio)
		if ratio > 1.1 {
			t.Errorf("%s: a frame with a step changes %.2f times as much as one without", id, ratio)
		}
	}
}
