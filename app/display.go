package app

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const letterboxSeconds = 0.35

// display is the window's layers, with the widgets that every game shares.
type display struct {
	*screens.Layers
	viewport *widgets.Viewport
	controls *screens.Controls
	subtitle *screens.Subtitle
	// playStyle is that of the HUD and subtitles, and room what it was made for.
	playStyle *widgets.Style
	room      screens.Room

	fade    fade
	shading screens.Shading
	// show and covered are what last took the place of the world.
	show    screens.Watch[*screens.Show]
	covered screens.Watch[bool]
	// framedFor is the size of screen that the camera last composed for.
	framedFor fyne.Size
	// letterbox is how far the bands are in, from 0 to 1.
	letterbox float32

	// painted is set once the first frame has been reported.
	painted     bool
	frames      trace.FramesCounted
	sinceReport time.Duration
}

func newDisplay(draw func(*paint.List), surface *widgets.Surface) *display {
	d := &display{viewport: widgets.NewViewport(draw)}
	d.viewport.OnPainted = func(size image.Point) {
		d.frames.Count++
		d.frames.Width, d.frames.Height = size.X, size.Y
	}
	d.Layers = screens.NewLayers(d.viewport, surface)
	return d
}

// restyle makes its widgets again, since each keeps the style that it was made with.
func (d *display) restyle(ctx *screens.Context) {
	d.room = ctx.Room()
	d.playStyle = screens.PlayStyle(ctx.Style, d.room)
	d.controls = screens.NewControls(d.playStyle, ctx.Words, ctx.Keyboard)
	d.subtitle = screens.NewSubtitle(d.playStyle)
	d.Controls.Set(d.controls)
	d.Subtitle.Set(d.subtitle)
	d.viewport.Repaint()
}

func (d *display) showHUD(hud screens.HUD) {
	d.HUD.Set(hud.Widget)
	var alerts fyne.CanvasObject
	if hud.Alerts != nil {
		alerts = hud.Alerts
	}
	d.Alert.Set(alerts)
}

// ease moves the fade and the letterbox on. A pause stops both, and must leave neither halfway.
func (d *display) ease(seconds float32, staged, paused, reducedMotion bool) {
	var wanted float32
	if staged {
		wanted = 1
	}
	d.letterbox = toward(d.letterbox, wanted, seconds/letterboxSeconds)
	if paused || reducedMotion {
		d.letterbox = wanted
	}
	bands := scene.Smooth(d.letterbox, 0, 1) * screens.Letterbox.Top
	d.controls.SetBands(bands)
	d.subtitle.SetBands(bands)

	d.fade.pass(seconds)
	if paused {
		d.fade.darkness = 0
	}
	d.viewport.SetFade(d.fade.darkness * d.fade.darkness)
}

func (d *display) reportFrames(elapsed time.Duration, report func(game.Event)) {
	if !d.painted && d.frames.Count > 0 {
		d.painted = true
		report(trace.Ready{})
	}
	d.sinceReport += elapsed
	d.frames.Longest = max(d.frames.Longest, int(elapsed.Milliseconds()))
	if d.sinceReport >= time.Second {
		d.sinceReport %= time.Second
		report(d.frames)
		d.frames.Count, d.frames.Longest = 0, 0
	}
}
