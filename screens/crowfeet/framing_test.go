package crowfeet

import (
	"testing"

	"fyne.io/fyne/v2"

	rules "firstlight/game/crowfeet"
	"firstlight/game/gametest"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

func TestTheWholeMurderIsInEachRoostShotAndTheSlabsEndIsInNoShot(t *testing.T) {
	c := &crowfeet{
		tuning: gametest.Shipped[rules.Tuning](t, "crowfeet/tuning.toml"), words: gametest.Shipped[words](t, "crowfeet/text.toml"),
	}
	roostShots := 0
	for _, rehearsal := range c.rehearsals() {
		round, input := rehearsal.Pose(3)
		round.Step(input)
		for _, size := range []fyne.Size{{Width: 360, Height: 780}, {Width: 768, Height: 1024}, {Width: 1280, Height: 720}, {Width: 702, Height: 324}, {Width: 2520, Height: 1080}} {
			// The second window is what a card leaves, which puts the most of the frame to one side.
			for _, window := range []scene.Window{screens.Letterbox, {Left: 0.6, Right: 1, Bottom: 1}} {
				v := newView(c, round.(*rules.Round), &screens.Context{Screen: size, Window: window}, new(screens.Commands))
				beat, _ := v.Beat(rehearsal.Beat)
				for _, cue := range append(beat.Cues, stage.Cue{Act: stage.Move{To: v.Station()}}) {
					move, is := cue.Act.(stage.Move)
					if !is || window.Left > 0 && size.Width < size.Height {
						continue
					}
					shot := move.To.Solve(window.Aspect(int(size.Width), int(size.Height)))
					inFrame := func(point vec) bool {
						at, scale := scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window}.Project(point, int(size.Width), int(size.Height))
						return scale > 0 && at.X >= 0 && at.X <= size.Width && at.Y >= window.Top*size.Height && at.Y <= window.Bottom*size.Height
					}
					for row := -3; row < 55; row++ {
						if inFrame(v.onFace(-lastRib, row)) || inFrame(v.onFace(lastRib, row)) {
							t.Fatalf("%s at %v: the slab's end is in the shot at %v s", rehearsal.Beat, size, cue.At)
						}
					}
					if move.To.MaxHalfW > 0 {
						continue
					}
					roostShots++
					for which := range perches {
						b := v.crowAt(v.perch(which), 1)
						for _, b.facing = range []float32{-1, 1} {
							if !inFrame(b.feet) || !inFrame(b.head(0.31, 0.14)) || !inFrame(b.at(-0.55, 0.27)) {
								t.Errorf("%s at %v: bird %d is cut off at %v s", rehearsal.Beat, size, which, cue.At)
							}
						}
					}
				}
			}
		}
	}
	if roostShots < 20 {
		t.Errorf("only %d roost shots", roostShots)
	}
}
