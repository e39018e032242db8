package main

import (
	"fmt"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/headless"
	"firstlight/game"
	"firstlight/widgets/paint"
)

const measured = 25 * time.Second

// timeFrames times the world of every frame in a stretch of play, as the game paints it:
// with gradients, lapped edges and glows.
func timeFrames(id string, seed game.Seed) error {
	fmt.Println("  Every frame of 25 s of play on one core (medians), and the frames in which a buffer grew")
	fmt.Println("         size     scene     paint  99th %ile  allocations")
	for _, shape := range []fyne.Size{{Width: 360, Height: 700}, {Width: 1280, Height: 720}, {Width: width, Height: height}} {
		driver, err := playing(id, seed, shape)
		if err != nil {
			return err
		}
		var list paint.List
		painter := paint.Painter{Cores: 1}
		var scene, painting, whole samples
		var allocating, frames int
		for ; time.Duration(frames)*headless.Frame < measured; frames++ {
			driver.Tick(headless.Frame)
			before := allocations()
			start := time.Now()
			list.Reset(int(shape.Width), int(shape.Height))
			driver.Draw(&list)
			drawn := time.Since(start)
			painter.Paint(&list)
			painted := time.Since(start)
			if allocations() > before {
				allocating++
			}
			scene, painting, whole = append(scene, drawn), append(painting, painted-drawn), append(whole, painted)
		}
		fmt.Printf("  %11s  %5.2f ms  %5.2f ms  %6.2f ms  in %d of %d frames\n",
			headless.Name(shape), scene.millis(0.5), painting.millis(0.5), whole.millis(0.99), allocating, frames)
		// Buffers grow now and then as a frame is busier than any before it.
		if allocating > frames/20 {
			return fmt.Errorf("%d of %d frames allocate", allocating, frames)
		}
	}
	return nil
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
