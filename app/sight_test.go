package app_test

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"firstlight/app"
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

func colourOf(c color.Color) paint.Colour {
	r, g, b, _ := c.RGBA()
	return paint.Colour{R: float32(r) / 0xffff, G: float32(g) / 0xffff, B: float32(b) / 0xffff, A: 1}
}

// worstContrast renders the screen with its text taken away, and compares each row of text
// with every pixel that its letters could stand on.
func worstContrast(d *headless.Driver) (worst float64, words string) {
	rows := map[*canvas.Text]box{}
	var collect func(fyne.CanvasObject, fyne.Position)
	collect = func(object fyne.CanvasObject, at fyne.Position) {
		if !object.Visible() {
			return
		}
		at = at.Add(object.Position())
		var parts []fyne.CanvasObject
		switch object := object.(type) {
		case *canvas.Text:
			rows[object] = box{at.X + 1, at.Y + object.Size().Height*0.25, at.X + object.Size().Width - 1, at.Y + object.Size().Height*0.8}
		case *fyne.Container:
			parts = object.Objects
		case fyne.Widget:
			parts = test.WidgetRenderer(object).Objects()
		}
		// Text that a later panel lies over is not there to be read.
		if panel, is := object.(*canvas.Rectangle); is && panel.FillColor != nil || isFilledPlate(object) {
			maps.DeleteFunc(rows, func(_ *canvas.Text, row box) bool { return row.meets(boxOf(object, at)) })
		}
		if _, is := object.(*widgets.Pip); is || slices.ContainsFunc(parts, isRound) {
			maps.DeleteFunc(rows, func(_ *canvas.Text, row box) bool { return row.meets(boxOf(object, at)) && object.Size().Width < 300 })
		}
		for _, part := range parts {
			collect(part, at)
		}
	}
	collect(d.Layers().Root, fyne.Position{})
	for text := range rows {
		text.Hidden = true
	}
	picture := d.Window().Canvas().Capture()
	worst = math.Inf(1)
	for text, row := range rows {
		text.Hidden = false
		area := image.Rect(int(row.left), int(row.top), int(row.right), int(row.bottom)).Intersect(picture.Bounds())
		for y := area.Min.Y; y < area.Max.Y; y += 2 {
			for x := area.Min.X; x < area.Max.X; x += 2 {
				if contrast := colourOf(text.Color).Contrast(colourOf(picture.At(x, y))); contrast < worst {
					worst, words = contrast, text.Text
				}
			}
		}
	}
	return worst, words
}

func isFilledPlate(object fyne.CanvasObject) bool {
	plate, is := object.(*widgets.Plate)
	return is && plate.Fill.A > 0
}

func isRound(object fyne.CanvasObject) bool {
	_, is := object.(*canvas.Circle)
	_, wheel := object.(*widgets.Viewport)
	return is || wheel
}

func TestTextStandsOutOverNightAndSunrise(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Size, config.Pilot = fyne.NewSize(800, 560), headless.Pilot(game.Expert, 1)
		for high, least := range map[bool]float64{false: 4.5, true: 7} {
			d, lowest := start(t, config), math.Inf(1)
			change(d, func(o *prefs.Options) { o.HighContrast, o.Captions = high, true })
			measure := func() {
				worst, words := worstContrast(d)
				if lowest = min(lowest, worst); worst < least {
					t.Errorf("high contrast %v, %v: %q is at %.2f", high, d.Phase(), words, worst)
				}
			}
			d.Wait(time.Second)
			measure()
			d.Begin("begin")
			for frames := 0; !d.Ended(); frames++ {
				if d.Tick(headless.Frame); frames%counted(400, 45) == 150%counted(400, 45) || d.Phase().Mode == game.Over && frames%120 == 0 {
					measure()
				}
			}
			d.Wait(time.Second)
			measure()
			t.Logf("high contrast %v: at least %.1f", high, lowest)
		}
	})
}

// flashMeter follows WCAG 2.3.1. A flash is a pair of opposite changes of a tenth in the relative
// luminance of an area. Each area is a 36th of the screen, which is a quarter of ten degrees of
// view, and they overlap by half. Detail that only moves within one is not a flash.
type flashMeter struct {
	areas [areasAcross * areasAcross]struct {
		extreme float64
		rising  bool
		changes []int
	}
	frame int
	// most is the most flashes that any area has had in a second.
	most float64
}

const areasAcross, meterWidth, meterHeight = 11, 96, 60

