package main

import (
	"fmt"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/tools/headless"
	"firstlight/widgets/paint"
)

const (
	measured = 25 * time.Second
	// The 99th-percentile frame may take this many medians.
	mostUnevenness = 2
)

// timeFrames times every frame in a stretch of play, with the world as the game paints it: with
// gradients, lapped edges and glows. A tick is the rules, the modelled player and the HUD.
func timeFrames(id string, shapes []fyne.Size, seed game.Seed) error {
	var v verdict
	fmt.Printf("%s, seed %d. Every frame of 25 s of play on one core (medians), and the frames that allocate\n", id, seed)
	fmt.Println("         size      tick     scene     paint  99th/median  in a tick  in the world")
	for _, shape := range shapes {
		driver, err := playing(id, seed, shape)
		if err != nil {
			return err
		}
		var list paint.List
		painter := paint.Painter{Cores: 1}
		frames := int(measured / headless.Frame)
		tick, scene, painting, whole := make(samples, 0, frames), make(samples, 0, frames), make(samples, 0, frames), make(samples, 0, frames)
		var ticksAllocating, worldsAllocating int
		for n := range frames {
			ticksAllocating += allocates(func() { tick.time(func() { driver.Tick(headless.Frame) }) })
			worldsAllocating += allocates(func() {
				scene.time(func() { list.Reset(int(shape.Width), int(shape.Height)); driver.Draw(&list) })
				painting.time(func() { painter.Paint(&list) })
			})
			whole = append(whole, tick[n]+scene[n]+painting[n])
		}
		unevenness := whole.millis(0.99) / whole.millis(0.5)
		// Buffers grow now and then as a frame is busier than any before it.
		fmt.Printf("  %11s  %5.2f ms  %5.2f ms  %5.2f ms  %10.2fx  %9d  %4d of %d%s\n", headless.Name(shape), tick.millis(0.5), scene.millis(0.5), painting.millis(0.5),
			unevenness, ticksAllocating, worldsAllocating, frames, v.mark(unevenness <= mostUnevenness && worldsAllocating <= frames/20))
	}
	return v.err
}

// allocates returns 1 if some work does.
func allocates(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(min(after.Mallocs-before.Mallocs, 1))
}
