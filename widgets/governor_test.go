package widgets

import (
	"image"
	"testing"
	"time"
)

// run paints on a device that needs the given time for a million pixels.
func (g *governor) run(asked image.Point, perMillion time.Duration, frames int) (size image.Point, changes int) {
	size = g.resolution(asked)
	for range frames {
		g.observe(perMillion*time.Duration(size.X*size.Y)/1e6, time.Second/60)
		if next := g.resolution(asked); next != size {
			size, changes = next, changes+1
		}
	}
	return size, changes
}

func TestResolutionSettlesWhereTheDeviceKeepsUp(t *testing.T) {
	asked := image.Pt(1920, 1080)
	for _, perMillion := range []time.Duration{2 * time.Millisecond, 6 * time.Millisecond, 20 * time.Millisecond} {
		var g governor
		g.run(asked, perMillion, 600)
		size, changes := g.run(asked, perMillion, 6000)
		fits := func(size image.Point) bool { return perMillion*time.Duration(size.X*size.Y)/1e6 <= paintBudget }
		if changes > 0 || !fits(size) || fits(asked) != (size == asked) {
			t.Errorf("%v a million: %v after %d more changes", perMillion, size, changes)
		}
		if size, _ = g.run(asked, time.Millisecond, 6000); size != asked {
			t.Errorf("%v a million: still %v once the load has gone", perMillion, size)
		}
	}
}

func TestAHiccupKeepsTheResolution(t *testing.T) {
	var g governor
	asked := image.Pt(1280, 720)
	for range 20 {
		g.run(asked, time.Second, 10)
		if size, _ := g.run(asked, 6*time.Millisecond, 30); size != asked {
			t.Fatalf("dropped to %v", size)
		}
	}
}

// runOnPhone paints quickly, and then takes the given time for each frame of so many pixels.
func (g *governor) runOnPhone(frameTime func(pixels int) time.Duration, frames int) (size image.Point, changes int) {
	asked := image.Pt(1170, 2532)
	size = g.resolution(asked)
	for range frames {
		g.observe(time.Millisecond, max(frameTime(size.X*size.Y), time.Second/60))
		if next := g.resolution(asked); next != size {
			size = next
			changes++
		}
	}
	return size, changes
}

func TestAPhoneStartsSmallAndSettlesWhereItsFramesAreOnTime(t *testing.T) {
	for name, c := range map[string]struct {
		frameTime   func(pixels int) time.Duration
		least, most int
	}{
		"quick":         {func(int) time.Duration { return 0 }, 2_900_000, 3_000_000},
		"slow upload":   {func(pixels int) time.Duration { return 40 * time.Duration(pixels) }, 350_000, 550_000},
		"battery saver": {func(int) time.Duration { return time.Second / 30 }, 2_900_000, 3_000_000},
	} {
		g := governor{unplaced: true, paced: true}
		if first, _ := g.runOnPhone(c.frameTime, 0); first.X*first.Y > phonePixels || first.X*first.Y < phonePixels*6/10 {
			t.Errorf("%s: it starts at %v", name, first)
		}
		g.runOnPhone(c.frameTime, 1500)
		if size, changes := g.runOnPhone(c.frameTime, 6000); changes > 0 || size.X*size.Y < c.least || size.X*size.Y > c.most {
			t.Errorf("%s: %v after %d more changes", name, size, changes)
		}
	}
}

func TestNoSlownessBlursThePictureBeyondReading(t *testing.T) {
	for _, asked := range []image.Point{{360, 400}, {800, 450}, {390, 780}, {1280, 720}} {
		size, _ := new(governor).run(asked, time.Second, 1000)
		if size.X*size.Y < min(leastPixels, asked.X*asked.Y) {
			t.Errorf("%v dropped to %v", asked, size)
		}
	}
}

func TestABackdropStaysSharpWhileItsFramesArePrompt(t *testing.T) {
	g, asked := governor{alone: true}, image.Pt(1280, 720)
	if size, _ := g.run(asked, 15*time.Millisecond, 1000); size != asked {
		t.Errorf("dropped to %v", size)
	}
}
