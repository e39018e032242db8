package main

import (
	"cmp"
	"compress/gzip"
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"time"

	"firstlight/tools/headless"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// outlineFiles are four frames of concept art at 1920x1080, each a list of filled outlines from back to front.
//
//go:embed outlines
var outlineFiles embed.FS

const (
	leastOutlineSpeedUp = 8
	mostScrollMillis    = 2
)

// artFrame is the first outlines of a file, or with a count of 0 all of them.
type artFrame struct {
	name, file string
	count      int
}

// The last 62 outlines of helsinki are portraits as large as the frame, which hide most of the city and so flatter us.
var city = artFrame{name: "its city", file: "helsinki", count: 4638}

var artFrames = []artFrame{
	{name: "shelf", file: "shelf"}, {name: "crowfeet", file: "crowfeet"}, {name: "madcaps", file: "madcaps"},
	{name: "helsinki", file: "helsinki"}, city,
}

// read gives each outline a flat colour of its own.
func (f artFrame) read() ([]polygon, error) {
	file, err := outlineFiles.Open("outlines/" + f.file + ".json.gz")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var outlines [][][2]float32
	if err := json.NewDecoder(text).Decode(&outlines); err != nil {
		return nil, err
	}
	polygons := make([]polygon, len(outlines))
	for i, outline := range outlines {
		polygons[i].colour = paint.Colour{R: scene.Noise(i, 1), G: scene.Noise(i, 2), B: scene.Noise(i, 3), A: 1}
		for _, point := range outline {
			polygons[i].points = append(polygons[i].points, paint.Point{X: point[0], Y: point[1]})
		}
	}
	return polygons[:cmp.Or(f.count, len(polygons))], nil
}

// drawOutlines is not told which are convex.
func drawOutlines(list *paint.List, path *paint.Path, outlines []polygon) {
	for _, outline := range outlines {
		path.Reset()
		for _, point := range outline.points {
			path.LineTo(point)
		}
		list.Shape(path, paint.Identity, paint.Brush{Colour: outline.colour})
	}
}

func compareOutlines() error {
	var v verdict
	fmt.Println("Concept art's outlines: flat colours, 1920x1080, one core, nothing kept")
	fmt.Println("     frame  outlines      ours        gg  faster by")
	for _, frame := range artFrames {
		outlines, err := frame.read()
		if err != nil {
			return err
		}
		var path paint.Path
		ours := newOurs(func(list *paint.List, outlines []polygon) { drawOutlines(list, &path, outlines) })
		millis, err := race(outlines, ours, newGG())
		if err != nil {
			return err
		}
		speedUp := millis[1] / millis[0]
		fmt.Printf("  %8s  %8d  %5.2f ms  %5.1f ms  %8.1fx%s\n", frame.name, len(outlines), millis[0], millis[1], speedUp, v.mark(speedUp >= leastOutlineSpeedUp))
	}
	return v.err
}

// timeScrolling pans over the Helsinki frame as one kept layer. Its sea runs on to the edges of the plane.
func timeScrolling() error {
	outlines, err := city.read()
	if err != nil {
		return err
	}
	plane := image.Rect(-width, -height, 2*width, 2*height)
	var path paint.Path
	var drawnAfresh int
	var list paint.List
	draw := func(into *paint.List) {
		if into == &list {
			drawnAfresh++
		}
		into.Rect(paint.BoxOf(plane).Low, paint.BoxOf(plane).High, paint.Flat(outlines[0].colour))
		drawOutlines(into, &path, outlines)
	}
	const frames, warmUp = 600, 10
	var times samples
	painter := paint.Painter{Cores: 1}
	pace := time.NewTicker(headless.Frame)
	defer pace.Stop()
	for frame := range warmUp + frames {
		if frame == warmUp {
			times, drawnAfresh = times[:0], 0
		}
		// The camera swings about at up to 19 pixels a frame.
		turn := 2 * math.Pi * float64(frame) / frames
		at := image.Pt(int(700*math.Sin(2*turn)), int(400*math.Sin(3*turn)))
		times.time(func() {
			list.Reset(width, height)
			list.Keep(paint.Layer{Key: paint.KeyOf("city"), Area: plane, At: at}, draw)
			painter.Paint(&list)
		})
		<-pace.C
	}
	var v verdict
	fmt.Printf("Scrolling over helsinki's city as a kept layer, on one core at 60 frames a second: %.2f ms a frame, %.2f at the 99th percentile; %d of %d drawn afresh, %d MB kept%s\n",
		times.millis(0.5), times.millis(0.99), drawnAfresh, frames, list.KeptBytes()>>20, v.mark(times.millis(0.5) < mostScrollMillis))
	return v.err
}
