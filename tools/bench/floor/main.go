// Floor is the least that an animated Fyne window can cost: one raster, refreshed on each tick.
// It takes a size as WxH, and writes the ready and frames events of the game's trace.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
)

func main() {
	var size fyne.Size
	if _, err := fmt.Sscanf(os.Args[len(os.Args)-1], "%fx%f", &size.Width, &size.Height); err != nil {
		log.Fatal("name a size, such as 1280x720")
	}
	var frames int
	picture := new(image.RGBA)
	raster := canvas.NewRaster(func(width, height int) image.Image {
		if bounds := image.Rect(0, 0, width, height); picture.Rect != bounds {
			picture = image.NewRGBA(bounds)
			for i := range picture.Pix {
				picture.Pix[i] = 0xff
			}
		}
		frames++
		return picture
	})
	// This is the cheapest way to draw it, and the game's own.
	raster.ScaleMode = canvas.ImageScalePixels

	var due time.Time
	tick := func(float32) {
		switch {
		case due.IsZero() && frames > 0:
			fmt.Println(`{"event":"ready"}`)
			due = time.Now().Add(time.Second)
		case !due.IsZero() && time.Now().After(due):
			fmt.Printf(`{"event":"frames","count":%d,"width":%d}`+"\n", frames, picture.Rect.Dx())
			frames, due = 0, time.Now().Add(time.Second)
		}
		raster.Refresh()
	}
	application := app.NewWithID("games.firstlight.floor")
	application.Lifecycle().SetOnStarted((&fyne.Animation{Duration: time.Hour, Tick: tick}).Start)
	window := application.NewWindow("Floor")
	window.SetPadded(false)
	window.SetContent(raster)
	window.Resize(size)
	window.ShowAndRun()
}
