package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"github.com/fogleman/gg"
	"golang.org/x/image/vector"

	"firstlight/game"
	"firstlight/tools/headless"
	"firstlight/widgets/paint"
)

const (
	width, height = 1920, 1080
	leastSpeedUp  = 10
	turns         = 15
	// The painters must agree this closely on average, out of 255, or they did different work.
	mostDifference = 1
)

type polygon struct {
	points []paint.Point
	colour paint.Colour
}

// playing returns a shell in which a modelled expert has just begun.
func playing(id string, seed game.Seed, shape fyne.Size) (*headless.Driver, error) {
	config := headless.Config(id, seed, shape)
	config.Autoplay = game.Expert
	return headless.Start(config)
}

func comparePainters(id string, seed game.Seed) error {
	driver, err := playing(id, seed, fyne.NewSize(width, height))
	if err != nil {
		return err
	}
	var v verdict
	fmt.Printf("%s, seed %d. A real frame's polygons: flat colours, 1920x1080, one core, nothing cached\n", id, seed)
	fmt.Println("    at  polygons      ours        gg    vector  faster by")
	for turn := range 3 {
		driver.Wait(12 * time.Second)
		var frame paint.List
		frame.Reset(width, height)
		driver.Draw(&frame)
		var polygons []polygon
		for points, colour := range frame.Polygons() {
			polygons = append(polygons, polygon{points, colour})
		}

		millis, err := race(polygons, newOurs(drawPolygons), newGG(), newVector())
		if err != nil {
			return err
		}
		speedUp := min(millis[1], millis[2]) / millis[0]
		fmt.Printf("  %3ds  %8d  %5.2f ms  %5.1f ms  %5.1f ms  %8.1fx%s\n", 12*(turn+1), len(polygons), millis[0], millis[1], millis[2], speedUp, v.mark(speedUp >= leastSpeedUp))
	}
	return v.err
}

type painter func([]polygon) *image.RGBA

// race returns each painter's median time.
func race(polygons []polygon, painters ...painter) ([]float64, error) {
	times, pictures := make([]samples, len(painters)), make([]*image.RGBA, len(painters))
	for range turns {
		for i, painter := range painters {
			// No painter is to pay for another's garbage.
			runtime.GC()
			times[i].time(func() { pictures[i] = painter(polygons) })
		}
	}
	var millis []float64
	for i, picture := range pictures {
		var difference float64
		for at, value := range picture.Pix {
			difference += math.Abs(float64(value)-float64(pictures[0].Pix[at])) / float64(len(picture.Pix))
		}
		if difference > mostDifference {
			return nil, fmt.Errorf("painter %d differs from ours by %.2f on average", i, difference)
		}
		millis = append(millis, times[i].millis(0.5))
	}
	return millis, nil
}

func drawPolygons(list *paint.List, polygons []polygon) {
	for _, p := range polygons {
		list.Polygon(p.points, paint.Flat(p.colour))
	}
}

func newOurs(draw func(*paint.List, []polygon)) painter {
	var list paint.List
	ours := paint.Painter{Cores: 1}
	return func(polygons []polygon) *image.RGBA {
		list.Reset(width, height)
		draw(&list, polygons)
		return ours.Paint(&list)
	}
}

func newGG() painter {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	context := gg.NewContextForRGBA(picture)
	return func(polygons []polygon) *image.RGBA {
		for _, p := range polygons {
			for _, point := range p.points {
				context.LineTo(float64(point.X), float64(point.Y))
			}
			context.SetColor(p.colour)
			context.Fill()
		}
		return picture
	}
}

// newVector sizes the rasterizer to each polygon's bounds, which is the fastest way to use it.
func newVector() painter {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	var rasterizer vector.Rasterizer
	var source image.Uniform
	return func(polygons []polygon) *image.RGBA {
		for _, p := range polygons {
			var bounds image.Rectangle
			for _, point := range p.points {
				bounds = bounds.Union(image.Rect(int(point.X), int(point.Y), int(point.X)+1, int(point.Y)+1))
			}
			bounds = bounds.Intersect(picture.Rect)
			x, y := float32(bounds.Min.X), float32(bounds.Min.Y)
			rasterizer.Reset(bounds.Dx(), bounds.Dy())
			rasterizer.MoveTo(p.points[0].X-x, p.points[0].Y-y)
			for _, point := range p.points[1:] {
				rasterizer.LineTo(point.X-x, point.Y-y)
			}
			rasterizer.ClosePath()
			source.C = color.RGBAModel.Convert(p.colour)
			rasterizer.Draw(picture, bounds, &source, image.Point{})
		}
		return picture
	}
}
