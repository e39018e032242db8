package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/widgets"
)

// ClimbHUD is what the two climbs share: a gauge, the dawn rail, the climb rail, two alerts, a
// prompt, and a screen that is divided among the actions. It keeps the middle of the screen clear.
type ClimbHUD struct {
	widgets.Assembly
	Gauge *widgets.Gauge
	Dawn  DawnRail
	Climb *widgets.ClimbRail
	// Standing is a few words beside the climb rail.
	Standing *widgets.Caption
	Prompt   Prompt
	Alerts   *widgets.Alerts

	ctx     *Context
	style   *widgets.Style
	zones   []*widgets.Zone
	actions []game.Action
	broad   bool
	space   Space
}

// ClimbParts is what a game brings to a [ClimbHUD].
type ClimbParts struct {
	Gauge *widgets.Gauge
	Climb *widgets.ClimbRail
	Night *night.Night
	// Zones divide the screen from left to right.
	Zones []Control
	// Broad is set if play spreads across the screen, so that nothing may stand over any of its width.
	Broad bool
}

// Fit makes the parts for the widget that embeds the HUD.
func (h *ClimbHUD) Fit(owner widgets.Arranger, ctx *Context, style *widgets.Style, parts ClimbParts) {
	h.ctx = ctx
	h.style = style
	h.broad = parts.Broad
	h.Gauge = parts.Gauge
	h.Climb = parts.Climb
	h.Dawn = NewDawnRail(style, ctx, parts.Night)
	h.Alerts = widgets.NewAlerts(style, 2)
	h.Standing = widgets.NewCaption(style, style.Plain(16, style.Text))
	h.Standing.Inline = true
	h.Standing.LimitRows(1)
	h.Prompt = NewPrompt(style)
	h.Assemble(owner, h.Gauge, h.Dawn.Rail, h.Climb, h.Standing, h.Prompt.Caption)
	for _, control := range parts.Zones {
		zone := widgets.NewZone(style, ctx.Keyboard, control.Name)
		h.zones = append(h.zones, zone)
		h.actions = append(h.actions, control.Action)
		h.Assemble(owner, zone)
	}
}

// Declare returns the HUD of the widget that embeds this one.
func (h *ClimbHUD) Declare(owner fyne.CanvasObject, update func()) HUD {
	return HUD{Widget: owner, Update: update, Alerts: h.Alerts, Space: &h.space, PressAt: h.PressAt}
}

// PressAt returns a zone's press. Each zone runs all the way up to the bar at the top.
func (h *ClimbHUD) PressAt(at fyne.Position) (game.Press, bool) {
	zone := int(at.X / h.Size().Width * float32(len(h.zones)))
	return game.Press{Action: h.actions[min(max(zone, 0), len(h.zones)-1)]}, at.Y > h.Climb.Position().Y
}

// ShowHeld lights the zones that are being pressed.
func (h *ClimbHUD) ShowHeld() {
	for i, zone := range h.zones {
		zone.SetPressed(h.ctx.Holding(h.actions[i]))
	}
}

// climbSide is what the climb rail takes at the left.
const climbSide = widgets.ClimbWidth + 1.5*widgets.Margin

// span is a part of the screen's width.
type span struct{ left, right float32 }

// ArrangeClimb places the parts, keeping a width free at the right. It returns the top and the foot of that.
func (h *ClimbHUD) ArrangeClimb(size fyne.Size, kept float32) (top, floor float32) {
	const margin = widgets.Margin
	h.space.Free, top = ArrangeTopBar(size, h.style, h.Gauge, h.Dawn)
	top = max(top, margin+h.Gauge.Size().Height) + margin/2
	floor = h.arrangeZones(size)
	widgets.Put(h.Climb, margin, top, widgets.ClimbWidth, min(floor-top-margin/2, size.Height*0.42+80))
	words, alerts := h.divide(size, top, floor, kept)
	standingRoom := max(words.right, size.Width*0.48) - climbSide - margin
	standing := widgets.PutBlock(h.Standing, climbSide, top, min(h.Standing.Width(), standingRoom))
	if size.Width < size.Height {
		top += standing
	}
	h.Alerts.SetPlace(top-margin, alerts.left, size.Width-alerts.right)
	strip := Strip{Left: words.left, Right: size.Width - words.right, Floor: size.Height - floor - margin/2}
	h.space.Strip = h.Prompt.StandIn(strip, size)
	// Where there is no room for both, the standing gives way to a subtitle or a caption.
	subtitleTop := size.Height - h.space.Strip.Floor - margin - tallestSubtitle(h.style, h.ctx.Speaking)
	widgets.SetShown(h.Standing, h.Standing.Words() != "" && subtitleTop > h.Standing.Position().Y+standing)
	return top, floor
}

// arrangeZones returns the top of their bars, or the foot of the screen if they are not shown.
func (h *ClimbHUD) arrangeZones(size fyne.Size) (floor float32) {
	floor = size.Height
	for i, zone := range h.zones {
		width := size.Width / float32(len(h.zones))
		widgets.Put(zone, width*float32(i), size.Height/2, width, size.Height/2)
		widgets.SetShown(zone, h.ctx.Pointed)
		if zone.Visible() {
			floor = size.Height - zone.Foot()
		}
	}
	return floor
}

// divide shares the screen among the game, the alerts and all other words.
func (h *ClimbHUD) divide(size fyne.Size, top, floor, kept float32) (words, alerts span) {
	const margin = widgets.Margin
	width := size.Width
	short := RoomOn(size).Short
	h.space.Free.Bottom = floor / size.Height
	words = span{climbSide - margin, width * 0.4}
	alerts = span{width*0.58 - margin, width - kept + margin}
	switch {
	case width < size.Height:
		// A tall screen has its alerts at the top and its words at the foot.
		words = span{0, width}
		alerts.left = climbSide - margin
		h.space.Free.Bottom -= 60 * h.style.TextScale / size.Height
		if h.broad {
			h.space.Free.Left = (climbSide - margin/2) / width
		}
	case short && h.broad:
		// The game moves to the right, and leaves the left for all of them.
		words.right = width * 0.46
		alerts = words
		h.space.Free.Left = words.right / width
		h.space.Free.Top = top / size.Height
	case short:
		h.space.Free.Top = top * 0.45 / size.Height
	case h.broad:
		words.right = width * 0.33
		alerts.left = width * 0.67
	}
	return words, alerts
}
