package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// ClimbHUD is what the two climbs share: a gauge, the dawn rail, the climb rail, two alerts, a
// prompt, and a screen that is divided among the actions. It keeps the middle of the screen clear.
type ClimbHUD struct {
	widgets.Assembly
	Gauge *widgets.Gauge
	Dawn  *widgets.Rail
	Climb *widgets.ClimbRail
	// Standing is a few words beside the climb rail, and Prompt says what to press.
	Standing, Prompt *widgets.Caption

	host    Host
	style   *widgets.Style
	alerts  *widgets.Alerts
	zones   []*widgets.Zone
	actions []game.Action
	free    scene.Window
	strip   Strip
}

// ClimbParts is what a game brings to a [ClimbHUD].
type ClimbParts struct {
	Gauge *widgets.Gauge
	Climb *widgets.ClimbRail
	// FirstLight is the share of the night at which the dawn rail is notched.
	FirstLight float64
	// Zones divide the screen from left to right.
	Zones []Control
}

// Fit makes the parts for the widget that embeds the HUD.
func (h *ClimbHUD) Fit(owner widgets.Arranger, host Host, style *widgets.Style, parts ClimbParts) {
	h.host, h.style, h.Gauge, h.Climb = host, style, parts.Gauge, parts.Climb
	h.Dawn, h.alerts = widgets.NewRail(style, float32(parts.FirstLight)), widgets.NewAlerts(style, 2)
	h.Standing, h.Prompt = widgets.NewCaption(style, style.Plain(16, style.Text)), widgets.NewCaption(style, style.Plain(18, style.Text))
	h.Standing.Inline = true
	h.Standing.LimitRows(1)
	h.Prompt.LimitRows(2)
	h.Assemble(owner, h.Gauge, h.Dawn, h.Climb, h.Standing, h.Prompt)
	for i, control := range parts.Zones {
		h.zones, h.actions = append(h.zones, widgets.NewZone(style, host.Keyboard(), control.Name)), append(h.actions, control.Action)
		h.Assemble(owner, h.zones[i])
	}
}

// Alerts implements [HUD].
func (h *ClimbHUD) Alerts() *widgets.Alerts { return h.alerts }

// Free implements [HUD].
func (h *ClimbHUD) Free() scene.Window { return h.free }

// Strip implements [Console].
func (h *ClimbHUD) Strip() Strip { return h.strip }

// Focused implements [Console]. Nothing here needs the focus.
func (*ClimbHUD) Focused() fyne.Focusable { return nil }

// PressAt implements [HUD]. Each zone runs all the way up to the bar at the top.
func (h *ClimbHUD) PressAt(at fyne.Position) (game.Press, bool) {
	zone := int(at.X / h.Size().Width * float32(len(h.zones)))
	return game.Press{Action: h.actions[min(max(zone, 0), len(h.zones)-1)]}, at.Y > h.Climb.Position().Y
}

// ShowHeld lights the zones that are being pressed.
func (h *ClimbHUD) ShowHeld() {
	for i, zone := range h.zones {
		zone.SetPressed(h.host.Holding(h.actions[i]))
	}
}

// ArrangeClimb places the parts, keeping a width free at the right. It returns the top and the foot of that.
func (h *ClimbHUD) ArrangeClimb(size fyne.Size, kept float32) (top, floor float32) {
	const margin, side = widgets.Margin, widgets.ClimbWidth + 1.5*widgets.Margin
	h.free, top = ArrangeTopBar(size, h.style, h.Gauge, h.Dawn)
	floor, h.free.Bottom = size.Height, 1
	for i, zone := range h.zones {
		width := size.Width / float32(len(h.zones))
		widgets.Put(zone, width*float32(i), size.Height/2, width, size.Height/2)
		if widgets.SetShown(zone, h.host.Pointed()); zone.Visible() {
			floor = size.Height - zone.Foot()
		}
	}
	// A wide screen has its alerts on the right and other words on the left. A tall one has them at the top and the foot.
	wide, right := size.Width > size.Height, size.Width
	if h.strip = (Strip{Floor: size.Height - floor - margin/2}); wide {
		right = size.Width * 0.4
		h.strip.Left, h.strip.Right = side-margin, size.Width-right
	}
	if RoomOn(size).Short {
		h.free.Top = top * 0.45 / size.Height
	}
	top = max(top, margin+h.Gauge.Size().Height) + margin/2
	widgets.Put(h.Climb, margin, top, widgets.ClimbWidth, min(floor-top-margin/2, size.Height*0.42+80))
	standing := widgets.PutBlock(h.Standing, side, top, min(h.Standing.Width(), max(right, size.Width*0.48)-side-margin))
	if wide {
		h.alerts.SetPlace(top-margin, size.Width*0.58-margin, kept-margin)
	} else {
		h.alerts.SetPlace(top+standing-margin/2, side-margin, kept-margin)
	}
	left := h.strip.Left + margin
	h.Prompt.Stand((left+right-margin)/2, floor-margin/2, right-left-margin)
	if h.Prompt.Visible() {
		h.strip.Floor += h.Prompt.Size().Height + margin/3
	}
	// Where there is no room for both, the standing gives way to a subtitle or a caption.
	spoken := size.Height - h.strip.Floor - margin
	if h.host.Speaking() {
		spoken -= 85 + 30*h.style.TextScale
	}
	if h.style.Captions {
		spoken -= 36 * h.style.TextScale
	}
	widgets.SetShown(h.Standing, h.Standing.Words() != "" && spoken > top+standing)
	h.free.Bottom = floor / size.Height
	if !wide {
		h.free.Bottom -= 60 * h.style.TextScale / size.Height
	}
	if !wide {
		top += standing
	}
	return top, floor
}