func (m *flashMeter) see(picture *image.RGBA, veil float64) {
	const cellWidth, cellHeight = meterWidth / (areasAcross + 1), meterHeight / (areasAcross + 1)
	var levels [256]float64
	for level := range levels {
		grey := float32(float64(level) / 255 * (1 - veil))
		levels[level] = paint.Colour{R: grey, G: grey, B: grey}.Contrast(paint.Colour{})*0.05 - 0.05
	}
	var cells [areasAcross + 1][areasAcross + 1]float64
	for i := range meterWidth * meterHeight {
		pixel := picture.Pix[4*i:]
		cells[i/meterWidth/cellHeight][i%meterWidth/cellWidth] += 0.2126*levels[pixel[0]] + 0.7152*levels[pixel[1]] + 0.0722*levels[pixel[2]]
	}
	for i := range m.areas {
		area, y, x := &m.areas[i], i/areasAcross, i%areasAcross
		light := (cells[y][x] + cells[y+1][x] + cells[y][x+1] + cells[y+1][x+1]) / (4 * cellWidth * cellHeight)
		switch change := light - area.extreme; {
		case m.frame == 0 || change > 0 == area.rising:
			area.extreme = light
		case math.Abs(change) >= 0.1:
			area.extreme, area.rising, area.changes = light, !area.rising, append(area.changes, m.frame)
		}
		area.changes = slices.DeleteFunc(area.changes, func(frame int) bool { return m.frame-frame >= 60 })
		m.most = max(m.most, float64(len(area.changes))/2)
	}
	m.frame++
}

func checkFlashes(t *testing.T, d *headless.Driver, done func() bool) {
	var meter flashMeter
	var list paint.List
	painter := paint.Painter{Cores: 1}
	world := test.WidgetRenderer(d.Layers().Root.Objects[0].(fyne.Widget)).Objects()[0].(*canvas.Raster)
	for ; !done(); d.Tick(headless.Frame) {
		list.Reset(meterWidth, meterHeight)
		d.Draw(&list)
		meter.see(painter.Paint(&list), world.Translucency)
	}
	if t.Logf("at most %v flashes a second", meter.most); meter.most > 3 {
		t.Errorf("reduced motion %v: that is too many", d.Options().ReducedMotion)
	}
}

func TestTheFlashMeterCountsASmallDimPatch(t *testing.T) {
	for rate := range 6 {
		var meter flashMeter
		for frame := range 120 {
			picture := image.NewRGBA(image.Rect(0, 0, meterWidth, meterHeight))
			draw.Draw(picture, image.Rect(11, 7, 27, 17), image.NewUniform(color.Gray{uint8(frame * 2 * rate / 60 % 2 * 130)}), image.Point{}, draw.Src)
			meter.see(picture, 0)
		}
		if meter.most != float64(rate) {
			t.Errorf("%d flashes a second measure %v", rate, meter.most)
		}
	}
}

func TestNoBeatFlashesMoreThanThreeTimesASecond(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		r.config.Catalogue = shipped
		for _, reduced := range []bool{false, true} {
			d := start(r.T, r.config)
			change(d, func(o *prefs.Options) { o.ReducedMotion = reduced })
			checkFlashes(r.T, r.enter(d), func() bool { return !running(d) })
		}
	})
}

func TestPlayDoesNotFlash(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Autoplay, config.Catalogue = game.Regular, shipped
		d, frames := start(t, config), 0
		checkFlashes(t, d, func() bool { frames++; return d.Phase().Mode == game.Over || frames > counted(600, 12_000) })
	})
}

func TestWithReducedMotionTheCameraOnlyCutsInEveryBeat(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		d := start(r.T, r.config)
		change(d, func(o *prefs.Options) { o.ReducedMotion = true })
		r.enter(d)
		moves := 0
		for last, _ := d.Shot(); running(d); d.Tick(headless.Frame) {
			if shot, _ := d.Shot(); shot != last {
				moves, last = moves+1, shot
			}
		}
		if moves > len(r.beat.Cues) {
			r.Errorf("the camera moves in %d frames", moves)
		}
	})
}

func TestWithReducedMotionAStumbleShakesNothingAndATierStaysInPlace(t *testing.T) {
	for id, pilot := range map[string]game.Skill{"madcaps": "", "lucina": game.Expert} {
		sways := func(reduced bool) bool {
			d := openWhole(t, id, 1, desktop, pilot)
			change(d, func(o *prefs.Options) { o.ReducedMotion = reduced })
			d.Wait(time.Second)
			first, _ := d.Shot()
			return d.Until(20*time.Second, func() bool {
				shot, _ := d.Shot()
				return shot.Subject[0] != first.Subject[0]
			})
		}
		if !sways(false) || sways(true) {
			t.Errorf("%s: the camera sways %v, and with reduced motion %v", id, sways(false), sways(true))
		}
	}
}
