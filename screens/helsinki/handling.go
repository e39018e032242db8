package helsinki

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
)

// drag is a press that is either a tap or is moving the map.
type drag struct {
	start  widgets.Pointer
	from   spot
	moving bool
}

// control is one of the HUD's buttons.
type control struct {
	action game.Action
	widget interface {
		fyne.CanvasObject
		fyne.Accessible
	}
}

func (h *hud) controls() [3]control {
	return [...]control{{rules.Act, h.wheel}, {overview, h.mapButton}, {players, h.people}}
}

// PressAt is for the buttons, which act on the press. The rest of the screen is the map's.
func (h *hud) PressAt(at fyne.Position) (game.Press, bool) {
	for _, control := range h.controls() {
		if widgets.Holds(control.widget, at) {
			return game.Press{Action: control.action}, true
		}
	}
	return game.Press{}, false
}

// StepRing implements [screens.Scanned]. The ring stays on the wheel until it is a person's turn.
func (h *hud) StepRing() {
	if h.shown.waiting {
		h.ringed = (h.ringed + 1) % len(h.controls())
		h.view.host.Tell(h.controls()[h.ringed].widget.AccessibilityLabel())
	}
}

// Ringed implements [screens.Scanned].
func (h *hud) Ringed() game.Press { return game.Press{Action: h.controls()[h.ringed].action} }

func (h *hud) showRing() {
	var ringed fyne.CanvasObject
	if !h.shown.waiting {
		h.ringed = 0
	} else if h.view.host.Options().OneSwitch && !h.shown.carded {
		ringed = h.controls()[h.ringed].widget
	}
	h.halo.Surround(ringed)
}

// Hear implements [screens.Board].
func (h *hud) Hear(press game.Press) {
	v := h.view
	switch press.Action {
	case rules.Next:
		v.step(1)
	case rules.Previous:
		v.step(-1)
	case overview:
		v.camera.letGo()
		v.camera.overview = !v.camera.overview
	case players:
		v.playersUp = true
	case rules.Act:
		v.camera.letGo()
		v.camera.overview = v.camera.overview && v.round.ComputersTurn()
	}
}

// Strip implements [screens.Console].
func (h *hud) Strip() screens.Strip {
	return screens.Strip{Floor: h.Size().Height - h.wheel.Position().Y}
}

// Focused implements [screens.Console].
func (h *hud) Focused() fyne.Focusable {
	if ring := h.view.camera.ring; ring != noTile && h.board.tiles[ring].Visible() {
		return h.board.tiles[ring]
	}
	return h.wheel
}

func (h *hud) PointerDown(p widgets.Pointer) { h.drag = &drag{start: p, from: h.view.camera.centre} }

func (h *hud) PointerMoved(p widgets.Pointer) {
	d, v := h.drag, h.view
	if d == nil || !p.Is(d.start) {
		return
	}
	moved := p.At.Subtract(d.start.At)
	if d.moving = d.moving || max(moved.X, -moved.X, moved.Y, -moved.Y) > widgets.Slop; d.moving && !v.camera.overview {
		v.lookAt(spot{d.from.x - moved.X/h.board.zoom, d.from.y - moved.Y/h.board.zoom})
		v.camera.centre = v.camera.put
	}
}

func (h *hud) PointerUp(p widgets.Pointer) {
	d, v := h.drag, h.view
	if d == nil || !p.Is(d.start) {
		return
	}
	switch h.drag = nil; {
	case d.moving:
	case v.camera.overview:
		v.lookAt(h.board.spotAt(p.At.AddXY(0, p.Lift())))
	default:
		v.camera.letGo()
		v.camera.ring = h.board.tileAt(p.At.AddXY(0, p.Lift()))
	}
}

func (h *hud) PointerLost(widgets.Pointer) { h.drag = nil }

func (h *hud) Scrolled(points float32) {
	if c := &h.view.camera; !c.overview {
		from := c.centre
		if c.dragged {
			from = c.put
		}
		h.view.lookAt(spot{from.x, from.y + 2*points/h.board.zoom})
	}
}
