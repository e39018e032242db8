package app_test

import (
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/headless"
	"firstlight/widgets/paint"
)

func TestTheWorldFillsTheFrameAtEveryMomentAndShape(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		for i, shape := range headless.Shapes {
			config.Size, config.Pilot = shape, headless.Pilot([]game.Skill{game.Expert, game.Novice}[i%2], 1)
			d := start(t, config)
			check := func() {
				var list paint.List
				list.Reset(int(shape.Width/4), int(shape.Height/4))
				d.Draw(&list)
				picture := new(paint.Painter).Paint(&list)
				for y := range picture.Rect.Dy() {
					for x := range picture.Rect.Dx() {
						if pixel := picture.RGBAAt(x, y); pixel.A < 254 || pixel == (color.RGBA{A: 255}) {
							t.Fatalf("%s, %v: pixel %d,%d is %v", headless.Name(shape), d.Phase(), x, y, pixel)
						}
					}
				}
			}
			check()
			for d.Begin("begin"); !d.Ended(); check() {
				d.Wait(700 * time.Millisecond)
			}
		}
	})
}

func TestTheWorldSurvivesAnySize(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		d := start(t, config)
		for _, width := range []int{-12, 0, 1, 3000} {
			for _, height := range []int{-12, 0, 1, 3000} {
				d.Layers().Root.Resize(fyne.NewSize(float32(width), float32(height)))
				d.Tick(headless.Frame)
				var list paint.List
				list.Reset(width, height)
				d.Draw(&list)
				if got := new(paint.Painter).Paint(&list).Rect; got.Dx() != max(width, 0) || got.Dy() != max(height, 0) {
					t.Errorf("%dx%d gave %v", width, height, got)
				}
			}
		}
		d.Layers().Root.Resize(desktop)
		d.Tick(headless.Frame)
		var list paint.List
		list.Reset(320, 180)
		if d.Draw(&list); new(paint.Painter).Paint(&list).RGBAAt(160, 90).A < 254 {
			t.Error("the world did not come back")
		}
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Autoplay = game.Expert
		d := start(t, config)
		d.Wait(20 * time.Second)
		var list paint.List
		painter := paint.Painter{Cores: 2}
		frame := func() {
			d.Round().Step(game.Input{})
			list.Reset(640, 360)
			d.Draw(&list)
			painter.Paint(&list)
		}
		for range 100 {
			frame()
		}
		if allocations := testing.AllocsPerRun(50, frame); allocations > 0 {
			t.Errorf("%v allocations a frame", allocations)
		}
	})
}
